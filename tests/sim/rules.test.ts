import { describe, expect, it, onTestFinished, vi } from "vitest";
import { RUN_LIMITS } from "../../src/sim/errors.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { ability, effect, fight, load, unit } from "./support.ts";

const run = (player, enemy, config?, options?) => simulate(load(fight(player, enemy, config)), options);
const round = (value) => +value.toFixed(6);
const ends = ({ windows }) => windows.map((window) => [round(window.t_end_s), window.reason]);
const hp = ({ result }) => result.units.map((each) => round(each.hp));
const notes = ({ log }, kind) => log.filter((row) => row.payload.kind === kind);
const once = (effects, rest = {}) => ({ abilities: [ability(effects, { cooldown_s: 9999, ...rest })] });
const swarm = (fields) => ({ swarm: { enabled: true, ...fields } });
const AREA = once([effect("area", "attack.atk", "mul", 1, 0, 9999)]);
const CAP = { threshold: 300, window_s: 3, exponent: 0.5, floor: 0.25 };

describe("the end", () => {
  it("is a draw at the time limit, with t0_s added to every time", () => {
    const battle = run([unit()], [unit()], { time_limit_s: 7, t0_s: 100 });
    expect(battle.result).toMatchObject({ state: "draw", t_decide_s: 107, ending: "time_limit" });
    expect(battle.windows).toMatchObject([{ t_start_s: 100, t_end_s: 107, reason: "objective_hit" }]);
  });

  it("is a draw for one who dies just at T_s", () => {
    expect(run([unit()], [unit({ atk: 100 })], { objective: "survive_T", T_s: 10 }).result.state).toBe("draw");
  });

  it("needs every boss dead, and no one else", () => {
    const boss = unit({}, {}, { boss: true, count: 2 });
    const hunter = unit({ atk: 100 }, {}, { strategy: "boss_first" });
    expect(hp(run([hunter], [unit(), boss], { objective: "kill_boss" }))).toEqual([1000, 1000, 0, 0]);
  });

  it("waits for arrivals still to come, however late", () => {
    const late = unit({}, swarm({ N0: 1, M: 1, arrivals_s: [5000] }));
    expect(run([unit({ atk: 100 })], [late]).result).toMatchObject({ state: "draw", t_decide_s: 600 });
  });

  it("may come before any window", () => {
    const battle = run([unit()], [unit({}, swarm({ N0: 0, M: 1 }))]);
    expect(battle).toMatchObject({
      result: { state: "win", t_decide_s: 0 },
      windows: [],
      log: [{ event_type: "objective" }],
    });
  });
});

describe("windows", () => {
  it("are not cut by health or mana filling up, nor by a cooldown without mana", () => {
    const spell = ability([effect("self", "stats.def", "add", 1, 0, 1)], { cooldown_s: 2, cost: { mana: 10 } });
    const mage = unit({ regen_hps: 500, mana: { mc: 10, mr: 1 }, stamina: { sc: 5, sr: 1 } }, { abilities: [spell] });
    expect(ends(run([mage], [unit({ atk: 100 })], { time_limit_s: 12 })).map(([t]) => t)).toEqual([1, 10, 11, 12]);
  });

  it.each([10, 3])("stay one to an instant after an hour of %d cooldowns a second", (perS) => {
    const tick = ability([effect("self", "stats.def", "add", 1, 0, 1 / perS)], { cooldown_s: 1 / perS });
    const { result } = run([unit({}, { abilities: [tick] })], [unit()], { time_limit_s: 3600 }, { log: false });
    expect(result.window_count).toBe(3600 * perS);
  });

  it("are cut by the end of a taunt that a recast has outlasted", () => {
    const guard = unit(
      {},
      { abilities: [ability([effect("self", "stats.def", "add", 1, 0, 5)], { cooldown_s: 3, taunt: true })] },
    );
    expect(ends(run([guard], [unit()], { time_limit_s: 7 })).map(([t]) => t)).toEqual([3, 5, 6, 7]);
  });

  it("name the first reason that fits", () => {
    const archer = unit(
      { atk: 100, range_m: 1, projectile_speed: 1 },
      once([effect("self", "stats.def", "add", 1, 1, 1)]),
    );
    const watch = { behavior: { emergency_rules: [{ condition: { time_gte_s: 3 }, action: { retreat: true } }] } };
    const bugs = unit({ hp_max: 400 }, { ...swarm({ N0: 1, M: 1, arrivals_s: [4, 5], total: 3 }), ...watch });
    expect(ends(run([archer], [bugs], { time_limit_s: 6 }))).toEqual([
      [1, "projectile_arrival"],
      [2, "ability_window"],
      [3, "target_switch"],
      [4, "swarm_change"],
      [5, "death"],
      [6, "objective_hit"],
    ]);
  });

  it("describe the lowest engaged id's attack, and sum the enemy's swarms", () => {
    const bugs = unit({ def: 200, eva: 0.5 }, swarm({ N0: 3, M: 2 }), { count: 2 });
    expect(run([unit({ atk: 100 }), unit({ atk: 7 })], [bugs]).windows[0].constants_snapshot).toEqual({
      player: { ATK: 100, DEF_eff: expect.closeTo(138.629), m: expect.closeTo(0.419), F_hit: 0.5 },
      enemy: { ATK: 0, DEF_eff: 0, m: 0, F_hit: 1 },
      swarm: { N: 6, M: 4, k_engage: 4 },
    });
  });
});

