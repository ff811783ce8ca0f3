import { Neighbours } from "./fighters/neighbours.ts";
import { createPhysics } from "./fighters/physics.ts";
import { spawnHero } from "./fighters/spawning.ts";
import { raiseStructures } from "./fighters/structures.ts";
import { rulesetOf } from "./rulesets/rulesets.ts";
import type { Setup, WorldState } from "./state.ts";
import { newTriggerStates } from "./triggers/state.ts";
import type { World } from "./world.ts";

/** The hero that a world starts with gets this id. */
export const FIRST_FIGHTER_ID = 1;

export function createWorld(setup: Setup): World {
  const { encounter, bundle } = setup;
  const braziers = bundle.rules.flatMap((rule) =>
    rule.kind === "braziers"
      ? rule.braziers.map(({ at, lit }) => ({ ...at, radiusM: rule.light_m, lit, changedTick: 0 }))
      : [],
  );
  const state: WorldState = {
    tick: 0,
    status: "running",
    endedTick: null,
    winner: null,
    startTick: 0,
    heroesJoined: {},
    region: null,
    random: setup.seed,
    nextId: FIRST_FIGHTER_ID,
    coins: setup.mode.coins?.start ?? 0,
    clockS: 0,
    fighters: [],
    fallenStructures: [],
    attacks: [],
    effects: [],
    lights: [],
    gateLit: false,
    gate: "far",
    fields: [],
    braziers,
    curseM: 0,
    triggers: newTriggerStates(setup),
    pendingActions: [],
    flags: [],
    zones: [],
    statuses: [],
    swarms: [],
    wave: 0,
    waveTick: 0,
    nextWaveTick: null,
    offer: null,
    upgrades: [],
    tally: { dealtBy: [], dealtTo: [], takenFrom: [], kills: 0 },
  };
  const world = worldOn(setup, state);
  if (setup.heroId !== null) spawnHero(world, setup.heroCard, setup.skills, { at: encounter.hero_at, side: "player" });
  rulesetOf(setup).start(world);
  raiseStructures(world);
  return world;
}

/** A world that goes on from a state. */
export function worldOn(setup: Setup, state: WorldState): World {
  return { setup, state, physics: createPhysics(setup), neighbours: new Neighbours(state), events: [] };
}
