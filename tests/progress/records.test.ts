import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  endRun,
  leaveEntry,
  lockedEntry,
  reachWave,
  retryEntry,
  sealEntry,
  winEntry,
} from "../../src/progress/entries.ts";
import { NO_PROGRESS, progress as progressSchema } from "../../src/progress/progress.ts";
import { recordOf, recordSetBy, suggestedEncounter } from "../../src/progress/records.ts";

const SEAL = {
  bundleId: "base",
  resolverVersion: 1,
  context: { time_of_day: "day", region_state: "intact", mode: "normal", liberated: false },
  fallback: false,
  seed: 1,
  mode: "siege",
  encounter: "a",
  difficulty: "normal",
  skills: [],
};
const lastId = (progress) => progress.entries.at(-1)?.id ?? "none";
const sealed = (progress, seal = {}) => sealEntry(progress, { ...SEAL, ...seal });

function win(progress, { timeS = 60, stars = 1, usedAuto = false, ...seal }) {
  const open = sealed(progress, seal);
  return winEntry(open, lastId(open), { timeS, stars, usedAuto }, []);
}

function fall(progress, { wave, ...seal }) {
  const open = sealed(progress, seal);
  return endRun(open, lastId(open), { attempt: 0, wave });
}

/** Plays each in turn, and gives the progress with the record that each one set. */
function playAll(play, fights) {
  let progress = NO_PROGRESS;
  const records = fights.map((fight) => {
    progress = play(progress, fight);
    return recordSetBy(progress, lastId(progress));
  });
  return { progress, records };
}

describe("stars and best times", () => {
  it("are the best of any win, for each encounter and difficulty, and auto mode sets no time", () => {
    const { progress, records } = playAll(win, [
      { timeS: 90, stars: 3 },
      { timeS: 70, stars: 2 },
      { timeS: 70 },
      { timeS: 10, usedAuto: true },
      { timeS: 200, difficulty: "hard" },
      { timeS: 5, encounter: "b", usedAuto: true },
    ]);
    expect(records).toEqual(["time", "time", null, null, "time", null]);
    const of = (encounter, difficulty) => recordOf(progress, { encounter, difficulty });
    expect(of("a", "normal")).toMatchObject({ wins: 4, stars: 3, bestTimeS: 70 });
    expect(of("a", "hard")).toMatchObject({ wins: 1, stars: 1, bestTimeS: 200 });
    expect(of("b", "normal")).toMatchObject({ wins: 1, stars: 1, bestTimeS: null });
  });

  it("announce a best time only if it reads better than the last, and keep it all the same", () => {
    const { progress, records } = playAll(win, [{ timeS: 70.9 }, { timeS: 70.1 }]);
    expect([records, recordOf(progress, {}).bestTimeS]).toEqual([["time", null], 70.1]);
  });

  it("suggest the first encounter not won, and then the one with the fewest stars", () => {
    const after = (...fights) =>
      suggestedEncounter(playAll(win, fights).progress, { difficulty: "normal" }, ["a", "b", "c"]);
    expect(after({ encounter: "b" })).toBe("a");
    expect(after({}, { encounter: "b", difficulty: "easy" })).toBe("b");
    expect(after({ stars: 3 }, { encounter: "b", stars: 2 }, { encounter: "c", stars: 1 })).toBe("c");
  });
});

describe("the endless challenge's record", () => {
  it("is kept for each day and for ever", () => {
    const { progress, records } = playAll(fall, [
      { wave: 7 },
      { wave: 4, seed: 2 },
      { wave: 4, seed: 2 },
      { wave: 0, seed: 2 },
      { wave: 8, seed: 3 },
    ]);
    expect(records).toEqual(["wave", "waveOfDay", null, null, "wave"]);
    expect([{ seed: 2 }, {}].map((scope) => recordOf(progress, scope).bestWave)).toEqual([4, 8]);
    expect(lockedEntry(progress)).toBeUndefined();
  });

  it("is not set by a fall in the first wave", () => {
    expect(playAll(fall, [{ wave: 1 }, { wave: 2 }, { wave: 1, seed: 2 }]).records).toEqual([null, "wave", null]);
  });

  it("outlasts a restart, a leave and auto mode", () => {
    const open = sealed(NO_PROGRESS);
    const id = lastId(open);
    const reloaded = retryEntry(reachWave(open, id, { attempt: 0, wave: 5 }), id, false);
    const further = reachWave(reloaded, id, { attempt: 1, wave: 9 });
    const helped = reachWave(further, id, { attempt: 1, wave: 0 });
    expect([further, helped].map((each) => recordOf(leaveEntry(each, id), {}).bestWave)).toEqual([9, 9]);
    expect(recordSetBy(endRun(reloaded, id, { attempt: 1, wave: 3 }), id)).toBeNull();
  });
});

it("repeating a command changes nothing, and no closed entry or record is ever lost", () => {
  const command = fc.record({
    name: fc.constantFrom("seal", "win", "reach", "end", "leave"),
    back: fc.nat(1),
    timeS: fc.nat(300),
    stars: fc.integer({ min: 1, max: 3 }),
    attempt: fc.nat(2),
    wave: fc.nat(20),
    usedAuto: fc.boolean(),
  });
  const property = fc.property(fc.array(command, { maxLength: 40 }), (commands) => {
    let progress = NO_PROGRESS;
    for (const { name, back, ...outcome } of commands) {
      const id = progress.entries.at(-1 - back)?.id ?? "none";
      const apply = {
        seal: sealed,
        win: (state) => winEntry(state, id, outcome, [{ reward: "gold", amount: 1 }]),
        reach: (state) => reachWave(state, id, outcome),
        end: (state) => endRun(state, id, outcome),
        leave: (state) => leaveEntry(state, id),
      }[name];
      const next = apply(progress);
      expect(apply(next)).toEqual(next);
      const closed = progress.entries.filter((entry) => entry.outcome !== "open");
      expect(next.entries.slice(0, closed.length)).toEqual(closed);
      const [before, after] = [recordOf(progress, {}), recordOf(next, {})];
      expect(after.stars).toBeGreaterThanOrEqual(before.stars);
      expect(after.bestTimeS ?? Infinity).toBeLessThanOrEqual(before.bestTimeS ?? Infinity);
      if (outcome.usedAuto) expect(after.bestTimeS).toBe(before.bestTimeS);
      expect(after.bestWave).toBeGreaterThanOrEqual(before.bestWave);
      progress = next;
    }
    expect(progressSchema.parse(progress)).toEqual(progress);
  });
  fc.assert(property, { seed: 4 });
});