describe("projectiles", () => {
  const archer = (card?) => unit({ atk: 100, range_m: 20, projectile_speed: 10 }, card);

  it("are lost on a target that has died", () => {
    const { result } = run([archer()], [unit({}, {}, { count: 2 })]);
    expect(result.units.map((each) => each.t_death_s)).toEqual([null, 12, 24]);
  });

  it("use the values in force when they land", () => {
    expect(run([archer(once([effect("self", "attack.atk", "mul", 2, 0, 3)]))], [unit()]).result.t_decide_s).toBe(11);
  });

  it("of an area attack land on whoever is there", () => {
    expect(run([archer(AREA)], [unit({ hp_max: 100 }), unit()]).result.t_decide_s).toBe(13);
  });
});

describe("swarms", () => {
  it("number arrivals after everyone, in entry order", () => {
    const bugs = unit({}, swarm({ N0: 1, M: 1, arrivals_s: [1] }));
    const { units } = run([bugs], [bugs, unit()], { time_limit_s: 2 }).result;
    expect(units.map((each) => each.entity_uid.at(-1)).join("")).toBe("01201");
  });

  it("share an area attack among the engaged, each after its own resist", () => {
    const enemies = [unit({ resist: { physical: 0.5 } }), unit({}, swarm({ N0: 3, M: 1 }))];
    const battle = run([unit({ atk: 100 }, AREA)], enemies, { time_limit_s: 4 });
    expect(hp(battle)).toEqual([1000, 900, 800, 1000, 1000]);
    const hit = battle.log.find((row) => row.event_type === "hit");
    expect(hit.payload).toMatchObject({
      post_hit: { DPS_final: 50 },
      aoe: { k_engage: 2, d_per: 25, d_aoe_total: 75 },
    });
  });

  it("freeze the members that a gate sends back", () => {
    const spell = once([effect("self", "stats.def", "mul", 1)], { cost: { mana: 50 } });
    const bugs = unit({ mana: { mc: 50, mr: 1 } }, { ...swarm({ N0: 2, M: 2 }), ...spell });
    const time_gates = [{ t: 2, apply: [{ target: "all_enemies", affects: "swarm.M", op: "mul", value: 0.1 }] }];
    const battle = run([unit({ atk: 100 }, AREA)], [bugs], { time_limit_s: 4, environment: { time_gates } });
    expect(battle.result.units.slice(1)).toMatchObject([
      { hp: 700, mana: 4 },
      { hp: 900, mana: 2 },
    ]);
    expect(ends(battle)[0]).toEqual([2, "swarm_change"]);
  });

  it("let a member that a cast brings in cast at that instant", () => {
    const bugs = unit({}, { ...swarm({ N0: 3, M: 1 }), ...once([effect("allies", "swarm.M", "add", 1, 0, 99)]) });
    const battle = run([unit()], [bugs], { time_limit_s: 1 });
    expect(notes(battle, "cast").map((row) => [row.t_s, row.actor.run_entity_id])).toEqual([
      [0, 2],
      [0, 3],
      [0, 4],
    ]);
    expect(battle.windows).toHaveLength(1);
  });
});

it("applies the environment: an unreduced DoT, a gate from its time, a zone by distance", () => {
  const environment = {
    global_dot: { type: "percent", dps: 0.01, start_s: 1, duration_s: 2, target: "player" },
    time_gates: [{ t: 2, apply: [{ target: "all", op: "mitigate", value: 0.5 }] }],
    zone: { radius_m: 5, penalty: { target: "player", affects: "ATK", op: "set", value: 10 } },
  };
  const players = [5, 6].map((distance_m) => unit({ atk: 90, mitigation_passive: 1 }, {}, { distance_m }));
  const battle = run(players, [unit()], { time_limit_s: 4, environment });
  expect(hp(battle)).toEqual([980, 980, 700]);
  const rows = battle.log
    .filter((row) => row.payload.source)
    .map((row) => `${row.t_s} ${row.event_type} ${row.payload.source}`);
  expect(rows).toEqual(["0 apply zone", "1 apply global_dot", "2 apply time_gate", "3 expire global_dot"]);
});

