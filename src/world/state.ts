import type { Reserves } from "../combat/abilities.ts";
import type { CoreState } from "../combat/core.ts";
import type { CastEffect } from "../combat/effects.ts";
import type { Emergency } from "../combat/emergency.ts";
import type { Defender } from "../combat/hit.ts";
import type { Arrivals } from "../combat/swarm.ts";
import type { Taunt, Traits } from "../combat/targeting.ts";
import type { Body, Card } from "../data/schemas/card.ts";
import type { Config } from "../data/schemas/config.ts";
import type { Encounter, Spawn } from "../data/schemas/encounter.ts";
import type { Point, Position, Position3, Text } from "../data/schemas/fields.ts";
import type { HeadStart } from "../data/schemas/head-start.ts";
import { COMPASS, type LevelRecord } from "../data/schemas/level.ts";
import type { Difficulty, GameTuning, Mode, Upgrade } from "../data/schemas/mode.ts";
import type { Move, Shape } from "../data/schemas/move.ts";
import type { Bundle } from "../data/schemas/variant.ts";
import type { RegionState } from "./rulesets/region/state.ts";
import type { RulesetSetup } from "./rulesets/ruleset.ts";
import type { PendingAction, TimedStatus, TriggerState, Zone } from "./triggers/state.ts";

// Axes: x is east, y is up, z is south. Directions are unit vectors on the ground, so no rule needs an angle.

/** A gap in a wall that enemies come through. It is on the wall's inner face, and nobody leaves by it. */
export interface Breach extends Point {
  readonly wall: (typeof COMPASS)[number];
}

/** The content that one room is made of. It never changes during the fight. */
export interface Setup {
  readonly tuning: GameTuning;
  readonly ruleset: RulesetSetup;
  readonly mode: Mode;
  readonly encounter: Encounter;
  readonly config: Config;
  /** With the bundle's obstacles among its props. */
  readonly level: LevelRecord;
  /** Fitted to the level. */
  readonly bundle: Bundle;
  readonly difficulty: Difficulty;
  readonly breaches: readonly Breach[];
  /** The fighter through whose eyes it is seen. A world starts with him, and a shared one, where it is null, with no hero. */
  readonly heroId: number | null;
  readonly heroCard: Card;
  /** The equipped skills, by slot. */
  readonly skills: readonly Move[];
  /** Those that the endless challenge may offer. */
  readonly upgrades: readonly Upgrade[];
  /** Every card that the encounter or the bundle can bring, with the player's assists in their caps. */
  readonly cards: Readonly<Record<string, Card>>;
  readonly seed: number;
  /** Only for a run of the endless challenge that goes on from a checkpoint. */
  readonly headStart?: HeadStart | undefined;
}

/**
 * A team. Each is hostile to all others, and those beyond the usual two are numbered. A neutral, such as a catapult,
 * stands outside the fight: it hurts every side and cannot be hit.
 */
export type Side = "player" | "enemy" | "neutral" | `team${number}`;

/** One blow of a move. A volley is several in a row: the last has the recovery, the others end at the next. */
export interface Action {
  readonly move: Move;
  /** Which blow of the volley this is, from 0. */
  readonly blow: number;
  /** The way that it was aimed when it began. */
  readonly aimX: number;
  readonly aimZ: number;
  readonly startTick: number;
  /** The wind-up ends. */
  readonly strikeTick: number;
  /** The active time ends. */
  readonly recoverTick: number;
  readonly endTick: number;
}

/** Standing guard, walking a round, fighting, or going back after giving up. */
export type AiState = "idle" | "patrol" | "chase" | "home";

export interface Fighter extends Defender, Reserves {
  readonly id: number;
  readonly side: Side;
  /** What a bundle's rule knows it by: `hero`, `boss`, `enemy`, or the role that the roster or a region gives. */
  readonly role: string;
  readonly boss: boolean;
  readonly traits: Traits;
  readonly bornTick: number;
  diedTick: number | null;
  /** An index into the state's swarms. */
  readonly swarm: number | null;
  /** The id of the level's structure whose health it holds. Such a fighter is hit, and never acts or moves. */
  readonly structure: string | null;
  card: Card;
  body: Body;
  readonly tint: string | null;
  readonly sway: Spawn["sway"] | null;
  /** At the feet. */
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  faceX: number;
  faceZ: number;
  /** On its feet, or on a ladder. */
  grounded: boolean;
  climbing: boolean;
  /** A jump works until this tick. */
  jumpsUntilTick: number;
  knock: { readonly vx: number; readonly vz: number; readonly endTick: number } | null;
  action: Action | null;
  targetId: number | null;
  aiState: AiState;
  /** Its post, then the places of its round. Empty for one who never gives up. */
  patrol: readonly Position[];
  /** The place of the round that it is walking to. */
  patrolIndex: number;
  /** The next turn of its path, while the way to its goal is not straight. */
  waypoint: Position3 | null;
  lastHurtTick: number | null;
  staggeredUntilTick: number;
  taunts: Taunt[];
  readonly emergencies: Emergency[];
  /** When its last plain attack was due, exactly, so that the next keeps the card's HPS. */
  plainDueS: number | null;
  /** Health regained and not yet reported in an event. */
  healed: number;
  /** It attacks only those who are `lit`. */
  needsLight: boolean;
  lit: boolean;
  /** It starts no move of its own accord before this tick. */
  restsUntilTick: number;
  /** When each move that has been used can be used again. */
  readonly moveReadyTicks: Record<string, number>;
  safeUntilTick: number;
  criticalMeter: number;
  readonly core: CoreState;
  /** An index into the card's phases. */
  phase: number;
  /** The opening move of a new phase, until it is made. */
  owedMove: Move | null;
  /** The share of damage that a bundle's shroud stops now; 0 without one. */
  shroud: number;
  /** The share of its speed that a trigger takes from it now. */
  slow: number;
  /** A hero's equipped skills, by slot. */
  skills: readonly Move[];
  bufferedInput: BufferedInput | null;
  jumpWantedUntilTick: number;
  /** The next strike of a hero's chain, while it lasts. */
  chain: { readonly next: number; readonly untilTick: number };
}

