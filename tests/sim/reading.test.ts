import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { ScenarioError } from "../../src/sim/errors.ts";
import { parseWith } from "../../src/sim/parse.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { content } from "../support/content.ts";
import { ability, caseText, check, effect, fight, load, unit } from "./support.ts";

const against = (stats, card?, entry?, config?) => fight([unit()], [unit(stats, card, entry)], config);
const withConfig = (config) => against({}, {}, {}, config);
const withEffect = (one, rest?) => against({}, { abilities: [ability([one], rest)] });
const withSwarm = (swarm, entry?) =>
  against({}, { swarm: { enabled: true, N0: 1, M: 1, total: 20_000, ...swarm } }, entry);
const withRule = (condition, until?) =>
  against({}, { behavior: { emergency_rules: [{ condition, until, action: {} }] } });
const found = (written) => check(written).problems.map(({ severity, field }) => `${severity} ${field}`);
const EFFECT = "entities[1].abilities[0].effects[0]";
const RULE = "entities[1].behavior.emergency_rules[0]";

it.each([
  ["sides.enemy", fight([unit()], [])],
  ["entities[1].stats.hp_max", against({ hp_max: 0 })],
  ["entities[1].stats.atk", against({ atk: 2e9 })],
  ["entities[1].stats.K", against({ K: 200 })],
  ["entities[1].meta.tuning[0].K", against({}, { meta: { tuning: [{ K: 200 }] } })],
  ["entities[1].name.ar", against({}, { name: { en: "Bug" } })],
  ["entities[1].abilities[0].effects", against({}, { abilities: [ability([])] })],
  ["entities[1].abilities[0].cooldown_s", withEffect(effect("self", "DEF", "add", 1), { cooldown_s: 0.04 })],
  [`${EFFECT}.window.duration_s`, withEffect(effect("self", "DEF", "add", 1, 0, 0.0009))],
  [`${EFFECT}.affects`, withEffect(effect("self", undefined, "add", 1))],
  [`${EFFECT}.affects`, withEffect(effect("self", "HP", "add", 1))],
  [`${EFFECT}.value`, withEffect(effect("self", undefined, "mitigate", 30))],
  [`${EFFECT}.target`, withEffect(effect("enemy", "swarm.M", "add", 1))],
  [`${RULE}.condition`, withRule({})],
  [`${RULE}.condition`, withRule({ time_lt_s: 1, enemy_count_lt: 2 })],
  [`${RULE}.until`, withRule({ self_hp_lte_pct: 0.5 }, { self_hp_lte_pct: 0.2 })],
  [`${RULE}.until`, withRule({ self_hp_lte_pct: 0.5 }, { self_hp_gt_pct: 0.505 })],
  ["entities[1].swarm.M", withSwarm({ M: 0 })],
  ["entities[1].swarm.N0", withSwarm({ N0: 5, total: 4 })],
  ["entities[1].swarm.lambda", withSwarm({ lambda: -1 })],
  ["entities[1].swarm.lambda", withSwarm({ lambda: 101 })],
  ["entities[1].swarm.lambda[1].from_s", withSwarm({ lambda: [5, 2].map((from_s) => ({ from_s, rate: 1 })) })],
  ["entities[1].swarm.arrivals_s[1]", withSwarm({ arrivals_s: [5, 2] })],
  ["entities[1].swarm.arrivals_s", withSwarm({ arrivals_s: [5], lambda: 1 })],
  ["sides.enemy[0].boss", withSwarm({}, { boss: true })],
  ["sides.enemy[0].count", withSwarm({ N0: 5000 }, { count: 2 })],
  ["sides.enemy[0].entity_uid", against({}, {}, { entity_uid: "constructor" })],
  ["sides.enemy", withConfig({ objective: "kill_boss" })],
  ["config", { ...against(), config: "cfg_boss_kil" }],
  ["config.K", withConfig({ K: 0 })],
  ["config.time_limit_s", withConfig({ time_limit_s: 3601 })],
  ["config.T_s", withConfig({ objective: "survive_T" })],
  ["config.T_s", withConfig({ objective: "survive_T", T_s: 601 })],
  ["config.combat_mode", withConfig({ combat_mode: "batches" })],
  [
    "config.environment.zone.penalty.op",
    withConfig({ environment: { zone: { radius_m: 1, penalty: { target: "all", op: "penetrate_def", value: 1 } } } }),
  ],
  ["format_version", { ...against(), format_version: 2 }],
])("refuses a mistake in %s, and nothing else", (field, written) => {
  expect(found(written)).toEqual([`error ${field}`]);
  expect(check(written).problems[0].message.ar).toMatch(/\p{Script=Arabic}/u);
});