describe("hit by hit", () => {
  const hits = ({ log }) => log.filter((row) => row.payload.ledger && row.actor.side === "player");

  it("lands whole hits through the cap, from one interval after the shots could land", () => {
    const battle = run(
      [unit({ atk: 400, HPS: 2, range_m: 1, projectile_speed: 4 })],
      [unit({ hp_max: 500 }, { cap: CAP })],
      { t0_s: 10 },
    );
    expect(battle.result).toMatchObject({ method: "hits", t_decide_s: 11.75, window_count: 2 });
    expect(
      hits(battle).map(({ payload: { ledger } }) => [ledger.t_s, ledger.recentSample, round(ledger.appliedDamage)]),
    ).toEqual([
      [10.75, 0, 200],
      [11.25, 200, 192.820323],
      [11.75, 400, 155.707814],
    ]);
    expect(battle.result.units[1].cap_figures).toMatchObject({
      rawDamage: 600,
      timeToKillS: 11.75,
      timeAboveThresholdS: 0.5,
    });
  });

  it("gives a hit on an effect's edge the values in force from then on", () => {
    const battle = run(
      [unit({ atk: 100 }, once([effect("self", "attack.atk", "mul", 2, 2, 2)]))],
      [unit()],
      { time_limit_s: 4 },
      { method: "hits" },
    );
    expect(hits(battle).map((row) => row.payload.damage)).toEqual([100, 200, 200, 100]);
  });

  it("lets two who fell each other at one moment draw", () => {
    expect(run([unit({ atk: 300 })], [unit({ atk: 300 })], {}, { method: "hits" }).result).toMatchObject({
      state: "draw",
      t_decide_s: 4,
    });
  });

  it("cuts a window at a hit that starts an emergency rule", () => {
    const panic = {
      behavior: { emergency_rules: [{ condition: { self_hp_lte_pct: 0.55 }, action: { retreat: true } }] },
    };
    expect(ends(run([unit({ atk: 100 })], [unit({}, { ...panic, cap: CAP })]))).toEqual([
      [5, "target_switch"],
      [10, "objective_hit"],
    ]);
  });
});

describe("limits", () => {
  const long = { time_limit_s: 3600 };
  const busy = (cooldown_s) =>
    unit({}, { abilities: [ability([effect("self", "stats.def", "add", 1, 0.01, 0.02)], { cooldown_s })] });

  it.each([
    ["200,000 windows", [busy(0.05)], [unit()], { log: false }],
    ["50,000 units", [unit()], [unit({}, swarm({ N0: 1, M: 1, lambda: 100 }))], { log: false }],
    [
      "2,000,000 hits",
      [unit({ HPS: 1e6, range_m: 1, projectile_speed: 1, atk: 1e9 })],
      [unit({}, {}, { count: 4 })],
      { method: "hits", log: false },
    ],
  ])("stop a run at %s", (limit, player, enemy, options) => {
    expect(() => run(player, enemy, long, options)).toThrow(limit);
  });

  it("stop a log at its limit, which binds no run without one", () => {
    // The real limit takes a gigabyte to reach.
    const limit = vi.spyOn(RUN_LIMITS, "log_rows", "get").mockReturnValue(1000);
    onTestFinished(() => limit.mockRestore());
    expect(() => run([busy(1)], [unit()])).toThrow("log rows");
    expect(run([busy(1)], [unit()], {}, { log: false }).result.state).toBe("draw");
  });

  it("let the caller watch and cancel a long run", () => {
    const shares = [];
    const onProgress = (share) => {
      if (shares.push(share) === 3) throw new Error("cancelled");
    };
    expect(() => run([busy(1)], [unit()], long, { onProgress })).toThrow("cancelled");
    expect(shares.map((share) => share.toFixed(2))).toEqual(["0.05", "0.09", "0.14"]);
  });

  it.each([1e-300, 1e-9, 1e9])("give only finite numbers with K and health of %d", (extreme) => {
    const giant = unit({
      hp_max: extreme,
      atk: 1e9,
      rate: 1e9,
      def: 1e9,
      regen_hps: extreme,
      range_m: 1e9,
      projectile_speed: 0,
    });
    const battle = run([giant], [giant], { K: extreme });
    JSON.stringify(
      battle,
      (key, value) => (typeof value === "number" && expect(Number.isFinite(value), key).toBe(true), value),
    );
    expect(battle.result.state).toBe("draw");
  });
});
