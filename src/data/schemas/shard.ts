import * as z from "zod/mini";
import { about, id, number, positive, text, whole } from "./fields.ts";

/** How a realm's shared places play. */
export const shard = z.strictObject({
  zone_heroes: about("Beyond this many heroes, a region opens a second copy. A party stays together.", whole(1, 40)),
  keep_seat_s: about("A player who has dropped keeps his place this long.", positive(600)),
  even_preset: about("In matches and raids every hero has this one's stats.", id),
  match: z.strictObject({
    name: text,
    encounter: about("Gives the arena and K. The sides start at its `hero_at` and opposite.", id),
    health_factor: number(1, 100),
    gather_s: about("How long it waits for its players.", positive(120)),
    countdown_s: number(0, 30),
    limit_s: about("Then the side with more of its health wins.", positive(3600)),
  }),
  raid: z.strictObject({
    encounter: id,
    health_factor: about("Of its enemies.", number(1, 100)),
    limit_s: about("From when it is called.", positive(3600)),
  }),
});
