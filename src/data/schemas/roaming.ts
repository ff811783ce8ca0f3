import * as z from "zod/mini";
import { about, id, number, or, positive, share } from "./fields.ts";
import { camera } from "./mode.ts";

/** How the adventure's regions play. */
export const roaming = z.strictObject({
  camera,
  boss_mode: about("The mode whose camera and clock a fight behind a gate has.", id),
  reach_m: about("How near the hero must be to talk, trade, open or start something.", number(2, 10)),
  touch_m: about("He takes a find, reaches a place and leaves by an exit within this distance.", number(0.5, 5)),
  arrival_m: about("He arrives this far inside the exit that leads back.", number(3, 15)),
  regrow_s: about("A find that was taken is back after this long.", positive(3600)),
  boss_return_s: or(
    about(
      "An event's boss who has fallen to others is back after this long, for a hero whom he has not paid.",
      positive(3600),
    ),
    30,
  ),
  elbow_room_m: about("A camp's member does not come back this near to a hero, for a while.", number(0, 20)),
  rest: about(
    "Health comes back to whoever is out of the fight.",
    z.strictObject({ after_s: positive(60), share_per_s: share }),
  ),
  escort_m: about("Wards walk while a hero is this near.", positive(50)),
  desert_m: about("A set piece is lost when no hero is this near.", positive(100)),
  auto: z.strictObject({
    hunt_m: about("Auto mode attacks those this near, besides those who attack the hero.", positive(50)),
    break_off_s: or(
      about("A walk fights those who attack it on its way for this long, and then runs on.", positive(3600)),
      20,
    ),
    stray_m: or(about("It also runs on when such a fight has drawn it this far.", positive(100)), 10),
    potion_below: about("It drinks from the belt below this share of health.", share),
  }),
});
export type Roaming = z.output<typeof roaming>;
