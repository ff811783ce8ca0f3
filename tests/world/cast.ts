import { fighterCard } from "../support/play.ts";

// Cards of the tests' own, with round numbers: with no defence, a hit of factor 1 deals the attacker's ATK.

export const TEXT = { ar: "اسم", en: "Name" };
const named = (name) => ({ ar: name, en: name });
const QUICK = { windup_s: 0.1, active_s: 0.05, recovery_s: 0.2, animation: "slash" };
const CONE = { kind: "cone", reach_m: 3, min_dot: 0.3 };

const ability = (id, effect, more = {}) => ({
  id,
  name: TEXT,
  cooldown_s: 5,
  cost: { mana: 30 },
  effects: [{ target: "self", affects: "stats.aim", op: "add", value: 0, window: { duration_s: 4 }, ...effect }],
  ...more,
});

export const HERO = fighterCard(
  "hero",
  { hp_max: 10000, atk: 100, def: 0, range_m: 3, mana: { mc: 70, mr: 1 } },
  {
    body: { speed_mps: 5, jump_mps: 8, turn_dps: 1440 },
    kit: {
      chain: ["one", "two", "three"],
      chain_window_s: 0.5,
      jump_strike: "plunge",
      dodge: "roll",
      skills: ["whirl", "bolt", "cry", "circle", "dash"],
    },
    abilities: [
      ability("whirl"),
      ability("cry", {}, { taunt: true }),
      ability("circle", { target: "allies", affects: "stats.regen_hps", value: 60 }),
    ],
    moves: [
      { ...QUICK, id: "one", name: named("Sword"), shape: CONE },
      { ...QUICK, id: "two", name: named("Sword"), shape: CONE, factor: 1.1 },
      { ...QUICK, id: "three", name: named("Sword"), shape: CONE, factor: 1.5, stagger_s: 1 },
      { ...QUICK, id: "plunge", shape: { kind: "circle", radius_m: 2.5 }, factor: 2, plunge_mps: 20 },
      { ...QUICK, id: "roll", windup_s: 0, active_s: 0.3, dash_m: 4, safe_s: 0.35, cooldown_s: 1 },
      {
        ...QUICK,
        id: "whirl",
        name: named("Whirlwind"),
        ability: "whirl",
        shape: { kind: "circle", radius_m: 3 },
        knockback_m: 3,
        unblockable: true,
      },
      { ...QUICK, id: "bolt", shape: { kind: "bolt", length_m: 12, width_m: 0.6 }, active_s: 0.5 },
      {
        ...QUICK,
        id: "cry",
        ability: "cry",
        shape: { kind: "circle", radius_m: 6 },
        factor: 0,
        stagger_s: 1.5,
        unblockable: true,
      },
      { ...QUICK, id: "circle", ability: "circle", field_m: 2 },
      {
        ...QUICK,
        id: "dash",
        shape: { kind: "line", length_m: 6, width_m: 1.5 },
        active_s: 0.2,
        dash_m: 6,
        safe_s: 0.35,
      },
    ],
  },
);

/** Stands, and does nothing. */
export const post = (id = "post", stats = {}, more = {}) =>
  fighterCard(id, { hp_max: 1e6, atk: 0, def: 0, ...stats }, more);

export const swordsman = (id = "swordsman", stats = {}, more = {}) =>
  fighterCard(
    id,
    { hp_max: 300, atk: 100, def: 0, range_m: 1.8, ...stats },
    {
      body: { speed_mps: 3.5 },
      ai: { rest_s: 1, notice_m: 4, leash_m: 8 },
      moves: [
        {
          id: "cut",
          shape: { ...CONE, reach_m: 2.4 },
          windup_s: 0.5,
          active_s: 0.1,
          recovery_s: 0.4,
          use_m: { min: 0, max: 2 },
          animation: "slash",
        },
      ],
      ...more,
    },
  );

export const archer = (more = {}) =>
  fighterCard(
    "archer",
    { hp_max: 300, atk: 100, def: 0, range_m: 12 },
    {
      style: "ranged",
      body: { speed_mps: 3.5 },
      ai: { rest_s: 1.5, keep_m: 6 },
      moves: [
        {
          id: "arrow",
          shape: { kind: "bolt", length_m: 14, width_m: 0.4 },
          windup_s: 0.6,
          active_s: 0.7,
          recovery_s: 0,
          factor: 1,
          max_targets: 1,
          use_m: { min: 0, max: 12 },
          animation: "shoot",
        },
      ],
      ...more,
    },
  );

export const box = (x, z, width_m, depth_m, height_m = 3) => ({
  kind: "pillar",
  at: { x, z },
  width_m,
  depth_m,
  height_m,
});

/** A command on the first step only. */
export const first = (command) => {
  let given = false;
  return () => (given ? {} : ((given = true), command));
};
