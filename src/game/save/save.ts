// The shape of what a device remembers. Start here; src/storage keeps it.
import * as z from "zod/mini";
import { allEntries } from "../../progress/archive.ts";
import { NO_PROGRESS, progress, type Progress } from "../../progress/progress.ts";
import { NEW_SETTINGS, settings } from "./settings.ts";

export const SAVE_FORMAT = "castle-war-save";
export const SAVE_VERSION = 2;
export const MOST_SAVED_HEROES = 1000;

/** All that a device remembers. A backup file holds the same. */
export const save = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSION),
  /** Null until the player chooses one. */
  name: z.nullable(z.string()),
  team: z.nullable(z.string()),
  /** For the next entry. Null and empty follow the content's own choice. */
  difficulty: z.nullable(z.string()),
  skills: z.array(z.string()),
  hasPlayed: z.boolean(),
  settings,
  progress,
  /** `heroes.ts` checks each one when the adventure or a backup opens, so a damaged hero costs nothing else. */
  heroes: z.array(z.unknown()).check(z.maxLength(MOST_SAVED_HEROES)),
});
export type Save = z.output<typeof save> & { progress: Progress };

export const NEW_SAVE: Save = {
  format: SAVE_FORMAT,
  version: SAVE_VERSION,
  name: null,
  team: null,
  difficulty: null,
  skills: [],
  hasPlayed: false,
  settings: NEW_SETTINGS,
  progress: NO_PROGRESS,
  heroes: [],
};

/** The save as a backup holds it, with all its entries in one list. */
export function wholeSave(loaded: Save): Save {
  const { archive, ...recent } = loaded.progress;
  return archive ? { ...loaded, progress: { ...recent, entries: allEntries(loaded.progress) } } : loaded;
}

/** How keeping the save is going. In every state the game plays on, from memory. */
export type SaveHealth =
  | { readonly kind: "ok" }
  /** The browser gives no storage, or refused the last write. */
  | { readonly kind: "unavailable" | "full" }
  /** A tab with an older version holds the database, or one with a newer version has taken it over. */
  | { readonly kind: "blocked" | "superseded" }
  /** What is stored cannot be read, and is left as it is until the player decides. */
  | { readonly kind: "damaged" | "newer"; readonly stored: unknown; readonly lastGood: Save | null };
