import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { commandAt, packCommands, unpackCommands } from "../../src/replay/commands.ts";
import { filmInputLog } from "../../src/replay/film-input-log.ts";
import { Digits, toDigits } from "../../src/replay/digits.ts";
import { MOST_TICKS, record } from "../../src/replay/recorder.ts";
import { rerun } from "../../src/replay/rerun.ts";
import { hashState } from "../../src/snapshot/state-hash.ts";
import { inputLogOf } from "../../src/replay/input-log.ts";
import { TrackReader, TrackWriter } from "../../src/replay/track.ts";
import { IDLE, inWholeParts } from "../../src/world/command.ts";
import { open, run } from "../support/play.ts";
import { DUEL, OCCASION, inputLogged } from "./support.ts";

const SEEDED = { seed: 4, numRuns: 60 };
const agree = () => true;

test("any whole numbers come back from their digits", () => {
  const numbers = fc.array(fc.oneof(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -1e11, max: 1e11 })));
  const property = fc.property(numbers, (all) => {
    const digits = new Digits(toDigits(all), "part");
    expect(all.map(() => digits.next(-Infinity, Infinity))).toEqual(all);
    expect(digits.ended).toBe(true);
  });
  fc.assert(property, SEEDED);
});

test.each([undefined, 0, 2])("a track with a slack of %s passes that near to every sample", (slack) => {
  const property = fc.property(
    fc.array(fc.integer({ min: -3, max: 5 }), { maxLength: 200, size: "max" }),
    (changes) => {
      const samples = changes.reduce((all, change) => [...all, all.at(-1) + change], [10]);
      const track = new TrackWriter(5, samples[0], slack);
      samples.slice(1).forEach((sample, index) => track.add(6 + index, sample));
      const column = new TrackReader(new Digits(track.finish(0), "part"), [5], { min: -1e4, max: 1e4, lastTick: 999 });
      const errors = samples.map((sample, index) => Math.abs(column.at(0, 5 + index, slack !== undefined) - sample));
      expect(Math.max(...errors)).toBeLessThanOrEqual((slack ?? 0) + 1e-9);
    },
  );
  fc.assert(property, SEEDED);
});

test("any commands come back from the file as the world took them", () => {
  const move = fc.double({ min: -1, max: 1, noNaN: true });
  const [jump, strike, dodge] = [fc.boolean(), fc.boolean(), fc.boolean()];
  const slot = fc.option(fc.integer({ min: 0, max: 3 }));
  const command = fc.record({ moveX: move, moveZ: move, jump, strike, dodge, skill: slot, choice: slot });
  const property = fc.property(fc.array(fc.tuple(command, fc.integer({ min: 1, max: 3 }))), (runs) => {
    const session = open("duel");
    const recording = record(session);
    const given = runs.flatMap(([each, times]) => Array(times).fill(each));
    for (const each of given) session.step(each);
    const unpacked = unpackCommands(packCommands(inputLogOf(recording, OCCASION).commands), given.length);
    expect(given.map((_, index) => commandAt(unpacked, index + 1))).toEqual(given.map(inWholeParts));
  });
  fc.assert(property, { ...SEEDED, numRuns: 20 });
});

describe("the state's hash", () => {
  const { state } = ((session) => (run(session, 200, { moveZ: -1, strike: true }), session))(open("duel"));
  const hashAfter = (edit) => {
    const copy = structuredClone(state);
    return hashState(edit(copy) ?? copy);
  };

  test.each([
    ["the last bit of a place", ({ fighters }) => void (fighters[0].z *= 1 + Number.EPSILON)],
    ["a place and its mirror", ({ fighters: [hero] }) => void ([hero.x, hero.z] = [hero.z, hero.x])],
    ["the generator", (copy) => void copy.random++],
    ["a weak point", ({ fighters }) => void (fighters[1].core.open = !fighters[1].core.open)],
    ["the order of the fighters", ({ fighters }) => void fighters.reverse()],
  ])("feels %s", (_, edit) => expect(hashAfter(edit)).not.toBe(hashState(state)));

  test.each([
    ["the order of keys", (copy) => Object.fromEntries(Object.entries(copy).reverse())],
    ["a trip through JSON", (copy) => JSON.parse(JSON.stringify(copy))],
    ["a card's texts", ({ fighters }) => void (fighters[1].card.name.en = "Another")],
  ])("does not feel %s", (_, edit) => expect(hashAfter(edit)).toBe(hashState(state)));
});

describe("an input log", () => {
  test.each([
    ["in the middle", 130],
    ["on a hashed tick", 120],
    ["as its last act", 200],
  ])("holds a tester's skip %s", (_, tick) => {
    const inputLog = inputLogged(DUEL, 200, (session) => session.state.tick === tick && session.skipToPhase(1));
    expect(rerun(inputLog, agree)).toBeNull();
    expect(rerun({ ...inputLog, edits: [] }, agree)).not.toBeNull();
  });

  test("shows it when an onlooker has changed the state, and is filmed only as far as it is true", () => {
    const inputLog = inputLogged(DUEL, 300, ({ state }) => state.tick === 130 && state.fighters[0].hp--);
    expect(rerun(inputLog, agree)).toEqual({ tick: 180, sameUntilTick: 120 });
    const { film, marks } = filmInputLog(inputLog);
    expect([film.ticks, marks.length / 2]).toEqual([120, 121]);
  });

  test("can be taken while the fight goes on", () => {
    const session = open("duel");
    const recording = record(session);
    run(session, 70, { moveZ: -1 });
    const early = inputLogOf(recording, OCCASION);
    run(session, 70, { moveX: 1 });
    expect(
      [early, inputLogOf(recording, OCCASION)].map((inputLog) => [inputLog.ticks, rerun(inputLog, agree)]),
    ).toEqual([
      [70, null],
      [140, null],
    ]);
  });

  test("keeps the first hour of a longer fight", () => {
    let hear;
    const session = { ...open("duel"), onInput: (listener) => (hear = listener) };
    const recording = record(session);
    for (session.state.tick = 1; session.state.tick < MOST_TICKS + 200; session.state.tick++) {
      session.inputs++;
      hear(IDLE);
    }
    const { ticks, hashes, endHash } = inputLogOf(recording, OCCASION);
    expect({ ticks, hashes: hashes.length, endHash }).toEqual({ ticks: 216_000, hashes: 3601, endHash: null });
  });
});
