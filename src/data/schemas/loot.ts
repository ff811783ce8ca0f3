import * as z from "zod/mini";
import { about, flag, id, list, or, share, whole } from "./fields.ts";

export const loot = z.strictObject({
  id: about("The card whose fall gives it.", id),
  exp: whole(),
  gold: or(z.strictObject({ min: whole(), max: whole() }), { min: 0, max: 0 }),
  drops: list(
    z.strictObject({
      item: id,
      chance: about("Before luck.", share),
      count: or(whole(1, 99), 1),
      for_quest: or(about("It drops only while a quest asks for more of it.", flag), false),
    }),
  ),
});
