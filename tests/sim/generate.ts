import { TARGET_RULES } from "../../src/data/schemas/card.ts";
import { DAMAGE_TYPES, STAT_PATHS } from "../../src/data/schemas/effect.ts";
import { fight, name, unit } from "./support.ts";

/** A scenario that may use any feature. Even seeds draw round numbers, so that many things happen at one instant. */
export function generated(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const whole = (min, max) => min + Math.floor(random() * (max - min + 1));
  const number = (min, max) => +(min + (max - min) * (seed % 2 ? random() : whole(0, 4) / 4)).toFixed(3);
  const oneOf = (...values) => values[whole(0, values.length - 1)];
  const maybe = (chance, make) => (random() < chance ? make() : undefined);
  const some = (min, max, make) => Array.from({ length: whole(min, max) }, make);

  const change = (paths, ops) => {
    const [affects, op] = [oneOf(...paths), oneOf("set", "add", "mul", "add", "mul", ...ops)];
    if (op === "mitigate" || op === "penetrate_def") return { op, value: number(0, 0.8) };
    const scale = /atk|def/.test(affects) ? 300 : /regen/.test(affects) ? 120 : affects === "swarm.M" ? 4 : 0.8;
    return { affects, op, value: op === "mul" ? number(0, 2) : number(op === "add" ? -scale / 2 : 0, scale * 1.5) };
  };
  const effect = () => {
    const target = oneOf("self", "enemy", "ally", "area", "allies");
    const wide = target === "area" || target === "allies" ? ["swarm.M", "swarm.M", "swarm.M"] : [];
    const paths = [...STAT_PATHS, "attack.atk", "attack.atk", "stats.regen_hps", ...wide];
    const window = { start_s: maybe(0.4, () => number(0, 4)), duration_s: number(1, 9) };
    return { target, ...change(paths, ["mitigate", "penetrate_def"]), window };
  };
  const ability = () => ({
    name,
    cooldown_s: number(1, 9),
    cost: { mana: maybe(0.5, () => number(0, 40)), stamina: maybe(0.3, () => number(0, 20)) },
    effects: some(1, 3, effect),
    taunt: random() < 0.2,
  });
  const tests = [
    () => ({ self_hp_lte_pct: number(0.1, 0.5) }),
    () => ({ self_hp_gt_pct: number(0.6, 1) }),
    () => ({ enemy_count_gte: whole(1, 4) }),
    () => ({ enemy_count_lt: whole(1, 4) }),
    () => ({ time_lt_s: number(0, 20) }),
    () => ({ time_gte_s: number(0, 20) }),
  ];
  const emergency = () => {
    const condition = oneOf(...tests);
    const until = maybe(0.8, () => oneOf(...tests.filter((test) => test !== condition))());
    return {
      condition: condition(),
      until,
      action: { target_rule: maybe(0.8, () => oneOf(...TARGET_RULES)), retreat: true },
    };
  };
  const swarm = () => ({
    enabled: true,
    N0: whole(0, 4),
    M: whole(1, 4),
    total: maybe(0.7, () => whole(4, 10)),
    ...oneOf(
      { lambda: number(0, 1) },
      { lambda: [0, 6, 12].map((from) => ({ from_s: from + number(0, 4), rate: number(0, 1) })) },
      { arrivals_s: [0, 5, 10].map((from) => from + number(0, 4)) },
    ),
  });
  const fighter = (boss) => {
    const swarming = boss ? undefined : maybe(0.35, swarm);
    const stats = {
      hp_max: swarming ? number(200, 1000) : number(1000, 5000),
      atk: number(0, swarming ? 120 : 400),
      def: oneOf(0, number(0, 200)),
      aim: maybe(0.4, () => number(0.6, 1)),
      eva: maybe(0.4, () => number(0, 0.4)),
      rate: maybe(0.4, () => number(0.5, 1.5)),
      HPS: number(0.5, 2.5),
      range_m: number(0, 20),
      projectile_speed: maybe(0.4, () => number(5, 25)),
      damage_type: oneOf(...DAMAGE_TYPES),
      resist: { [oneOf(...DAMAGE_TYPES)]: number(0, 0.4) },
      mitigation_passive: maybe(0.3, () => number(0, 0.2)),
      regen_hps: maybe(0.4, () => number(0, 80)),
      mana: { mc: number(0, 80), mr: number(0, 8) },
      stamina: { sc: number(0, 40), sr: number(0, 4) },
    };
    const behavior = { target_rule: oneOf(...TARGET_RULES), emergency_rules: some(0, 2, emergency) };
    const card = {
      style: oneOf("melee", "ranged", "caster", "support"),
      behavior,
      abilities: some(0, 3, ability),
      swarm: swarming,
    };
    const strategy = maybe(0.3, () => oneOf(...TARGET_RULES));
    return unit(stats, card, { count: oneOf(1, 1, 2), distance_m: oneOf(0, 0, 3, 8), strategy, boss });
  };

  const side = () => oneOf("player", "all_enemies", "all");
  const objective = oneOf("kill_boss", "survive_T", "clear_all");
  const dot = () => ({
    ...oneOf({ type: "flat", dps: number(0, 60) }, { type: "percent", dps: number(0, 0.04) }),
    target: side(),
  });
  const gate = () => ({
    t: number(0, 20),
    apply: some(1, 2, () => ({
      target: side(),
      ...change([...STAT_PATHS, ...Array(6).fill("swarm.M")], ["mitigate"]),
    })),
  });
  const environment = {
    global_dot: maybe(0.3, () => ({ ...dot(), start_s: number(0, 8), duration_s: number(2, 22) })),
    time_gates: some(0, 2, gate),
    zone: maybe(0.3, () => ({
      radius_m: oneOf(0, 3, 5),
      penalty: { target: side(), ...change(STAT_PATHS, ["mitigate"]) },
    })),
  };
  return fight(
    some(1, 3, () => fighter(random() < 0.1)),
    some(1, 3, (_, index) => fighter(index === 0 && objective === "kill_boss")),
    {
      objective,
      T_s: objective === "survive_T" ? number(10, 30) : undefined,
      time_limit_s: number(30, 70),
      t0_s: oneOf(0, 0, 100),
      environment,
    },
  );
}