/**
 * A blow on its way, from its ground mark to its end. A cone, a circle, a line, a bolt and a ring start at (x, z),
 * where their maker stood; a projectile flies from its maker at `releaseTick` and lands on (x, z) at `strikeTick`.
 */
export interface Attack {
  readonly id: number;
  readonly sourceId: number;
  readonly side: Side;
  readonly move: Move;
  readonly shape: Shape;
  x: number;
  /** The height of the floor, or of its maker's feet, at (x, z). */
  y: number;
  z: number;
  dirX: number;
  dirZ: number;
  /** A bolt starts this far above the height at which bolts usually fly, and rises by `slope` with each metre. */
  liftM: number;
  slope: number;
  readonly markTick: number;
  readonly releaseTick: number;
  readonly strikeTick: number;
  /** It hurts until this tick. A ring or a bolt goes at an even speed from 0 at `strikeTick` to its full size here. */
  endTick: number;
  /** How far a bolt gets before a wall, cover or its last victim stops it. 0 for other shapes. */
  reachM: number;
  readonly victimIds: number[];
  /** A plain attack hits this fighter alone, at this exact time within its step, as in the simulator. */
  readonly plain: { readonly targetId: number | null; readonly atS: number } | null;
}

/** A circle on the ground, inside which alone the side-wide effects of one cast hold. */
export interface Field extends Position3 {
  readonly sourceId: number;
  readonly side: Side;
  readonly abilityIndex: number;
  readonly cue: string | null;
  readonly radiusM: number;
  readonly startTick: number;
  readonly endTick: number;
}

export interface Brazier extends Point {
  /** How far it lights. */
  readonly radiusM: number;
  lit: boolean;
  changedTick: number;
}

export interface SwarmState {
  readonly spawn: Spawn;
  readonly side: Side;
  /** Its arrivals count from here. */
  readonly startTick: number;
  readonly arrivals: Arrivals;
  /** Members that have arrived and wait for room on the field. */
  waiting: number;
}

export interface Sum {
  readonly name: Text;
  amount: number;
}

/** Where health lost came from and went, and how many enemies fell. */
export interface Tally {
  readonly dealtBy: Sum[];
  readonly dealtTo: Sum[];
  readonly takenFrom: Sum[];
  kills: number;
}

/** A press that waits for the hero to be free. A number is a skill's slot. */
export interface BufferedInput {
  readonly action: "strike" | "dodge" | number;
  readonly untilTick: number;
}

export interface LightRing {
  readonly x: number;
  readonly z: number;
  readonly radiusM: number;
}

export type Status = "running" | "won" | "lost";

/** Everything that changes in a fight, as plain data. */
export interface WorldState {
  tick: number;
  status: Status;
  /** When the status left `running`. The world steps on afterwards, harmlessly, so that falls play out. */
  endedTick: number | null;
  /** Null while it goes on, and after a draw. */
  winner: Side | null;
  /** A match starts after this tick, once its heroes have gathered. Anything else starts at 0. */
  startTick: number;
  /** How many heroes have entered for each side, whether or not they are still there. */
  readonly heroesJoined: Partial<Record<Side, number>>;
  /** Null in any other ruleset. */
  region: RegionState | null;
  random: number;
  nextId: number;
  coins: number;
  /** How far mana, regeneration and effects have been run: between the last tick and this one during a step. */
  clockS: number;
  /** In id order. The fallen lie a few seconds with 0 health; heroes, structures and an encounter's bosses stay. */
  fighters: Fighter[];
  /** The ids of the level's structures that have fallen, in order. */
  fallenStructures: string[];
  attacks: Attack[];
  effects: CastEffect[];
  lights: LightRing[];
  /** The objective is met in a room that goes on: its gate lights up. */
  gateLit: boolean;
  gate: "far" | "near" | "touching";
  fields: Field[];
  readonly braziers: Brazier[];
  /** How far from the walls the floor is cursed. */
  curseM: number;
  /** One for each of `triggersOf(setup)`. */
  readonly triggers: TriggerState[];
  pendingActions: PendingAction[];
  /** Those that triggers have set. */
  flags: string[];
  zones: Zone[];
  statuses: TimedStatus[];
  readonly swarms: SwarmState[];
  /** How many waves have come, not counting the enemies that an encounter starts with. */
  wave: number;
  waveTick: number;
  /** When the next wave comes, once it has been called. */
  nextWaveTick: number | null;
  /** The ids of the upgrades to choose from. No wave comes until one is chosen. */
  offer: string[] | null;
  /** The ids of those taken, in order. */
  readonly upgrades: string[];
  readonly tally: Tally;
}

/** What the player asks of one step. */
export interface Command {
  /** The way to run, on the ground, of length 1 at most. */
  readonly moveX: number;
  readonly moveZ: number;
  /** Pressed since the last step. */
  readonly jump: boolean;
  readonly strike: boolean;
  readonly dodge: boolean;
  /** A skill's slot. */
  readonly skill: number | null;
  /** An index into the offer of upgrades. */
  readonly choice: number | null;
}

/** A fight as a view sees it: to read, never to write. */
export interface WorldView {
  readonly setup: Setup;
  readonly state: Readonly<WorldState>;
}
