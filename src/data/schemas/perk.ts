import * as z from "zod/mini";
import { about, number, or, positive, share } from "./fields.ts";

/** A lasting change to how the hero plays, from an upgrade of the endless challenge or from what he wears. */
export const perk = z.strictObject({
  heal_on_kill_share: or(about("Of full health, with each enemy that he fells.", share), 0),
  critical_share: or(about("Added to the critical meter with each hit.", share), 0),
  cooldown_factor: or(positive(1), 1),
  mana_refill_factor: or(number(1, 10), 1),
  speed_factor: or(number(1, 2), 1),
});
export type Perk = z.output<typeof perk>;
