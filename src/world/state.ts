import type { Reserves } from "../combat/abilities.ts";
import type { CoreState } from "../combat/core.ts";
import type { CastEffect } from "../combat/effects.ts";
import type { Defender } from "../combat/hit.ts";
import type { Arena, Obstacle } from "../data/schemas/arena.ts";
import type { Body, Card } from "../data/schemas/card.ts";
import type { Config } from "../data/schemas/config.ts";
import type { Difficulty, Encounter, GameTuning, Mode, Spawn } from "../data/schemas/mode.ts";
import type { Move, Shape } from "../data/schemas/move.ts";
import type { Bundle } from "../data/schemas/variant.ts";

// Axes: x is east, y is up, z is south. Directions are unit vectors on the ground, so no rule needs an angle.

/** The content that one room is made of. It never changes during the fight. */
export interface Setup {
  readonly tuning: GameTuning;
  readonly mode: Mode;
  readonly encounter: Encounter;
  readonly config: Config;
  readonly arena: Arena;
  readonly bundle: Bundle;
  readonly difficulty: Difficulty;
  /** The arena's and the bundle's together. */
  readonly obstacles: readonly Obstacle[];
  readonly heroCard: Card;
  /** Every card that the encounter or the bundle can bring, with the player's assists in their caps. */
  readonly cards: Readonly<Record<string, Card>>;
  readonly seed: number;
}

/** A neutral, such as a catapult, stands outside the fight: it hurts both sides and cannot be hit. */
export type Side = "player" | "enemy" | "neutral";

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

export interface Fighter extends Defender, Reserves {
  readonly id: number;
  readonly side: Side;
  /** What a bundle's rule knows it by: `hero`, `boss`, `enemy`, or the role that the roster gives. */
  readonly role: string;
  readonly card: Card;
  readonly body: Body;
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
  grounded: boolean;
  /** A jump works until this tick. */
  jumpsUntilTick: number;
  knock: { readonly vx: number; readonly vz: number; readonly endTick: number } | null;
  action: Action | null;
  targetId: number | null;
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
}

/**
 * A blow on its way, from its ground mark to its end. A cone, a circle, a line and a ring start at (x, z), where
 * their maker stood; a projectile flies from its maker at `releaseTick` and lands on (x, z) at `strikeTick`.
 */
export interface Attack {
  readonly id: number;
  readonly sourceId: number;
  readonly side: Side;
  readonly move: Move;
  readonly shape: Shape;
  x: number;
  z: number;
  dirX: number;
  dirZ: number;
  readonly markTick: number;
  readonly releaseTick: number;
  readonly strikeTick: number;
  /** It hurts until this tick. A ring grows at an even speed from 0 at `strikeTick` to its full radius here. */
  readonly endTick: number;
  readonly victimIds: number[];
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
  random: number;
  nextId: number;
  coins: number;
  /** In id order, the hero first. The dead stay, with 0 health. */
  readonly fighters: [Fighter, ...Fighter[]];
  attacks: Attack[];
  effects: CastEffect[];
  lights: LightRing[];
  /** The objective is met in a room that goes on: its gate lights up. */
  gateLit: boolean;
  gate: "far" | "near" | "touching";
  /** A press waits until these ticks for the hero to be able to act on it. */
  strikeWantedUntilTick: number;
  jumpWantedUntilTick: number;
}

/** What the player asks of one step. */
export interface Command {
  /** The way to run, on the ground, of length 1 at most. */
  readonly moveX: number;
  readonly moveZ: number;
  /** Pressed since the last step. */
  readonly jump: boolean;
  readonly strike: boolean;
}

/** A fight as a view sees it: to read, never to write. */
export interface WorldView {
  readonly setup: Setup;
  readonly state: Readonly<WorldState>;
}
