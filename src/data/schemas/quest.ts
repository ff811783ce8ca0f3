import * as z from "zod/mini";
import { about, byKind, flag, id, list, or, text, whole } from "./fields.ts";
import { goods } from "./goods.ts";
import { regionStage } from "./level.ts";

const count = or(whole(1, 999), 1);

const goal = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("kill"), card: id, count }),
    z.strictObject({ kind: z.literal("collect"), item: about("Given up when the quest is handed in.", id), count }),
    z.strictObject({ kind: z.literal("reach"), place: id }),
    z.strictObject({ kind: z.literal("survive"), set_piece: id }),
    z.strictObject({ kind: z.literal("boss"), region: about("Win behind this region's gate.", id) }),
  ]),
);
export type QuestGoal = z.output<typeof goal>;

const lines = z.array(text).check(z.minLength(1));

export const quest = z.strictObject({
  id,
  name: text,
  summary: text,
  daily: or(about("It can be done once each day.", flag), false),
  level: about("The level that it suits. It does not lock the quest.", whole(1)),
  after: list(about("It is offered once these quests are done.", id)),
  giver: id,
  taker: z.optional(about("It is handed to this NPC. Left out: to the giver.", id)),
  offer: about("What the giver says.", lines),
  thanks: about("What the taker says.", lines),
  goals: list(goal),
  rewards: or(goods, {}),
  changes: list(about("The region reaches this stage.", z.strictObject({ region: id, stage: regionStage }))),
});
export type Quest = z.output<typeof quest>;
