import { need } from "../data/lookup.ts";
import { giveHeadStart } from "./rulesets/head-start.ts";
import { Neighbours } from "./fighters/neighbours.ts";
import { createPhysics } from "./fighters/physics.ts";
import { newFighter, placeSpawn, spawnFighter } from "./fighters/spawning.ts";
import { raiseStructures } from "./fighters/structures.ts";
import { levelWith } from "./level/level.ts";
import { onFloor } from "./level/surface.ts";
import type { Setup, WorldState } from "./state.ts";
import type { World } from "./world.ts";

export function createWorld(setup: Setup): World {
  const { encounter, bundle, cards } = setup;
  const braziers = bundle.rules.flatMap((rule) =>
    rule.kind === "braziers"
      ? rule.braziers.map(({ at, lit }) => ({ ...at, radiusM: rule.light_m, lit, changedTick: 0 }))
      : [],
  );
  const heroAt = onFloor(levelWith(setup.level), encounter.hero_at);
  const hero = newFighter(setup, 1, 0, setup.heroCard, { at: heroAt, side: "player", role: "hero" });
  const state: WorldState = {
    tick: 0,
    status: "running",
    endedTick: null,
    random: setup.seed,
    nextId: 2,
    coins: setup.mode.coins?.start ?? 0,
    clockS: 0,
    fighters: [{ ...hero, skills: setup.skills }],
    fallenStructures: [],
    attacks: [],
    effects: [],
    lights: [],
    gateLit: false,
    gate: "far",
    fields: [],
    braziers,
    curseM: 0,
    swarms: [],
    wave: 0,
    waveTick: 0,
    nextWaveTick: null,
    offer: null,
    upgrades: [],
    tally: { dealtBy: [], dealtTo: [], takenFrom: [], kills: 0 },
  };
  const world: World = { setup, state, physics: createPhysics(setup), neighbours: new Neighbours(state), events: [] };
  for (const spawn of encounter.enemies) placeSpawn(world, spawn, "enemy");
  for (const spawn of encounter.allies) placeSpawn(world, spawn, "player");
  for (const { card, at, side, role } of bundle.roster)
    if (at) spawnFighter(world, need(cards, card), { at, side, role });
  raiseStructures(world);
  if (setup.headStart) giveHeadStart(world, setup.headStart);
  return world;
}
