import type { Assists } from "../../combat/cap.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { Applied } from "../../progress/hero/apply.ts";
import type { Now } from "../../progress/hero/clock.ts";
import type { Deed, PlayerCommand } from "../../progress/hero/commands.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import type { News, HeroRefusal } from "../../progress/hero/news.ts";
import type { Session } from "../session.ts";
import type { Spot } from "./region-view.ts";

/** Who holds the hero: a device's save, or memory. */
export interface HeroStore {
  /** The same object until he changes. */
  hero(): Hero;
  now(): Now;
  /** Applies it to the hero and stores him, as one transaction. */
  apply(command: PlayerCommand | Deed): Applied;
}

export interface AdventureOptions {
  readonly difficulty: string;
  readonly assists: Assists;
}

export type WorldOrder =
  | { readonly type: "interact" }
  | { readonly type: "walk_to_quest"; readonly quest: string }
  | { readonly type: "walk_to_spot"; readonly region: string; readonly key: string }
  | { readonly type: "stop" }
  | { readonly type: "set_auto"; readonly on: boolean }
  /** `shown` is the bundle on the gate's screen. If the gate would now lock another, it takes no key. */
  | { readonly type: "enter_gate"; readonly cursed: boolean; readonly shown?: string | undefined }
  | { readonly type: "retry" }
  /** Back to the gate. An entry that is still open is given up. */
  | { readonly type: "leave_fight" }
  /** After a fall in a region. It costs nothing. */
  | { readonly type: "wake" };

/** All that a player can ask for, besides a step's command. */
export type Order = PlayerCommand | WorldOrder;

export interface SessionRefusal {
  /**
   * `too_far`: from the NPC or the gate. `no_way`: no open road leads there. `locked_way`: an exit or a gate waits for
   * a quest. `potion_wait`: its cooldown. `not_needed`: he lacks nothing that it gives.
   * `not_now`: the hero has fallen, or is in a region for what needs a fight, or the other way round.
   */
  readonly reason: "too_far" | "no_way" | "locked_way" | "potion_wait" | "not_needed" | "not_now";
  /** The quest that a locked way waits for. */
  readonly quest?: string | undefined;
}

export type AdventureNotification =
  /** `at` is where it came from. */
  | (News & { readonly at?: Point })
  | { readonly type: "refused"; readonly refusal: HeroRefusal | SessionRefusal }
  /** Open the dialogue, or the gate's screen. */
  | { readonly type: "talk"; readonly npc: string }
  | { readonly type: "at_gate"; readonly region: string }
  | { readonly type: "set_piece"; readonly id: string; readonly outcome: "started" | "won" | "lost" }
  | { readonly type: "entered"; readonly region: string };

/** Where auto-walk is taking the hero. A quest's walk goes from goal to goal, and then to its taker. */
export interface Walk {
  readonly quest: string | null;
  readonly region: string;
  readonly key: string;
}

/** One hero's adventure, whose world is a region or a boss's level. Besides steps it takes orders and gives news. */
export interface Adventure extends Session {
  readonly content: AdventureContent;
  readonly hero: Hero;
  /** What `interact` would act on. */
  readonly near: Spot | null;
  readonly walk: Walk | null;
  /** Auto mode fights what is near and drinks from the belt, while the player's hands are off. */
  readonly auto: boolean;
  /** From 1 when it has just been used to 0. */
  readonly potionWait: (item: string) => number;
  /** The whole seconds that are left to each item whose effects are in force. */
  readonly boosts: Readonly<Record<string, number>>;
  order(order: Order): void;
  takeNews(): AdventureNotification[];
}
