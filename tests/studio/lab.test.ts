import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cappedDamage } from "../../src/combat/cap.ts";
import { tryCap } from "../../src/studio/lab/answers/cap-patterns.ts";
import { duelOf, fightDuels } from "../../src/studio/lab/answers/duels.ts";
import { hardestOf, recordByBundle } from "../../src/studio/lab/answers/record.ts";
import { stretchesOf } from "../../src/studio/lab/answers/stretches.ts";
import { surveyOutcomes } from "../../src/studio/lab/answers/survey.ts";
import { findLevers, findTurn } from "../../src/studio/lab/answers/turn.ts";
import { weighStats } from "../../src/studio/lab/answers/worth.ts";
import { runPack } from "../../src/studio/reference/run-pack.ts";
import { load, name } from "../sim/support.ts";
import { content } from "../support/content.ts";

const quiet = () => undefined;
const card = (id, hp_max, atk, stats = {}) => ({ id, type: "monster", name, stats: { hp_max, atk, def: 0, ...stats } });
const fixture = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** With no defence, damage a second is the attack: `a` wins when atk × 1000 passes 100 × 3000. */
const duel = (a = card("a", 1000, 200), b = card("b", 3000, 100), more = {}) =>
  load({
    config: { K: 200, objective: "clear_all" },
    entities: [a, b],
    sides: { player: [{ entity_uid: "a" }], enemy: [{ entity_uid: "b" }] },
    ...more,
  });
const ATK = "entities.a.stats.atk";

describe("a sweep", () => {
  it("unasked, shows both the present value and the turn", () => {
    const { axes, verdicts } = surveyOutcomes({ scenario: duel(), ranges: [{ path: ATK }] }, quiet);
    expect(stretchesOf(axes[0].values, verdicts)).toEqual([
      { state: "lose", from: 0, to: 295 },
      { state: "draw", from: 300, to: 300 },
      { state: "win", from: 305, to: 455 },
    ]);
  });

  it("stays within what a share and a count allow", () => {
    const ranges = [{ path: "entities.a.stats.aim" }, { path: "sides.player.0.count" }];
    const { axes } = surveyOutcomes({ scenario: duel(), ranges }, quiet);
    expect(axes.map(({ values, step }) => [values[0], values.at(-1), step])).toEqual([
      [0, 1, 0.05],
      [1, 10, 1],
    ]);
  });

  it("of two values moves the second fastest, and writes the command's columns", () => {
    const ranges = [
      { path: ATK, from: 400, to: 200, step: 200 },
      { path: "entities.b.stats.hp_max", from: 1000, to: 5000, step: 2000 },
    ];
    const { verdicts, csv } = surveyOutcomes({ scenario: duel(), ranges }, quiet);
    expect(verdicts.map(({ state }) => state)).toEqual(["win", "lose", "lose", "win", "win", "lose"]);
    expect(csv.split("\n")[1]).toBe("200,1000,win,5,clear_all,500,0,,,1");
  });

  it.each([
    [{ from: 0, to: 1, step: 0 }, /above 0/],
    [{ from: 0, to: 1e6, step: 1 }, /5000 steps at most/],
    [{ from: -5, to: 5 }, /atk = -5/],
  ])("refuses %j", (range, cause) => {
    expect(() => surveyOutcomes({ scenario: duel(), ranges: [{ path: ATK, ...range }] }, quiet)).toThrow(cause);
  });
});

describe("the break-even", () => {
  it("offers short values on both sides of the turn", () => {
    const { below, above, found } = findTurn({ scenario: duel(card("a", 900, 200)), path: ATK }, quiet);
    expect(found.value).toBeCloseTo(1000 / 3, 4);
    expect([below, above]).toMatchObject([
      { value: 333.3, state: "lose" },
      { value: 333.4, state: "win" },
    ]);
  });

  it("ranks the numbers that could turn it by how little they must change", () => {
    const paths = [ATK, "config.K", "entities.b.stats.atk"];
    const levers = findLevers({ scenario: duel(card("a", 900, 200)), paths }, quiet);
    expect(levers.map(({ knob, value }) => [knob.name, value])).toEqual([
      [paths[2], 59.99],
      [ATK, 333.4],
    ]);
  });

  it("says when a value cannot turn the battle", () => {
    expect(findTurn({ scenario: duel(), path: "config.K" }, quiet).found).toMatchObject({ value: null, wins: "never" });
  });
});

