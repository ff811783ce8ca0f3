import type * as z from "zod/mini";
import { arena } from "./schemas/arena.ts";
import { assists } from "./schemas/cap.ts";
import { card } from "./schemas/card.ts";
import { config } from "./schemas/config.ts";
import { encounter } from "./schemas/encounter.ts";
import { gear, heroTables, preset } from "./schemas/hero.ts";
import { look, palette } from "./schemas/look.ts";
import { difficulty, game, mode, team, upgrade } from "./schemas/mode.ts";
import { band, piece } from "./schemas/music.ts";
import { sound } from "./schemas/sound.ts";
import { bundle, resolver, reward } from "./schemas/variant.ts";

/** Each is a folder of `content/`. A file in it holds one record, or a list of them. */
export const COLLECTIONS = {
  arenas: arena,
  bundles: bundle,
  cards: card,
  configs: config,
  difficulties: difficulty,
  encounters: encounter,
  gear,
  looks: look,
  modes: mode,
  music: piece,
  presets: preset,
  rewards: reward,
  sounds: sound,
  teams: team,
  upgrades: upgrade,
} as const;

/** Each is one file of `content/`. */
export const TABLES = { assists, band, game, hero: heroTables, palette, resolver } as const;

export type Collections = {
  readonly [K in keyof typeof COLLECTIONS]: Readonly<Record<string, z.output<(typeof COLLECTIONS)[K]>>>;
};

type Tables = { readonly [K in keyof typeof TABLES]: z.output<(typeof TABLES)[K]> };

/** All content, checked and frozen. `hash` changes when any value does. */
export type AllContent = Collections & Tables & { readonly hash: string };

/** What only the ear needs. The game fetches it after its first picture. */
export type SoundContent = Pick<AllContent, "sounds" | "music" | "band">;
export type Content = Omit<AllContent, keyof SoundContent>;
