/** A job for the `castle-war` command that grows in step with one number. */
export interface ScalingCase {
  /** The smaller of the two sizes that are measured. */
  size: number;
  input: (size: number) => object;
  /** The input comes on stdin. Left out, they ask for one battle's result alone. */
  args?: (size: number) => string[];
}

const name = { ar: "قياس", en: "Bench" };
const CAP = { threshold: 100, window_s: 3, exponent: 0.5, floor: 0.2 };

function times<T>(length: number, make: (index: number, share: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index, index / length));
}

function card(id: string, stats: object = {}, rest: object = {}): object {
  return { id, type: "monster", name, stats: { hp_max: 1e9, atk: 10, def: 10, ...stats }, ...rest };
}

function effect(rest: object = {}): object {
  return { target: "self", affects: "stats.def", op: "add", value: 0.1, window: { duration_s: 5 }, ...rest };
}

function ability(cooldown_s: number, effects: object[], rest: object = {}): object {
  return { name, cooldown_s, effects, ...rest };
}

interface Duel {
  stats?: object;
  attacker?: object;
  count?: number;
  defender?: object;
  config?: object;
}

/** By default, a minute in which nobody falls. */
function battle({ stats, attacker, count = 1, defender, config }: Duel = {}): object {
  return {
    config: { K: 200, objective: "clear_all", time_limit_s: 60, ...config },
    entities: [card("attacker", stats, attacker), card("defender", {}, defender)],
    sides: { player: [{ entity_uid: "attacker", count }], enemy: [{ entity_uid: "defender" }] },
  };
}

function longFight(hits: number, defender: object = {}): object {
  return { ...battle({ stats: { HPS: hits / 3600 - 1 }, defender, config: { time_limit_s: 3600 } }), method: "hits" };
}

/** What the command costs with next to nothing to do. */
export const IDLE: ScalingCase = { size: 1, input: () => battle() };

export const SCALING_CASES: Record<string, ScalingCase> = {
  "abilities, each on a cooldown of its own": {
    size: 250,
    input: (size) =>
      battle({
        attacker: { abilities: times(size, (_, share) => ability(2 + share * 1.01, [effect({ value: share })])) },
      }),
  },
  "effects of one ability, starting in turn": {
    size: 150,
    input: (size) => {
      const effects = times(size, (_, share) => effect({ window: { start_s: share, duration_s: 5 } }));
      return battle({ attacker: { abilities: [ability(1, effects)] } });
    },
  },
  "taunts in force": {
    size: 4000,
    input: (size) => {
      const taunt = ability(0.05, [effect({ window: { duration_s: size / 20 } })], { taunt: true });
      return battle({ attacker: { abilities: [taunt] }, config: { time_limit_s: size / 10 } });
    },
  },
  "time gates": {
    size: 4000,
    input: (size) => {
      const apply = [{ target: "all", affects: "stats.def", op: "add", value: 0.1 }];
      return battle({ config: { environment: { time_gates: times(size, (_, share) => ({ t: 50 * share, apply })) } } });
    },
  },
  "fighters who buff an ally and their side": {
    size: 1000,
    input: (count) => {
      const abilities = [ability(3, [effect({ target: "ally" }), effect({ target: "allies" })])];
      return battle({ count, attacker: { abilities } });
    },
  },
  "fighters who fall at once": {
    size: 2400,
    input: (count) => {
      const environment = { global_dot: { type: "percent", dps: 1, target: "player" } };
      return battle({ count, attacker: { abilities: [ability(3, [effect()])] }, config: { environment } });
    },
  },
  "fighters with a window each on one cap": {
    size: 1000,
    input: (count) => battle({ count, defender: { cap: { ...CAP, shared: false } } }),
  },
  hits: { size: 475_000, input: (hits) => longFight(hits) },
  "hits on a cap": { size: 475_000, input: (hits) => longFight(hits, { cap: CAP }) },
  "phases, with 50 hits for each": {
    size: 2000,
    input: (size) => {
      const phases = times(size, (_, share) => ({ below_hp: 1 - share, moves: ["swing"], rest_s: 1 }));
      return longFight(50 * size, { cap: CAP, phases });
    },
  },
  "a hit list with an attacker for each hit": {
    size: 5000,
    args: () => ["hits", "-"],
    input: (size) => ({
      cap: { ...CAP, shared: false },
      hp: 1e9,
      hits: times(size, (index, share) => ({ hitId: `h${index}`, sourceId: `s${index}`, t_s: share, rawDamage: 150 })),
    }),
  },
  "points of a sweep": {
    size: 2500,
    args: (size) => ["sweep", "-", "--vary", `config.K=1:${size}:1`],
    input: () => battle(),
  },
};
