import { afterEach, beforeEach, expect, it } from "vitest";
import { LEASE_MS, renewLeases, roomOf, shortenLeases, takeHero } from "../../src/server/realm/heroes/leases.ts";
import { openRealm } from "./support.ts";

const HOUR_MS = 3_600_000;

let t;
beforeEach(async () => void (t = await openRealm()));
afterEach(() => t.close());

it("a rate limit lasts its own time when the clock is set back", () => {
  const use = () => t.routes.limit("Sam", { most: 1, perS: 60 });
  use();
  t.clock.ms -= HOUR_MS;
  expect(use).toThrow('"waitS":60');
  t.clock.ms += 60_000;
  expect(use).not.toThrow();
});

it("a dead room's lease lapses in its own time when the clock is set back, and a live room keeps its own", async () => {
  const [dead, live] = [(await t.signUp("Sam")).heroId, (await t.signUp("Mona")).heroId];
  await Promise.all([takeHero(t.realm, dead, "dead"), takeHero(t.realm, live, "live")]);
  t.clock.ms -= HOUR_MS;
  for (let round = 0; round < 3; round++) {
    expect(await roomOf(t.realm, dead)).toBe("dead");
    await shortenLeases(t.realm);
    await renewLeases(t.realm, "live", [live]);
    t.clock.ms += LEASE_MS / 3;
  }
  expect(await takeHero(t.realm, dead, "other")).not.toBeNull();
  expect(await takeHero(t.realm, live, "other")).toBeNull();
});
