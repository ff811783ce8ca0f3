import * as z from "zod/mini";
import type { Goods } from "../../data/schemas/goods.ts";
import { ATTRIBUTES } from "../../data/schemas/hero.ts";
import { SLOTS } from "../../data/schemas/item.ts";
import { BELT_SLOTS, type Hero } from "./hero.ts";

export const MOST_AT_ONCE = 9999;

const id = z.string().check(z.maxLength(64));
const upTo = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));
const count = upTo(1, MOST_AT_ONCE);
/** A stack goes by what it holds and not by its place, which another order may have changed. `plus` defaults to 0. */
const piece = { item: id, plus: z.optional(upTo(0, MOST_AT_ONCE)) };

export const playerCommand = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("spend_points"),
    points: z.partialRecord(z.enum(ATTRIBUTES), upTo(0, MOST_AT_ONCE)),
  }),
  z.strictObject({ type: z.literal("reset_points") }),
  z.strictObject({ type: z.literal("equip"), ...piece }),
  z.strictObject({ type: z.literal("unequip"), slot: z.enum(SLOTS) }),
  z.strictObject({ type: z.literal("sort") }),
  z.strictObject({ type: z.literal("use"), item: id }),
  z.strictObject({ type: z.literal("set_belt"), slot: upTo(0, BELT_SLOTS - 1), item: z.nullable(id) }),
  z.strictObject({ type: z.literal("discard"), ...piece, count: z.int().check(z.gte(1)) }),
  z.strictObject({ type: z.literal("raise_skill"), skill: id }),
  z.strictObject({ type: z.literal("set_skills"), skills: z.array(id).check(z.maxLength(16)) }),
  z.strictObject({ type: z.literal("wear_outfit"), outfit: z.nullable(id) }),
  z.strictObject({ type: z.literal("claim_gift") }),
  z.strictObject({ type: z.literal("check_in") }),
  z.strictObject({ type: z.literal("reset_clock") }),
  z.strictObject({ type: z.literal("accept"), quest: id }),
  z.strictObject({ type: z.literal("hand_in"), quest: id }),
  z.strictObject({ type: z.literal("abandon"), quest: id }),
  z.strictObject({ type: z.literal("track"), quest: z.nullable(id) }),
  z.strictObject({ type: z.literal("leave_entry") }),
  z.strictObject({ type: z.literal("buy"), npc: id, item: id, count }),
  z.strictObject({ type: z.literal("sell"), npc: id, ...piece, count }),
  z.strictObject({ type: z.literal("buy_back"), npc: id, ...piece, count }),
  /** Of the piece that is worn, if it is such a one, and otherwise of one in the bag. */
  z.strictObject({ type: z.literal("upgrade"), npc: id, ...piece }),
  z.strictObject({ type: z.literal("buy_outfit"), npc: id, outfit: id }),
  z.strictObject({ type: z.literal("buy_bag"), npc: id }),
]);
export type PlayerCommand = z.output<typeof playerCommand>;

/** What only the world may report. It never comes from a player, and so has no schema. */
export type Deed =
  /** `event` is the boss event that the fallen one belongs to. */
  | { type: "kill"; card: string; event?: string | undefined }
  | { type: "reach"; place: string }
  | { type: "survive"; setPiece: string }
  | { type: "find"; item: string }
  | { type: "open_chest"; chest: string }
  | { type: "travel"; region: string }
  /** For a hero who was stored with room in his bag for what waits. Every other command does this too. */
  | { type: "move_in" }
  /** `shown` is the bundle that the player has agreed to. Any other is refused. */
  | { type: "seal"; region: string; cursed: boolean; shown?: string | undefined }
  /** Goes in behind a friend, whose entry has locked the fight. The gate need not be open to him. */
  | { type: "follow"; entry: NonNullable<Hero["entry"]> }
  /** What a realm has mailed him. */
  | { type: "receive"; goods: Goods; vipPoints: number }
  /** So many seconds of play have passed. */
  | { type: "run_boosts"; seconds: number }
  | { type: "retry" }
  /** The fight of his open entry goes on where it stopped. */
  | { type: "resume" }
  | { type: "win"; entryId: string };

export type Act<T extends (PlayerCommand | Deed)["type"]> = Extract<PlayerCommand | Deed, { type: T }>;
