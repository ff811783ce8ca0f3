import type { Currency, Goods } from "../../data/schemas/goods.ts";
import type { RegionStage } from "../../data/schemas/level.ts";
import type { ClockHold, Now } from "./clock.ts";

export type GoodsSource = "kill" | "find" | "chest" | "quest" | "boss" | "event" | "level" | "gift" | "vip";

export type News =
  | { type: "gained"; goods: Goods; from: GoodsSource }
  /** The bag was full, so it waits for room. */
  | { type: "overflowed"; item: string; count: number }
  | { type: "moved_in" | "discarded"; item: string; plus: number; count: number }
  | { type: "level"; level: number; rank: string }
  | { type: "skill_learned"; skill: string }
  | { type: "skill_raised"; skill: string; rank: number }
  | { type: "quest_accepted" | "quest_ready" | "quest_done"; quest: string }
  | { type: "goal"; quest: string; index: number; have: number; need: number }
  | { type: "stage"; region: string; stage: RegionStage }
  | { type: "used" | "equipped"; item: string }
  | { type: "bought" | "sold"; item: string; plus: number; count: number; gold: number }
  | { type: "upgraded"; item: string; plus: number }
  | { type: "outfit_bought"; outfit: string }
  | { type: "bag_grown"; slots: number }
  | { type: "chest_opened"; chest: string }
  | { type: "vip_points"; points: number }
  | { type: "vip"; rank: number };

export type HeroRefusal =
  | { reason: "cannot_afford"; currency: Currency; need: number; have: number }
  | { reason: "too_few_items"; item: string; need: number; have: number }
  | { reason: "too_few_points" | "level_too_low"; need: number; have: number }
  | { reason: "bag_full" | "too_many_skills"; slots: number }
  | { reason: "not_wearable" | "not_usable" | "not_for_sale" | "not_needed"; item: string }
  | { reason: "needed_for_quest"; item: string; quest: string }
  | { reason: "quest_first" | "quest_not_offered" | "quest_not_active" | "quest_not_ready"; quest: string }
  | { reason: "not_offered_here"; npc: string }
  | { reason: "unknown"; id: string }
  /** `now` is the time by which the gate has judged. */
  | { reason: "covenant_changed"; now: Now }
  | ({ reason: "clock" } & ClockHold)
  | {
      reason:
        | "bad_command"
        | "nothing_to_do"
        | "at_most"
        | "already_owned"
        | "not_owned"
        | "already_today"
        | "already_open"
        | "event_over"
        | "hero_gone"
        | "entry_open"
        | "no_entry";
    };
