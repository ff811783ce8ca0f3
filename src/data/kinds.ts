import type * as z from "zod/mini";
import { adventure, gameEvent } from "./schemas/adventure.ts";
import { assists } from "./schemas/cap.ts";
import { card } from "./schemas/card.ts";
import { config } from "./schemas/config.ts";
import { visualEffect } from "./schemas/visual-effect.ts";
import { encounter } from "./schemas/encounter.ts";
import { gear, heroTables, preset } from "./schemas/hero.ts";
import { item, moveset, outfit, shop } from "./schemas/item.ts";
import { levelRecord } from "./schemas/level.ts";
import { look, palette } from "./schemas/look.ts";
import { loot } from "./schemas/loot.ts";
import { difficulty, game, mode, team, upgrade } from "./schemas/mode.ts";
import { band, piece } from "./schemas/music.ts";
import { quest } from "./schemas/quest.ts";
import { realm } from "./schemas/realm.ts";
import { npc, region } from "./schemas/region.ts";
import { roaming } from "./schemas/roaming.ts";
import { shard } from "./schemas/shard.ts";
import { sound } from "./schemas/sound.ts";
import { bundle, resolver, reward, symbol } from "./schemas/variant.ts";

/** Each is a folder of `content/`. A file in it holds one record, or a list of them. */
export const COLLECTIONS = {
  bundles: bundle,
  cards: card,
  configs: config,
  difficulties: difficulty,
  effects: visualEffect,
  encounters: encounter,
  events: gameEvent,
  gear,
  items: item,
  levels: levelRecord,
  looks: look,
  loot,
  modes: mode,
  movesets: moveset,
  music: piece,
  npcs: npc,
  outfits: outfit,
  presets: preset,
  quests: quest,
  regions: region,
  rewards: reward,
  shops: shop,
  sounds: sound,
  symbols: symbol,
  teams: team,
  upgrades: upgrade,
} as const;

/** Each is one file of `content/`. */
export const TABLES = {
  adventure,
  assists,
  band,
  game,
  hero: heroTables,
  palette,
  realm,
  resolver,
  roaming,
  shard,
} as const;

export const SOUND_PARTS = ["sounds", "music", "band"] as const;
export const EFFECT_PARTS = ["effects"] as const;
export const ADVENTURE_PARTS = [
  "adventure",
  "events",
  "items",
  "loot",
  "movesets",
  "npcs",
  "outfits",
  "quests",
  "realm",
  "regions",
  "roaming",
  "shard",
  "shops",
] as const;

export type Collections = {
  readonly [K in keyof typeof COLLECTIONS]: Readonly<Record<string, z.output<(typeof COLLECTIONS)[K]>>>;
};

type Tables = { readonly [K in keyof typeof TABLES]: z.output<(typeof TABLES)[K]> };

/** All content, checked and frozen. `hash` changes when any value does. */
export type AllContent = Collections & Tables & { readonly hash: string };

/** What only the ear needs. The game fetches it after its first picture. */
export type SoundContent = Pick<AllContent, (typeof SOUND_PARTS)[number]>;
/** The looks of moves. The game fetches them with its first real fight. */
export type EffectContent = Pick<AllContent, (typeof EFFECT_PARTS)[number]>;
/** The game's content with what only the adventure needs, which is fetched when it is opened. */
export type AdventureContent = Omit<AllContent, keyof SoundContent | keyof EffectContent>;
export type Content = Omit<AdventureContent, (typeof ADVENTURE_PARTS)[number]>;
