import { fullReserves } from "../../combat/abilities.ts";
import { newCoreState } from "../../combat/core.ts";
import { withoutEffectsOf } from "../../combat/effects.ts";
import { emergenciesOf } from "../../combat/emergency.ts";
import { clamp, cos, sin } from "../../combat/exact-math.ts";
import { newDefender } from "../../combat/hit.ts";
import { engagedLimit, startArrivals, takeArrival } from "../../combat/swarm.ts";
import { traitsOf } from "../../combat/targeting.ts";
import { BOSS_TAG } from "../../data/fielded-cards.ts";
import { need } from "../../data/lookup.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Spawn } from "../../data/schemas/encounter.ts";
import type { Position, Position3 } from "../../data/schemas/fields.ts";
import type { Move } from "../../data/schemas/move.ts";
import { Level, levelOf } from "../level/level.ts";
import { onFloor, STEP_M } from "../level/surface.ts";
import { sweep, type Cylinder } from "../level/sweep.ts";
import { standingPlaceNear } from "../navigation/paths.ts";
import type { Fighter, Setup, Side, SwarmState } from "../state.ts";
import { toSeconds, toSteps } from "../time.ts";
import { direction, NORTH } from "../vectors.ts";
import type { World } from "../world.ts";
import { sideModifiers } from "./stats.ts";

/** With this turn between one and the next, a cluster is evenly dense at any size. */
const GOLDEN_ANGLE = 2.399963229728653;
const LIES_STEPS = toSteps(3);
/** No wave, swarm or summons brings more while this many are on the field. */
const MAX_FIGHTERS = 400;
const HAZARD_CALM_SHARE = 1 / 3;

interface Placing extends Pick<Spawn, "at" | "tint" | "sway" | "patrol" | "stands_fast"> {
  readonly side: Side;
  readonly role?: string;
  readonly swarm?: number;
  readonly structure?: string;
}

/** Flankers and those who shoot by the braziers are their bundle's hazard, so they act while the others are still calm. */
function isFirstHazard({ bundle }: Setup, { role }: Placing): boolean {
  const [rule] = bundle.rules;
  if (rule) return rule.kind === "braziers" && rule.role === role;
  return (
    role !== undefined &&
    (bundle.triggers[0]?.then.some((each) => each.kind === "spawn" && each.role === role) ?? false)
  );
}

export function newFighter(
  setup: Setup,
  id: number,
  tick: number,
  card: Card,
  placing: Placing & { at: Position3 },
): Fighter {
  if (!card.body) throw new Error(`The card "${card.id}" has no body to stand in a level with`);
  const { at, side, patrol } = placing;
  const boss = side === "enemy" && card.tags.includes(BOSS_TAG);
  const facing = side === "player" ? NORTH : direction(at, patrol?.[0] ?? setup.encounter.hero_at);
  const calmUntil = Math.max(
    toSteps(setup.bundle.pacing.opening_calm_s * (isFirstHazard(setup, placing) ? HAZARD_CALM_SHARE : 1)),
    tick > 0 ? tick + toSteps(setup.tuning.arrival_s) : 0,
  );
  return {
    id,
    side,
    role: placing.role ?? (boss ? "boss" : side === "player" ? "ally" : "enemy"),
    boss,
    traits: traitsOf(card, boss),
    bornTick: tick,
    diedTick: null,
    swarm: placing.swarm ?? null,
    structure: placing.structure ?? null,
    card,
    body: placing.stands_fast ? { ...card.body, speed_mps: 0 } : card.body,
    tint: placing.tint ?? null,
    sway: placing.sway ?? null,
    x: at.x,
    y: at.y,
    z: at.z,
    vx: 0,
    vy: 0,
    vz: 0,
    faceX: facing.x,
    faceZ: facing.z,
    grounded: true,
    climbing: false,
    jumpsUntilTick: tick + 1,
    knock: null,
    action: null,
    targetId: null,
    aiState: patrol ? (patrol.length > 0 ? "patrol" : "idle") : "chase",
    patrol: patrol ? [at, ...patrol] : [],
    patrolIndex: 0,
    waypoint: null,
    lastHurtTick: null,
    staggeredUntilTick: 0,
    taunts: [],
    emergencies: emergenciesOf(card),
    plainDueS: null,
    healed: 0,
    needsLight: false,
    lit: true,
    restsUntilTick: calmUntil,
    moveReadyTicks: {},
    safeUntilTick: 0,
    criticalMeter: 0,
    core: newCoreState(),
    phase: 0,
    owedMove: null,
    shroud: 0,
    slow: 0,
    skills: [],
    bufferedInput: null,
    jumpWantedUntilTick: 0,
    chain: { next: 0, untilTick: 0 },
    // Last: after a leading spread V8 gives each fighter a shape of its own, and a crowd's step is several times slower.
    ...newDefender(card.stats.hp_max, card.cap ?? null),
    ...fullReserves(card),
  };
}