it.each([
  ["sides.enemy[0]", withSwarm({ total: undefined, lambda: 1 })],
  ["config.T_s", withConfig({ T_s: 5 })],
  [`${RULE}.until`, withRule({ self_hp_lte_pct: 0.5 }, { self_hp_gt_pct: 0.3 })],
])("warns of %s, and goes on", (field, written) => {
  expect([check(written).ok, found(written)]).toEqual([true, [`warning ${field}`]]);
});

it.each([
  withRule({ self_hp_lte_pct: 0.4 }, { self_hp_gt_pct: 0.41 }),
  withSwarm({ N0: 9999 }),
  against({}, { swarm: { enabled: false, N0: 0, lambda: 0, M: 0 } }, { boss: true }),
  against({ HP: 5, hp_max: undefined }, { style: "Support", role: "front line", tags: ["صخري"] }),
])("accepts what is just allowed (%#)", (written) => expect(found(written)).toEqual([]));

it("lists mistakes in cards and in references at once", () => {
  const written = against({ def: -1 });
  written.entities.push(written.entities[0]);
  written.sides.player.push({ entity_uid: "card_O" });
  expect(found(written)).toEqual([
    "error entities[1].stats.def",
    "error entities[2].id",
    "error sides.player[1].entity_uid",
  ]);
});

it("takes built-in cards and configs by id, and lets a file's own card shadow one", () => {
  const sides = { player: [{ entity_uid: "hunter_arcanist_t2p" }], enemy: [{ entity_uid: "monster_bug_swarm_t1" }] };
  const own = { ...against().entities[0], id: "monster_bug_swarm_t1" };
  const scenario = load({ config: "cfg_survival_60s", entities: [own], sides });
  expect(scenario.config).toEqual(content.configs.cfg_survival_60s);
  expect(scenario.entities).toEqual([
    expect.not.objectContaining({ swarm: expect.anything() }),
    content.cards.hunter_arcanist_t2p,
  ]);
});

describe("parseScenario", () => {
  const text = caseText("survive");
  const parse = (input, options?) => parseWith(content, input, options);

  it.each([
    ["UTF-16 bytes", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["an ArrayBuffer", new TextEncoder().encode(text).buffer],
    ["an object", JSON.parse(text)],
    ["YAML", stringify(JSON.parse(text))],
    ["typed numbers and options", text.replace(/"K": 200/, '"K": "٢٠٠"').replace('"survive_T"', '"Survive T "')],
  ])("reads %s", (_, input) => expect(parse(input)).toEqual(parse(text)));

  it("throws every problem, with its place", () => {
    expect(() => parse(text.replace('"regen_hps"', '"regen_hp"'), { file: "a.json" })).toThrow(
      /^a\.json:\d+:\d+: error: entities\[0\]\.stats\.regen_hp: .*Did you mean `regen_hps`/,
    );
    for (const nothing of [undefined, null, "", "[]", 5]) expect(() => parse(nothing)).toThrow(ScenarioError);
  });

  it("tells of warnings", () => {
    const warnings = [];
    parse(withConfig({ T_s: 5 }), { onWarning: (warning) => warnings.push(warning.field) });
    expect(warnings).toEqual(["config.T_s"]);
  });

  it("must come before simulate", () => expect(() => simulate(JSON.parse(text))).toThrow("parseScenario"));
});
