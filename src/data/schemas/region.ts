import * as z from "zod/mini";
import {
  about,
  byKind,
  colour,
  flag,
  id,
  list,
  number,
  option,
  or,
  point,
  position,
  positive,
  text,
  whole,
} from "./fields.ts";
import { goods } from "./goods.ts";
import { onlyIn, regionStage } from "./level.ts";
import { triggers } from "./trigger.ts";

const band = z.strictObject({ card: id, count: or(whole(1, 12), 1), at: position });
export type FighterGroup = z.output<typeof band>;

const camp = z.strictObject({
  ...band.shape,
  patrol: list(about("Its members walk to these places and back.", position)),
  stands_fast: z.optional(about("Its members never leave their places, as archers on a wall.", flag)),
  respawn_s: or(
    about("A fallen member is back after this long, once the hero is not on top of it.", positive(3600)),
    25,
  ),
  stages: onlyIn,
});
export type Camp = z.output<typeof camp>;

const route = z.array(position).check(z.minLength(2));
const setPieceBase = { id, name: text, hint: about("One line that says what to do.", text) };

const setPiece = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("escort"),
      ...setPieceBase,
      card: about("Those to protect. It is lost when all have fallen.", id),
      count: or(whole(1, 6), 1),
      route: about("They walk it while the hero is near and no ambush stands.", route),
      ambushes: list(
        z.strictObject({
          at_stop: about("An index into the route.", whole()),
          enemies: z.array(band).check(z.minLength(1)),
        }),
      ),
    }),
    z.strictObject({
      kind: z.literal("rockfall"),
      ...setPieceBase,
      card: about("Its first move, a projectile, is each rock.", id),
      route: about("The hero must reach its end before the rocks' front reaches him.", route),
      width_m: positive(20),
      head_start_s: positive(30),
      speed_mps: about("Of the front.", positive(10)),
      every_s: about("Between two rocks ahead of the hero.", number(0.2, 10)),
    }),
    z.strictObject({
      kind: z.literal("hold"),
      ...setPieceBase,
      card: about("What must still stand at the end.", id),
      at: position,
      for_s: positive(600),
      allies: list(band),
      waves: z.array(z.strictObject({ at_s: number(0, 600), enemies: z.array(band).check(z.minLength(1)) })),
    }),
  ]),
);
export type SetPiece = z.output<typeof setPiece>;

const after = z.optional(about("It opens once this quest is done.", id));

/** What lives in a level. The ids of places, chests, finds and set pieces are unique across all regions. */
export const region = z.strictObject({
  id,
  name: text,
  summary: text,
  levels: about("The levels that it suits.", z.strictObject({ from: whole(1), to: whole(1) })),
  map_at: about("Its place on the island's map: −1 to 1 each way.", point),
  level: id,
  config: about("The battle config that gives K.", id),
  starts: regionStage,
  hero_at: about("Where the hero wakes, and arrives when no exit leads back.", position),
  exits: list(z.strictObject({ to: id, at: position, after })),
  npcs: list(z.strictObject({ npc: id, at: position, stages: onlyIn })),
  camps: list(camp),
  places: list(about("For a quest to send the hero to.", z.strictObject({ id, name: text, at: position }))),
  chests: list(
    about(
      "It opens once for each hero.",
      z.strictObject({
        id,
        at: position,
        keys: or(whole(0, 9), 1),
        secret: or(about("No map shows it from afar.", flag), false),
        holds: goods,
      }),
    ),
  ),
  finds: list(
    about(
      "Things on the ground, there while a quest asks for the item.",
      z.strictObject({ item: id, at: z.array(position) }),
    ),
  ),
  set_pieces: list(setPiece),
  triggers,
  gate: z.optional(
    about(
      "The rune gate to the region's boss.",
      z.strictObject({
        at: position,
        encounter: id,
        keys: or(about("For each entry. A retry is free.", whole(0, 9)), 1),
        after,
        roster_share: or(about("Scales the health and attack of those whom a bundle brings.", positive(10)), 1),
      }),
    ),
  ),
});
export type Region = z.output<typeof region>;

export const npc = z.strictObject({
  id,
  name: text,
  title: text,
  model: about("A fighter in public/models.", id),
  height_m: or(positive(5), 1.85),
  tint: colour,
  greetings: about(
    "What is said when there is no quest to speak of. A stage without a line takes that of the stage before it.",
    z.strictObject({ ruined: text, besieged: z.optional(text), intact: z.optional(text), liberated: z.optional(text) }),
  ),
  shop: z.optional(id),
  services: list(about("`forge` upgrades gear; `tailor` sells looks and bag space.", option(["forge", "tailor"]))),
});
export type Npc = z.output<typeof npc>;
