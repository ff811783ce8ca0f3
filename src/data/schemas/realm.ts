import * as z from "zod/mini";
import { about, number, positive, whole } from "./fields.ts";
import { goods } from "./goods.ts";

/** The rules and rewards of a realm's parties, guilds, chat and arena. */
export const realm = z.strictObject({
  party: z.strictObject({ invitation_s: about("How long an invitation by name waits.", positive(86_400)) }),
  guild: z.strictObject({
    most_members: whole(2, 200),
    most_applications: about("That one hero may have waiting.", whole(1, 50)),
  }),
  raid: z.strictObject({
    rest_s: about("From the end of a guild's raid until it may call the next.", whole(0, 86_400)),
    period_days: about("A hero is paid once in each, whatever his guild.", whole(1, 28)),
    reward: goods,
  }),
  chat: z.strictObject({
    history_lines: about("Shown of each channel.", whole(1, 200)),
    keep_days: whole(1, 365),
    most_blocks: whole(1, 1000),
  }),
  arena: z.strictObject({
    first_rating: whole(),
    k: about("Elo's K: the most that one match moves a rating.", whole(1, 400)),
    window: about("The gap in rating that a player accepts at first.", whole()),
    window_per_s: about("What each second of waiting adds to it.", number(0)),
    no_show_rating: about("Lost by one who does not come.", whole()),
    no_show_bar_s: about("He cannot sign up for this long.", whole(0, 86_400)),
    paid_a_day: about("Matches that pay a hero in one day.", whole(0, 100)),
    rewards: z.strictObject({ won: goods, draw: goods, lost: goods }),
  }),
});
