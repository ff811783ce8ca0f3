import * as z from "zod/mini";
import { cardIdsOf } from "../data/fielded-cards.ts";
import type { Content } from "../data/kinds.ts";
import { find } from "../data/lookup.ts";
import { card, type Card } from "../data/schemas/card.ts";
import { config } from "../data/schemas/config.ts";
import { encounter } from "../data/schemas/encounter.ts";
import { FORMATS, option, point } from "../data/schemas/fields.ts";
import { headStart } from "../data/schemas/head-start.ts";
import { COMPASS, levelRecord } from "../data/schemas/level.ts";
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

const MOST_CARDS = 256;
/** Stands for a shape that this version does not have. */
const SPOT: Shape = { kind: "circle", radius_m: 1 };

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

/** The room as today's content makes it, or else the first room that there is. */
function standInFor(room: Room, content: Content): Setup {
  const known = missingFrom(content, room) === undefined;
  return setupOf(content, known ? room : roomOfMode(content, content.game.start.mode, room.seed), NO_ASSISTS);
}

/** A field that a film lacks stands for the first of a list, so there must be one. */
function filled<T>(list: T[], spare: T): T[] {
  return list.length > 0 ? list : [spare];
}

/** The file's content as today's schemas would have it. What still fits them is left exactly as it was. */
export function restoreContent(file: ReplayFile, content: Content): { setup: Setup; film: Film } {
  const standIn = standInFor(file.room, content);
  const restoreCard = (recorded: unknown): Card => {
    const { id } = Object(recorded) as { id?: unknown };
    const today = typeof id === "string" ? find(content.cards, id) : undefined;
    return mend(bodiedCard, recorded, today?.body ? today : standIn.heroCard);
  };
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((name) => [
    name,
    mend<unknown>(PARTS[name], file.setup[name], standIn[name]),
  ]);
  const cards = Object.entries(Object(file.setup.cards) as Record<string, unknown>);
  if (cards.length > MOST_CARDS || !cards.every(([id]) => FORMATS.id.test(id)))
    throw new DamagedReplayError("setup.cards");
  const start = z.optional(headStart).safeParse(file.setup.headStart);
  if (!start.success) throw new DamagedReplayError("setup.headStart");
  const restored = Object.fromEntries(parts) as Pick<Setup, keyof typeof PARTS>;
  const [usualMove] = movesOf(standIn.heroCard);
  return {
    setup: {
      ...restored,
      ruleset: rulesetFor(restored.mode, restored.encounter),
      heroId: FIRST_FIGHTER_ID,
      cards: Object.fromEntries(cards.map(([id, recorded]) => [id, restoreCard(recorded)])),
      seed: file.room.seed,
      ...(start.data && { headStart: start.data }),
    },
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
export function setupToWatch({ inputLog: { setup }, film }: Replay): Setup {
  const named = cardIdsOf(setup.encounter).map((id): [string, Card] => [id, setup.heroCard]);
  const filmed = film.cards.map((each): [string, Card] => [each.id, each]);
  return { ...setup, cards: { ...Object.fromEntries([...named, ...filmed]), ...setup.cards } };
}
