import { afterEach } from "vitest";
import { takeHero } from "../../../src/server/realm/heroes/leases.ts";
import { runCommand } from "../../../src/net/api/admin-gm.ts";
import { listAudit } from "../../../src/net/api/admin.ts";
import { openRealm } from "../support.ts";

export const MINUTE_MS = 60_000;

/** Gives the way to open a realm with an admin, a GM and a player. It is closed after the test. */
export function staffedRealms() {
  const opened = [];
  afterEach(() => Promise.all(opened.splice(0).map((one) => one.close())));
  return async (options = {}) => {
    const one = await openRealm(options);
    opened.push(one);
    const admin = await one.signUp("Sultana", "admin");
    const gm = await one.signUp("Warden", "gm");
    const player = await one.signUp("أبو زيد");
    return {
      ...one,
      admin,
      gm,
      player,
      run: (line, by = gm) => by.call(runCommand, { line }),
      bringOnline: ({ heroId }, room = "room-1") => takeHero(one.realm, heroId, room),
      /** Oldest first. */
      audited: async () =>
        (await admin.call(listAudit, {})).rows
          .map(({ actor, action, target, details }) => [actor, action, target, details])
          .reverse(),
    };
  };
}
