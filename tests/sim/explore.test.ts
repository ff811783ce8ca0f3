import { describe, expect, it } from "vitest";
import { findBreakEven } from "../../src/sim/break-even.ts";
import { knobAt } from "../../src/sim/knob.ts";
import { axisOf, sweepKnob } from "../../src/sim/sweep.ts";
import { caseText, fight, load, unit } from "./support.ts";

const survive = load(caseText("survive"));

describe("a path", () => {
  it.each([
    "hunter.stats.def",
    "hunter.DEF",
    "entities.hunter.stats.defense",
    "entities[0].stats.def",
    "entities.0.stats.def",
    "/entities/0/stats/def",
    "$.entities[0].stats.def",
    "player.def",
    "player.hunter.stats.def",
    "sides.player[0].stats.def",
  ])("may be written %s", (name) => expect(knobAt(survive, name).path).toEqual(["entities", 0, "stats", "def"]));

  it("goes through a side only where that names one entry and changes no other", () => {
    const { player, enemy } = survive.sides;
    const mirrored = { ...survive, sides: { player, enemy: [...enemy, ...player] } };
    expect(knobAt(mirrored, "player.count").path).toEqual(["sides", "player", 0, "count"]);
    expect(knobAt(mirrored, "enemy[0].atk").path).toEqual(["entities", 1, "stats", "atk"]);
    for (const name of ["player.atk", "enemy.count"]) expect(() => knobAt(mirrored, name)).toThrow("has no number at");
  });

  it("reaches the config, an entry, an effect, and an id with dots", () => {
    const names = ["K", "config.T_s", "sides.enemy.monster.count", "monster.abilities[0].effects[0].value"];
    expect(names.map((name) => knobAt(survive, name).value)).toEqual([200, 60, 1, 300]);
    expect(
      knobAt(load(caseText("survive").replace(/"(id|entity_uid)": "monster"/g, '"$1": "m.1"')), "m.1.atk").value,
    ).toBe(120);
  });

  it.each([
    "huntr.stats.atk",
    "hunter.name",
    "hunter.id.length",
    "constructor",
    "entities.length",
    "format_version",
    "",
  ])("is refused at %j", (name) => {
    expect(() => knobAt(survive, name)).toThrow("has no number at");
  });
});

describe("a sweep", () => {
  const swept = (...written) => [
    ...sweepKnob(
      survive,
      written.map((each) => axisOf(survive, each)),
    ),
  ];

  it.each([
    ["0:0.3:0.1", [0, 0.1, 0.2, 0.3]],
    ["-0.3:0.05:0.1", [-0.3, -0.2, -0.1, 0]],
    ["٣:١:١", [3, 2, 1]],
    ["5:5:1", [5]],
  ])("takes %s as %j", (range, values) => expect(axisOf(survive, `K=${range}`).values).toEqual(values));

  it("solves every pair, the second moving faster", () => {
    const points = swept("hunter.regen_hps=160:161:1", "monster.atk=119:120:1");
    expect(points.map(({ values, result }) => `${values} ${result.state}`)).toEqual([
      "160,119 win",
      "160,120 lose",
      "161,119 win",
      "161,120 win",
    ]);
  });

  it.each([
    [["K=1:2"], "PATH=FROM:TO:STEP"],
    [["K=1:2:0"], "PATH=FROM:TO:STEP"],
    [["K=1:1e9:1"], "1,000,000"],
    [["K=1:2:1", "config.K=1:2:1"], "same number"],
    [["hunter.aim=0.5:1.5:0.5"], "At entities[0].stats.aim = 1.5"],
    [["sides.enemy[0].count=1:3:0.5"], "whole number"],
  ])("refuses %j", (written, message) => expect(() => swept(...written)).toThrow(message));
});

describe("the break-even", () => {
  const solve = (scenario, name, options?) => findBreakEven(scenario, knobAt(scenario, name), options);

  it("of the survive case is a regeneration just above 160", () => {
    for (const [name, options] of [["survive"], ["survive-regen-161"], ["survive", { from: 0, to: 1000 }]]) {
      expect(solve(load(caseText(name)), "hunter.regen_hps", options)).toMatchObject({
        value: 160.000001,
        wins: "above",
        below: { value: 160, state: "lose" },
      });
    }
  });

  it("may lie below, and be a whole number", () => {
    const horde = load(fight([unit({ atk: 1000 })], [unit({ atk: 50 }, {}, { count: 40 })]));
    expect(solve(horde, "sides.enemy[0].count")).toMatchObject({ value: 5, wins: "below", above: { value: 6 } });
  });

  it("can be cancelled between two battles", () => {
    const onTrial = (value) => {
      if (value > 100) throw new Error("cancelled");
    };
    expect(() => solve(survive, "hunter.regen_hps", { onTrial })).toThrow("cancelled");
  });

  it("may not exist", () => {
    expect(solve(survive, "hunter.aim")).toMatchObject({
      value: null,
      wins: "never",
      below: { value: 0 },
      above: { value: 1 },
    });
    expect(solve(survive, "hunter.regen_hps", { from: 200 })).toMatchObject({ value: null, wins: "always" });
  });
});
