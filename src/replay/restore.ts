import * as z from "zod/mini";
import { cardIdsOf } from "../data/fielded-cards.ts";
import type { Content } from "../data/kinds.ts";
import { find } from "../data/lookup.ts";
import { card, type Card } from "../data/schemas/card.ts";
import { config } from "../data/schemas/config.ts";
import { encounter } from "../data/schemas/encounter.ts";
import { FORMATS, option, point } from "../data/schemas/fields.ts";
import { headStart } from "../data/schemas/head-start.ts";
import { COMPASS, levelRecord, STAGES } from "../data/schemas/level.ts";
import { difficulty, game, mode, upgrade } from "../data/schemas/mode.ts";
import { move, shape, type Shape } from "../data/schemas/move.ts";
import { bundle } from "../data/schemas/variant.ts";
import { missingFrom } from "../game/room-link.ts";
import { NO_ASSISTS, roomOfMode, setupOf, type Room } from "../game/room.ts";
import { FIRST_FIGHTER_ID } from "../world/create.ts";
import { movesOf } from "../world/fighters/plain-attack.ts";
import { rulesetFor } from "../world/rulesets/rulesets.ts";
import type { Setup } from "../world/state.ts";
import { DamagedReplayError } from "./digits.ts";
import type { Film } from "./film-writer.ts";
import type { Replay, ReplayFile } from "./format.ts";
import { mend } from "./mend.ts";
import { item, type Use } from "../data/schemas/item.ts";
import { region } from "../data/schemas/region.ts";
import { roaming } from "../data/schemas/roaming.ts";
import type { RegionSetup } from "../world/rulesets/region/state.ts";
import type { TimedEdit } from "./recorder.ts";

const MOST_CARDS = 256;
/** Stands for a shape that this version does not have. */
const SPOT: Shape = { kind: "circle", radius_m: 1 };

const NO_USE: Use = { heal_share: 0, mana_share: 0, effects: [], for_s: 0, cooldown_s: 0 };

const bodiedCard = card.check(z.refine(({ body }) => body !== undefined, { path: ["body"] }));

const PARTS: {
  readonly [K in Exclude<keyof Setup, "cards" | "seed" | "ruleset" | "heroId" | "headStart">]: z.ZodMiniType<Setup[K]>;
} = {
  tuning: game,
  mode,
  encounter,
  config,
  level: levelRecord,
  bundle,
  difficulty,
  breaches: z.array(z.extend(point, { wall: option(COMPASS) })),
  heroCard: bodiedCard,
  skills: z.array(move),
  upgrades: z.array(upgrade),
};

/** A region's rules are never run from a file, and its NPCs are in the film. */
const rulesetSetup = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["courtyard", "endless"]) }),
  z.object({
    kind: z.literal("encounter"),
    timeLimit: z.exactOptional(z.object({ afterS: z.number(), winner: z.nullable(z.enum(["player", "enemy"])) })),
  }),
  z.object({
    kind: z.literal("match"),
    teamSizes: z.array(z.int()).check(z.maxLength(MOST_CARDS)),
    gatherS: z.number(),
    countdownS: z.number(),
    limitS: z.number(),
  }),
  z.object({
    kind: z.literal("region"),
    region,
    stage: z.enum(STAGES),
    roaming,
    npcs: z.pipe(
      z.unknown(),
      z.transform((): RegionSetup["npcs"] => []),
    ),
    shared: z.boolean(),
  }),
]);

/** The room as today's content makes it, or else the first room that there is. */
function standInFor(room: Room | null | undefined, content: Content): Setup {
  const known = room && missingFrom(content, room) === undefined;
  return setupOf(content, known ? room : roomOfMode(content, content.game.start.mode, room?.seed ?? 0), NO_ASSISTS);
}

