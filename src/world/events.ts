import type { LedgerRow } from "../combat/hit.ts";
import type { Action, Attack, Brazier, Fighter, Status } from "./state.ts";
import type { ActionRef } from "./triggers/state.ts";

/** What hurts a fighter without a blow. */
export type DamageCause = "environment" | "curse" | "trigger";

export interface HitEvent {
  readonly type: "hit";
  readonly attacker: Fighter;
  readonly victim: Fighter;
  readonly row: LedgerRow;
  readonly critical: boolean;
  /** A guard took most of it. */
  readonly blocked: boolean;
  /** How much of it a barrier took. */
  readonly absorbed: number;
  /** It landed on an open core or a weak back. */
  readonly weakPoint: boolean;
  /** The cap took enough of it to look and sound dull. */
  readonly capped: boolean;
  /** A bundle's shroud took most of it. */
  readonly shrouded: boolean;
  /** The way that the blow travelled. */
  readonly dirX: number;
  readonly dirZ: number;
}

/** All that pictures, sounds and screens learn of what happened in a step. */
export type WorldEvent =
  | HitEvent
  | { readonly type: "move"; readonly fighter: Fighter; readonly action: Action }
  /** The wind-up is over: the sword swings, the rock leaves the hand, the roar sounds. */
  | { readonly type: "release"; readonly fighter: Fighter; readonly action: Action }
  | { readonly type: "mark" | "impact"; readonly attack: Attack }
  | { readonly type: "jump" | "land" | "death" | "core_opened" | "core_closed" | "phase"; readonly fighter: Fighter }
  /** `evaded`: a blow passed through its moment of safety. */
  | { readonly type: "spawn" | "stagger" | "noticed" | "evaded"; readonly fighter: Fighter }
  | { readonly type: "structure_fell"; readonly fighter: Fighter }
  | { readonly type: "heal"; readonly fighter: Fighter; readonly amount: number }
  | {
      readonly type: "dot";
      readonly fighter: Fighter;
      readonly row: LedgerRow;
      readonly cause: DamageCause;
    }
  /** A press that cannot be acted on. A number is a skill's slot. */
  | { readonly type: "refused"; readonly action: "dodge" | number; readonly reason: "cooldown" | "mana" }
  | { readonly type: "wave"; readonly wave: number }
  | { readonly type: "offer" }
  | { readonly type: "upgrade"; readonly upgradeId: string }
  | { readonly type: "brazier"; readonly brazier: Brazier }
  /** `index` is into the environment's time gates. */
  | { readonly type: "time_gate"; readonly index: number }
  /** Coins were spent on a strike, or won by a kill; `fighter` is where to show it. */
  | { readonly type: "coins"; readonly change: number; readonly fighter: Fighter }
  /** A bundle's first special hazard has appeared. */
  | { readonly type: "lesson" }
  /** A trigger's line, for one hero or, with null, for all. */
  | (ActionRef & { readonly type: "say"; readonly heroId: number | null })
  | { readonly type: "gate_lit" | "gate_touched" }
  | { readonly type: "ended"; readonly status: Exclude<Status, "running"> };