/** The nth place of a cluster, as far out as a walk from its centre gets. The first is the centre. */
function clusterPlace(level: Level, written: Position, body: Cylinder, nth: number): Position3 {
  const limitM = level.halfM - body.radius_m;
  const inside = { ...written, x: clamp(written.x, -limitM, limitM), z: clamp(written.z, -limitM, limitM) };
  const centre = standingPlaceNear(level, inside, body);
  if (nth === 0) return centre;
  const awayM = 1.25 * body.radius_m * Math.sqrt(nth + 1.5);
  const [dx, dz] = [awayM * cos(nth * GOLDEN_ANGLE), awayM * sin(nth * GOLDEN_ANGLE)];
  return sweep(level, { ...centre, grounded: true }, dx, dz, body, STEP_M);
}

/** Undefined when the field is full. */
export function spawnFighter(world: World, card: Card, placing: Placing, nth = 0): Fighter | undefined {
  const { setup, state, events } = world;
  if (state.fighters.length >= MAX_FIGHTERS) return undefined;
  const level = levelOf(world);
  const { body } = card;
  const at =
    placing.side === "neutral" || !body ? onFloor(level, placing.at) : clusterPlace(level, placing.at, body, nth);
  const fighter = newFighter(setup, state.nextId++, state.tick, card, { ...placing, at });
  state.fighters.push(fighter);
  events.push({ type: "spawn", fighter });
  return fighter;
}

/** Brings a hero into a world, as the `nth` of those who arrive at one place. */
export function spawnHero(
  world: World,
  card: Card,
  skills: readonly Move[],
  placing: Omit<Placing, "role">,
  nth = 0,
): Fighter {
  const hero = spawnFighter(world, card, { ...placing, role: "hero" }, nth);
  if (!hero) throw new Error("The world is full");
  const { heroesJoined } = world.state;
  hero.skills = skills;
  heroesJoined[hero.side] = (heroesJoined[hero.side] ?? 0) + 1;
  return hero;
}

/** Lets in those who wait, as far as the swarm's `M` allows. */
function fillSwarm(world: World, swarm: SwarmState, index: number): void {
  const card = need(world.setup.cards, swarm.spawn.card);
  if (!card.swarm) return;
  while (takeArrival(swarm.arrivals, card.swarm, toSeconds(world.state.tick - swarm.startTick))) swarm.waiting++;
  if (swarm.waiting === 0) return;
  const engaged = world.state.fighters.filter((fighter) => fighter.swarm === index && fighter.hp > 0).length;
  const room = Math.min(swarm.waiting, engagedLimit(card.swarm, sideModifiers(world, swarm.side)) - engaged);
  for (let nth = 0; nth < room; nth++) {
    swarm.waiting--;
    spawnFighter(world, card, { ...swarm.spawn, side: swarm.side, swarm: index }, nth);
  }
}

export function placeSpawn(world: World, spawn: Spawn, side: Side): void {
  const { swarms, tick } = world.state;
  const card = need(world.setup.cards, spawn.card);
  for (let nth = 0; nth < spawn.count; nth++) {
    if (!card.swarm?.enabled) {
      spawnFighter(world, card, { ...spawn, side }, nth);
      continue;
    }
    const swarm = { spawn, side, startTick: tick, arrivals: startArrivals(card.swarm), waiting: card.swarm.N0 };
    fillSwarm(world, swarm, swarms.push(swarm) - 1);
  }
}

export function feedSwarms(world: World): void {
  if (world.state.status === "running") world.state.swarms.forEach((swarm, index) => fillSwarm(world, swarm, index));
}

/** Takes these off the field, with all that they have cast. */
export function dismiss({ state }: World, gone: readonly Fighter[]): void {
  if (gone.length === 0) return;
  state.fighters = state.fighters.filter((fighter) => !gone.includes(fighter));
  for (const { id } of gone) state.effects = withoutEffectsOf(state.effects, id);
}

export function clearTheFallen(world: World, keepsBosses: boolean): void {
  const { state } = world;
  const isGone = ({ diedTick, boss, role, structure }: Fighter): boolean =>
    diedTick !== null &&
    state.tick >= diedTick + LIES_STEPS &&
    role !== "hero" &&
    structure === null &&
    !(boss && keepsBosses);
  if (state.fighters.some(isGone)) dismiss(world, state.fighters.filter(isGone));
}
