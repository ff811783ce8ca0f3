import { fullReserves } from "../combat/abilities.ts";
import { newCoreState } from "../combat/core.ts";
import { newDefender } from "../combat/hit.ts";
import { need } from "../data/lookup.ts";
import type { Card } from "../data/schemas/card.ts";
import type { Spawn } from "../data/schemas/mode.ts";
import { direction, NORTH } from "./ground.ts";
import { createPhysics } from "./physics.ts";
import type { Fighter, Setup, Side, WorldState } from "./state.ts";
import { toSteps } from "./time.ts";
import type { World } from "./world.ts";

type Placing = Omit<Spawn, "card"> & { side: Side; role: string };

function newFighter(setup: Setup, id: number, card: Card, { at, side, role, tint, sway }: Placing): Fighter {
  if (!card.body) throw new Error(`The card "${card.id}" has no body to stand in the arena with`);
  const facing = side === "player" ? NORTH : direction(at, setup.encounter.hero_at);
  return {
    ...newDefender(card.stats.hp_max, card.cap ?? null),
    ...fullReserves(card),
    id,
    side,
    role,
    card,
    body: card.body,
    tint: tint ?? null,
    sway: sway ?? null,
    x: at.x,
    y: 0,
    z: at.z,
    vx: 0,
    vy: 0,
    vz: 0,
    faceX: facing.x,
    faceZ: facing.z,
    grounded: true,
    jumpsUntilTick: 1,
    knock: null,
    action: null,
    targetId: null,
    restsUntilTick: toSteps(setup.bundle.pacing.opening_calm_s),
    moveReadyTicks: {},
    safeUntilTick: 0,
    criticalMeter: 0,
    core: newCoreState(),
    phase: 0,
    owedMove: null,
    shroud: 0,
  };
}

export function createWorld(setup: Setup): World {
  const { encounter, bundle, cards } = setup;
  const fighters: WorldState["fighters"] = [
    newFighter(setup, 1, setup.heroCard, { at: encounter.hero_at, side: "player", role: "hero" }),
  ];
  for (const spawn of encounter.enemies) {
    const card = need(cards, spawn.card);
    const role = card.tags.includes("boss") ? "boss" : "enemy";
    fighters.push(newFighter(setup, fighters.length + 1, card, { ...spawn, side: "enemy", role }));
  }
  for (const member of bundle.roster) {
    fighters.push(newFighter(setup, fighters.length + 1, need(cards, member.card), member));
  }
  const state: WorldState = {
    tick: 0,
    status: "running",
    endedTick: null,
    random: setup.seed,
    nextId: fighters.length + 1,
    coins: setup.mode.coins?.start ?? 0,
    fighters,
    attacks: [],
    effects: [],
    lights: [],
    gateLit: false,
    gate: "far",
    strikeWantedUntilTick: 0,
    jumpWantedUntilTick: 0,
  };
  return { setup, state, physics: createPhysics(setup), events: [] };
}
