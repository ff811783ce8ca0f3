import { resolveVariant, timeOfDayAt, type LocalTime } from "../combat/variants.ts";
import { type Context } from "../data/context.ts";
import type { Content } from "../data/kinds.ts";
import { find, need } from "../data/lookup.ts";
import type { Seal } from "../progress/entries.ts";
import type { Entry } from "../progress/progress.ts";
import { equippedSkills, roomOfMode, type Room } from "./room.ts";
import { lockTermsFor, playableBundle } from "../progress/gate-lock.ts";

/** One encounter, as one mode plays it. */
export type FightChoice = Pick<Room, "mode" | "encounter">;

/** What the player takes into a fight. Null and empty follow the content's own choice. */
export interface Loadout {
  readonly difficulty: string | null;
  readonly skills: readonly string[];
}

/** Puts a skill in a slot. One that was in another slot changes places with what was there. */
export function equipSkill(skills: readonly string[], slot: number, id: string): string[] {
  return skills.map((held, index) => (index === slot ? id : held === id ? (skills[slot] ?? held) : held));
}

export function isEndless(content: Content, { encounter }: FightChoice): boolean {
  return need(content.encounters, encounter).endless !== undefined;
}

export function isChallenge({ game }: Content, { mode }: FightChoice): boolean {
  return mode === game.modes.siege || mode === game.modes.endless;
}

/** The challenges in order, and then the endless challenge. */
export function challengeFights(content: Content): FightChoice[] {
  const { siege, endless } = content.game.modes;
  return [siege, endless].flatMap((mode) =>
    need(content.modes, mode).encounters.map((encounter) => ({ mode, encounter })),
  );
}

export function nextFight(content: Content, { mode, encounter }: FightChoice): FightChoice | undefined {
  const fights = challengeFights(content);
  const place = fights.findIndex((fight) => fight.mode === mode && fight.encounter === encounter);
  return place < 0 ? undefined : fights[place + 1];
}

/** The date on the player's own calendar, as YYYYMMDD: the same for everybody whose day it is. */
export function dailySeed(day: Pick<Date, "getFullYear" | "getMonth" | "getDate">): number {
  return day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
}

/** The day of a daily seed, at its start on the device's clock. */
export function dayOfSeed(seed: number): Date {
  return new Date(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100);
}

/** A fight with this loadout, before the gate gives it a bundle and a seed. What the content lacks gives way to its default. */
export function plannedRoom(content: Content, { mode, encounter }: FightChoice, loadout: Loadout): Room {
  const usual = roomOfMode(content, mode, 0);
  const difficulty = find(content.difficulties, loadout.difficulty ?? "")?.id ?? usual.difficulty;
  const skills = equippedSkills(content, usual.hero, loadout.skills).map(({ id }) => id);
  return { ...usual, encounter, difficulty, skills };
}

/** What the runes show when the player comes to the gate. A fight itself never reads the clock. */
export function contextAtGate(content: Content, now: LocalTime): Context {
  return resolveVariant(content.resolver, { time_of_day: timeOfDayAt(content.resolver.clock, now) }).context;
}

/** What entering a fight under these runes would lock. */
export function sealFor(content: Content, fight: FightChoice, loadout: Loadout, context: Context, seed: number): Seal {
  const { mode, encounter, difficulty, skills } = plannedRoom(content, fight, loadout);
  return { ...lockTermsFor(content, encounter, context), seed, mode, encounter, difficulty, skills: [...skills] };
}

/** The room of a sealed entry. What this content no longer has gives way to its default, and that is a fallback. */
export function roomOfEntry(content: Content, entry: Seal | Entry): { room: Room; fallback: boolean } {
  const startMode = need(content.modes, content.game.start.mode);
  const mode = find(content.modes, entry.mode) ?? need(content.modes, startMode.gate_to ?? startMode.id);
  const encounter = mode.encounters.includes(entry.encounter) ? entry.encounter : (mode.encounters[0] ?? "");
  const bundle = playableBundle(content, encounter, entry.bundleId);
  const planned = plannedRoom(content, { mode: mode.id, encounter }, entry);
  const room = { ...planned, seed: entry.seed, bundle };
  return { room, fallback: bundle !== entry.bundleId || encounter !== entry.encounter };
}

/** The runes that call a bundle, for the practice gate's short cuts: the first values of its row in the table. */
export function contextCalling(content: Content, bundleId: string): Context | undefined {
  const when = content.resolver.table.find((row) => row.bundle === bundleId)?.when;
  if (!when) return undefined;
  const input = Object.fromEntries(
    Object.entries<string[] | boolean | undefined>(when).map(([name, asked]) => [
      name,
      Array.isArray(asked) ? asked[0] : asked,
    ]),
  );
  const resolution = resolveVariant(content.resolver, input);
  return resolution.bundleId === bundleId ? resolution.context : undefined;
}
