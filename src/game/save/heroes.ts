import type { AdventureContent } from "../../data/kinds.ts";
import { applyCommand, type Applied } from "../../progress/hero/apply.ts";
import type { Now } from "../../progress/hero/clock.ts";
import type { Deed, PlayerCommand } from "../../progress/hero/commands.ts";
import { hero, HERO_FORMAT, HERO_VERSION, type Hero } from "../../progress/hero/hero.ts";
import type { Save } from "./save.ts";

/** It stays in the save, and in backups, exactly as it is. */
export interface UnreadableHero {
  readonly kind: "damaged" | "newer";
  /** If that much can be told. */
  readonly name: string | null;
  readonly stored: unknown;
}

function fieldOf(stored: unknown, key: keyof Hero): unknown {
  return typeof stored === "object" && stored !== null ? (stored as Partial<Record<string, unknown>>)[key] : undefined;
}

function unreadable(stored: unknown): UnreadableHero {
  const version = fieldOf(stored, "version");
  const name = fieldOf(stored, "name");
  const isNewer = fieldOf(stored, "format") === HERO_FORMAT && typeof version === "number" && version > HERO_VERSION;
  return { kind: isNewer ? "newer" : "damaged", name: typeof name === "string" ? name : null, stored };
}

/** Each stored hero is checked once, and is the same object for as long as the save holds him. */
const checked = new WeakMap<object, Hero | undefined>();

function readHero(stored: unknown): Hero | undefined {
  if (typeof stored !== "object" || stored === null) return undefined;
  if (!checked.has(stored)) checked.set(stored, hero.safeParse(stored).data);
  return checked.get(stored);
}

/** For a list of heroes, the place of the first readable one of each id. */
const indexes = new WeakMap<Save["heroes"], ReadonlyMap<string, number>>();

function indexOf({ heroes }: Save): ReadonlyMap<string, number> {
  const known = indexes.get(heroes);
  if (known) return known;
  const index = new Map<string, number>();
  for (const [position, stored] of heroes.entries()) {
    const id = readHero(stored)?.id;
    if (id !== undefined && !index.has(id)) index.set(id, position);
  }
  indexes.set(heroes, index);
  return index;
}

function positionOf(save: Save, id: string): number {
  return indexOf(save).get(id) ?? -1;
}

/** Each is checked alone, so that one who cannot be read costs no other. A second hero of one id counts as damaged. */
export function readHeroes(save: Save): { heroes: Hero[]; unreadable: UnreadableHero[] } {
  const read = save.heroes.map((stored, position) => {
    const one = readHero(stored);
    return one && positionOf(save, one.id) === position ? one : undefined;
  });
  return {
    heroes: read.filter((one) => one !== undefined),
    unreadable: save.heroes.filter((_, position) => !read[position]).map(unreadable),
  };
}

export function heroIn(save: Save, id: string): Hero | undefined {
  return readHero(save.heroes[positionOf(save, id)]);
}

/** Safe to repeat. */
export function addHero(save: Save, added: Hero): Save {
  return heroIn(save, added.id) ? save : { ...save, heroes: [...save.heroes, added] };
}

export function removeHero(save: Save, id: string): Save {
  const position = positionOf(save, id);
  return position < 0 ? save : { ...save, heroes: save.heroes.toSpliced(position, 1) };
}

/** For the player who gives one up. It goes by value, since the stored save is not the object that was shown. */
export function removeUnreadable(save: Save, { stored }: UnreadableHero): Save {
  const position = save.heroes.findLastIndex((other) => JSON.stringify(other) === JSON.stringify(stored));
  return position < 0 ? save : { ...save, heroes: save.heroes.toSpliced(position, 1) };
}

/** One command as one change of the save. A refusal, or a hero whom another tab has deleted, leaves the save as it is. */
export function applyToHero(
  content: AdventureContent,
  save: Save,
  id: string,
  command: PlayerCommand | Deed,
  now: Now,
): { save: Save; applied: Applied } {
  const before = heroIn(save, id);
  const applied: Applied = before
    ? applyCommand(content, before, command, now)
    : { ok: false, refusal: { reason: "hero_gone" } };
  if (!applied.ok) return { save, applied };
  // A number at its very limit must not grow past it, or he could not be read again.
  if (!readHero(applied.hero)) return { save, applied: { ok: false, refusal: { reason: "at_most" } } };
  const heroes = save.heroes.with(positionOf(save, id), applied.hero);
  // Nobody has changed places.
  indexes.set(heroes, indexOf(save));
  return { save: { ...save, heroes }, applied };
}
