import type { Hero } from "../../progress/hero/hero.ts";
import { countWins } from "../../progress/records.ts";
import { readHeroes } from "./heroes.ts";
import type { Save } from "./save.ts";

/** What a player knows a save by. */
export interface SaveSummary extends Pick<Save, "name"> {
  readonly wins: number;
  /** The highest level first. */
  readonly heroes: readonly Pick<Hero, "id" | "name" | "level">[];
  readonly unreadableHeroes: number;
}

export function saveSummaryOf(save: Save): SaveSummary {
  const { heroes, unreadable } = readHeroes(save);
  return {
    name: save.name,
    wins: countWins(save.progress),
    heroes: heroes.map(({ id, name, level }) => ({ id, name, level })).sort((a, b) => b.level - a.level),
    unreadableHeroes: unreadable.length,
  };
}

/** Whether the player has anything to lose besides a name and settings. */
export function hasProgress({ progress, heroes }: Save): boolean {
  return progress.entries.length + progress.treasury.length + heroes.length > 0;
}
