import * as z from "zod/mini";
import { id, list, or, whole } from "./fields.ts";

export const CURRENCIES = ["gold", "mana_stones", "jewels", "keys"] as const;
export type Currency = (typeof CURRENCIES)[number];

/** What a quest, a chest or a gift gives. */
export const goods = z.strictObject({
  exp: or(whole(), 0),
  gold: or(whole(), 0),
  mana_stones: or(whole(), 0),
  jewels: or(whole(), 0),
  keys: or(whole(), 0),
  items: list(z.strictObject({ item: id, count: or(whole(1, 999), 1) })),
});
export type Goods = z.output<typeof goods>;