describe("one more point", () => {
  const gains = (scenario, who = "a", side = "player") =>
    Object.fromEntries(weighStats({ scenario, card: who, side }, quiet).stats.map(({ stat, gain }) => [stat, gain]));

  it("is worth what the formula says, to either side", () => {
    // `a` lives for 10 s, so a point of attack deals 10 more, and a point of health buys 0.01 s at 200 a second.
    const { atk, hp_max, aim, ...rest } = gains(duel());
    expect([atk.lead, atk.timeS, hp_max.lead, hp_max.timeS]).toEqual([10, 0, 2, 0.01].map((n) => expect.closeTo(n)));
    expect(aim).toBeNull();
    expect(Object.keys(rest).filter((stat) => stat.includes("."))).toEqual(["resist.physical"]);
    expect(gains(duel(), "b", "enemy").hp_max.lead).toBeCloseTo(1);
  });

  it("tells of a point that turns the battle", () => {
    expect(gains(duel(card("a", 1000, 299.5))).atk.state).toBe("win");
  });

  it("is averaged where whole hits would hide it", () => {
    expect(gains(duel(card("a", 1050, 200), undefined, { method: "hits" })).hp_max.lead).toBeCloseTo(200 / 105);
  });
});

it("who beats whom ranks the strongest first, and a cell is a sound scenario", () => {
  const { entities: cards } = duel(undefined, undefined, {
    entities: [card("a", 100, 10), card("b", 300, 10), card("c", 200, 10), card("d", 200, 10)],
  });
  const { rows, columns } = fightDuels({ rows: cards, columns: cards, K: 200 }, quiet);
  expect(columns).toEqual(["b", "c", "d", "a"]);
  expect(rows.map(({ id, wins }) => `${id}${wins}`)).toEqual(["b3", "c1", "d1", "a0"]);
  expect(rows[1].verdicts.map((end) => end && `${end.state} ${end.timeS}`)).toEqual([
    "lose 20",
    null,
    "draw 20",
    "win 10",
  ]);
  expect(load(duelOf(cards[0], cards[1], 200))).toEqual(duelOf(cards[0], cards[1], 200));
});

describe("the cap lab", () => {
  const cap = { threshold: 400, window_s: 2, exponent: 0.5, floor: 0.2, shared: true };
  const attack = { dps: 200, hits_per_s: 1, cycle_s: 4, team: 4 };

  it("lets steady hits at the threshold through, and cuts bursts and teams", () => {
    const { steady, burst, team } = tryCap({ cap, ...attack }, quiet).value.patterns;
    expect([steady, burst, team].map(({ figures }) => figures.rawDamage)).toEqual([4000, 4000, 16000]);
    expect(steady.figures.appliedShare).toBe(1);
    expect(burst.figures.appliedDamage).toBeCloseTo(5 * cappedDamage(cap, 0, 800));
    expect(team.figures.appliedShare).toBeLessThan(burst.figures.appliedShare);
  });

  it("costs a team nothing when each has a window", () => {
    const { steady, team } = tryCap({ cap: { ...cap, shared: false }, ...attack }, quiet).value.patterns;
    expect(team.curve).toEqual(steady.curve.map((applied) => expect.closeTo(applied)));
  });

  it("names a value that no card could hold", () => {
    expect(tryCap({ cap: { ...cap, exponent: 1 }, ...attack }, quiet).problems).toMatchObject([
      { field: "cap.exponent" },
    ]);
  });
});

it("the device's record keeps a bundle that the content has lost, and finds the hardest", () => {
  const [sample] = JSON.parse(fixture("fixtures/save-v1.json")).progress.entries;
  const entry = (bundleId, outcome, retries, difficulty = "easy") => ({
    ...sample,
    bundleId,
    outcome,
    retries,
    difficulty,
  });
  const progress = { entries: [entry("x", "won", 0), entry("gone", "won", 3), entry("x", "left", 1, "hard")] };
  const records = recordByBundle(progress, ["x", "y"], {});
  expect(records.map(({ bundleId, entries, retries, wins }) => [bundleId, entries, retries, wins])).toEqual([
    ["x", 2, 1, 1],
    ["y", 0, 0, 0],
    ["gone", 1, 3, 1],
  ]);
  expect(hardestOf(records).bundleId).toBe("gone");
  expect(hardestOf(recordByBundle(progress, [], { difficulty: "hard" })).bundleId).toBe("x");
});

describe("reference tests", () => {
  const run = (data) => runPack({ files: [{ file: "pack.yaml", data }], content }, quiet);

  it("export what the command prints", () => {
    const { reports } = run(fixture("cli/fixtures/pack.yaml")).value;
    expect(reports.json).toBe(fixture("cli/fixtures/v1/tests.jsonl"));
    expect(reports.csv).toBe(fixture("cli/fixtures/v1/tests.csv"));
  });

  it("refuse a pack without a test", () => {
    expect(run("tests: []")).toMatchObject({ ok: false, problems: [{ file: "pack.yaml" }] });
  });
});
