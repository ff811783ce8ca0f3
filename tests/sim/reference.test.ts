import { expect, it } from "vitest";
import { builtInPack } from "../../src/sim/reference/built-in.ts";
import { checkPack } from "../../src/sim/reference/read-pack.ts";
import { runTest } from "../../src/sim/reference/run-test.ts";
import { documentOf } from "./support.ts";

const pack = builtInPack();

it.each(pack.tests.map((test) => [test.descriptor.id, test]))("%s passes", (_, test) => {
  expect(runTest(test).checks.filter((check) => !check.passed)).toEqual([]);
});

const descriptor = (expected, rest = {}) => ({
  id: "mine",
  battle_config_ref: "cfg_ref_001",
  sides: { player: [{ entity_uid: "hunter_arcanist_t2p" }], enemy: [{ entity_uid: "monster_rock_troll_t3" }] },
  expected,
  ...rest,
});
const read = (written) => checkPack([documentOf(written)], pack);
const passes = (expected, rest?) => runTest(read(descriptor(expected, rest)).value.tests[0]).passed;
const asserting = (assertion) => ({ assertions: [assertion] });

it.each([
  [{ state: "lose" }, { state: "win" }],
  [{ t_decide_s: 4.678 }, { t_decide_s: 4.679 }],
  [{ t_decide_s: "< 4.678" }, { t_decide_s: "< 4.677" }],
  [{ t_decide_s: "≥ ٤" }, { t_decide_s: "!= 4.677" }],
  [{ hp_final_by_side: { enemy: 4774.1 } }, { hp_final_by_side: { enemy: 4774.12 } }],
  [{ mc_final_by_side: { player: 0, enemy: null } }, { mc_final_by_side: { enemy: 0 } }],
  [{ window_count: 7 }, { window_count: "> 7" }],
  [{ deaths: [{ id: 1, t_s: 4.677 }] }, { deaths: [] }],
  [
    asserting({ type: "Window Reason Count", reason: "death", value: 1 }),
    asserting({ type: "window_reason_count", reason: "swarm_change", op: ">=", value: 1 }),
  ],
  [
    asserting({ type: "aoe_k_engage_track", window_idx: 0, value: 0 }),
    asserting({ type: "aoe_k_engage_track", window_idx: "any", value: "min(N,M)" }),
  ],
  [
    asserting({ type: "log_event_count", event_type: "note", kind: "cast", value: 4 }),
    asserting({ type: "log_event_count", event_type: "death", target_id: 2, value: 1 }),
  ],
  [
    asserting({ type: "log_event_time", event_type: "death", value: 4.677 }),
    asserting({ type: "log_event_time", event_type: "death", nth: 2, op: ">", value: 0 }),
  ],
])("tells %j from %j", (right, wrong) => expect([passes(right), passes(wrong)]).toEqual([true, false]));

it("takes a test's own tolerance", () => expect(passes({ t_decide_s: 5 }, { tolerance: { time_s: 0.5 } })).toBe(true));

it.each([
  ["expected", descriptor({})],
  ["expected.t_decide_s.value", descriptor({ t_decide_s: "soon" })],
  ["battle_config_ref", descriptor({ state: "win" }, { battle_config_ref: "cfg_ref_009" })],
  ["battle_config_ref", descriptor({ state: "win" }, { battle_config_ref: undefined })],
  ["objective", descriptor({ state: "win" }, { objective: "survive_T" })],
  ["tests[1].id", { tests: [descriptor({ state: "win" }), descriptor({ state: "win" })] }],
])("refuses a mistake in %s", (field, written) =>
  expect(read(written).problems.map((problem) => problem.field)).toEqual([field]),
);