function restoreEdits({ skips = [], edits = [] }: ReplayFile, restoreCard: (recorded: unknown) => Card): TimedEdit[] {
  return [
    ...skips.map((skip): TimedEdit => ({ type: "skip_to_phase", ...skip })),
    ...edits.map((edit): TimedEdit => {
      if (edit.type === "refit") return { ...edit, card: restoreCard(edit.card) };
      return edit.type === "use_item" ? { ...edit, use: mend(item.shape.use.def.innerType, edit.use, NO_USE) } : edit;
    }),
  ];
}

/** A field that a film lacks stands for the first of a list, so there must be one. */
function filled<T>(list: T[], spare: T): T[] {
  return list.length > 0 ? list : [spare];
}

function cardRestorer(content: Content, standIn: Setup): (recorded: unknown) => Card {
  return (recorded) => {
    const { id } = Object(recorded) as { id?: unknown };
    const today = typeof id === "string" ? find(content.cards, id) : undefined;
    return mend(bodiedCard, recorded, today?.body ? today : standIn.heroCard);
  };
}

/** A recorded setup as today's schemas would have it. What still fits them is left exactly as it was. */
export function restoreSetup(recorded: ReplayFile["setup"], room: Room | null | undefined, content: Content): Setup {
  const standIn = standInFor(room, content);
  const restoreCard = cardRestorer(content, standIn);
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((name) => [
    name,
    mend<unknown>(PARTS[name], recorded[name], standIn[name]),
  ]);
  const cards = Object.entries(Object(recorded.cards) as Record<string, unknown>);
  if (cards.length > MOST_CARDS || !cards.every(([id]) => FORMATS.id.test(id)))
    throw new DamagedReplayError("setup.cards");
  const start = z.optional(headStart).safeParse(recorded.headStart);
  if (!start.success) throw new DamagedReplayError("setup.headStart");
  const restored = Object.fromEntries(parts) as Pick<Setup, keyof typeof PARTS>;
  // A structure's card has no body of its own.
  const structures = new Set(restored.level.structures.map((structure) => structure.card));
  const restoreListed = (id: string, each: unknown): Card =>
    (structures.has(id) ? card.safeParse(each).data : undefined) ?? restoreCard(each);
  return {
    ...restored,
    ruleset: rulesetSetup.safeParse(recorded.ruleset).data ?? rulesetFor(restored.mode, restored.encounter),
    heroId: z.int().safeParse(recorded.heroId).data ?? FIRST_FIGHTER_ID,
    cards: Object.fromEntries(cards.map(([id, each]) => [id, restoreListed(id, each)])),
    seed: room?.seed ?? z.int().safeParse(recorded.seed).data ?? 0,
    ...(start.data && { headStart: start.data }),
  };
}

/** All the content that a file holds, restored as its setup is. */
export function restoreContent(file: ReplayFile, content: Content): { setup: Setup; edits: TimedEdit[]; film: Film } {
  const standIn = standInFor(file.room, content);
  const restoreCard = cardRestorer(content, standIn);
  const [usualMove] = movesOf(standIn.heroCard);
  return {
    setup: restoreSetup(file.setup, file.room, content),
    edits: restoreEdits(file, restoreCard),
    film: {
      ...file.film,
      cards: filled(file.film.cards.map(restoreCard), standIn.heroCard),
      moves: filled(
        file.film.moves.map((recorded) => mend(move, recorded, usualMove)),
        usualMove,
      ),
      shapes: filled(
        file.film.shapes.map((recorded) => mend(shape, recorded, SPOT)),
        SPOT,
      ),
      words: filled(file.film.words, ""),
    },
  };
}

/** With every card that a picture may ask for: it loads the models of these, and the HUD looks up the encounter's. */
export function setupToWatch({ fight: { setup }, film }: Replay): Setup {
  const named = cardIdsOf(setup.encounter).map((id): [string, Card] => [id, setup.heroCard]);
  const filmed = film.cards.map((each): [string, Card] => [each.id, each]);
  return { ...setup, cards: { ...Object.fromEntries([...named, ...filmed]), ...setup.cards } };
}
