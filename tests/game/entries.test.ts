import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { leaveEntry, lockedEntry, retryEntry, sealEntry, winEntry } from "../../src/progress/entries.ts";
import { NO_PROGRESS, progress as progressSchema } from "../../src/progress/progress.ts";
import { recordOf } from "../../src/progress/records.ts";
import { contextAtGate, contextCalling, roomOfEntry, sealFor } from "../../src/game/entry.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";

const GOLD = [{ reward: "gold", amount: 10 }];
const won = (timeS) => ({ timeS, stars: 1, usedAuto: false });
const sealOf = (bundleId, seed = 5) =>
  sealFor(
    content,
    { mode: "duel", encounter: "kern" },
    { difficulty: null, skills: [] },
    contextCalling(content, bundleId),
    seed,
  );

describe("the lock", () => {
  it.each(Object.keys(content.bundles))("can be set to %s by its runes", (bundleId) => {
    expect(sealOf(bundleId)).toMatchObject({
      bundleId,
      resolverVersion: content.resolver.version,
      seed: 5,
      fallback: false,
    });
  });

  it("reads the time of day from the clock", () => {
    const at = (weekday, hour) => contextAtGate(content, { weekday, hour }).time_of_day;
    expect([at(1, 12), at(1, 23), at(5, 16.5)]).toEqual(["day", "night", "eclipse"]);
  });

  it("holds against another seal and against retries, until it is left", () => {
    const sealed = sealEntry(NO_PROGRESS, sealOf("under_siege"));
    const { id } = lockedEntry(sealed);
    const retried = retryEntry(sealEntry(sealed, sealOf("base", 6)), id, false);
    expect(lockedEntry(retried)).toMatchObject({ bundleId: "under_siege", seed: 5, retries: 1 });
    expect(lockedEntry(sealEntry(leaveEntry(retried, id), sealOf("base", 6))).bundleId).toBe("base");
  });

  it("keeps its bundle when an update changes the table", () => {
    const updated = edited(({ resolver }) =>
      Object.assign(resolver, { version: 99, table: [{ bundle: "base", when: {} }] }),
    );
    expect(roomOfEntry(updated, sealOf("under_siege"))).toMatchObject({
      room: { bundle: "under_siege", seed: 5 },
      fallback: false,
    });
  });

  it.each([
    { bundleId: "gone" },
    { bundleId: "constructor" },
    { bundleId: "gone", mode: "gone", encounter: "gone", difficulty: "gone" },
  ])("falls back to the base duel for %j", (change) => {
    expect(roomOfEntry(content, { ...sealOf("under_siege"), ...change })).toEqual({
      room: {
        mode: "duel",
        encounter: "kern",
        bundle: "base",
        seed: 5,
        difficulty: "normal",
        hero: "duelist",
        skills: sealOf("base").skills,
      },
      fallback: true,
    });
  });

  it("records entries, retries, wins and the best time by bundle", () => {
    let progress = NO_PROGRESS;
    for (const timeS of [90, 70, 80]) {
      progress = sealEntry(progress, sealOf("under_siege"));
      const { id } = lockedEntry(progress);
      progress = winEntry(retryEntry(progress, id, false), id, won(timeS), GOLD);
    }
    expect(recordOf(progress, { bundleId: "under_siege" })).toMatchObject({
      entries: 3,
      retries: 3,
      wins: 3,
      bestTimeS: 70,
    });
    expect(recordOf(progress, { bundleId: "base" })).toMatchObject({
      entries: 0,
      retries: 0,
      wins: 0,
      bestTimeS: null,
    });
  });

  it("grants one reward for each entry won, whatever commands arrive in whatever order", () => {
    const command = fc.tuple(fc.constantFrom("seal", "retry", "win", "leave"), fc.nat(3));
    const property = fc.property(fc.array(command, { maxLength: 40 }), (commands) => {
      const progress = commands.reduce((state, [name, back]) => {
        const id = state.entries.at(-1 - back)?.id ?? "none";
        if (name === "seal") return sealEntry(state, sealOf("base"));
        return name === "win"
          ? winEntry(state, id, won(60), GOLD)
          : name === "retry"
            ? retryEntry(state, id, false)
            : leaveEntry(state, id);
      }, NO_PROGRESS);
      const count = (outcome) => progress.entries.filter((entry) => entry.outcome === outcome).length;
      expect(progress.treasury[0]?.amount ?? 0).toBe(10 * count("won"));
      expect(count("open")).toBeLessThanOrEqual(1);
      expect(progressSchema.parse(progress)).toEqual(progress);
    });
    fc.assert(property, { seed: 2 });
  });
});
