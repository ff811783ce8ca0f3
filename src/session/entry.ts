import { resolveVariant, timeOfDayAt, type LocalTime } from "../combat/variants.ts";
import { BASE_BUNDLE, type Context } from "../data/context.ts";
import type { Content } from "../data/kinds.ts";
import { find, need } from "../data/lookup.ts";
import type { Seal } from "../progress/entries.ts";
import type { Entry } from "../progress/progress.ts";
import { roomOfMode, supportsBundle, type Room } from "./room.ts";

/** What the runes show when the player comes to the gate. The clock is read for this, once, and for nothing else. */
export function contextAtGate(content: Content, now: LocalTime): Context {
  return resolveVariant(content.resolver, { time_of_day: timeOfDayAt(content.resolver.clock, now) }).context;
}

/** What entering a mode under these runes would lock. */
export function sealFor(content: Content, modeId: string, context: Context, seed: number): Seal {
  const resolution = resolveVariant(content.resolver, context);
  const { mode, encounter, difficulty } = roomOfMode(content, modeId, seed);
  const supported = supportsBundle(content, need(content.encounters, encounter), resolution.bundleId);
  return { ...resolution, bundleId: supported ? resolution.bundleId : BASE_BUNDLE, seed, mode, encounter, difficulty };
}

/** The room of a sealed entry. What this content no longer has gives way to its default, and that is a fallback. */
export function roomOfEntry(content: Content, entry: Seal | Entry): { room: Room; fallback: boolean } {
  const startMode = need(content.modes, content.game.start.mode);
  const mode = find(content.modes, entry.mode) ?? need(content.modes, startMode.gate_to ?? startMode.id);
  const usual = roomOfMode(content, mode.id, entry.seed);
  const encounter = mode.encounters.includes(entry.encounter) ? entry.encounter : usual.encounter;
  const fits =
    find(content.bundles, entry.bundleId) &&
    supportsBundle(content, need(content.encounters, encounter), entry.bundleId);
  const difficulty = find(content.difficulties, entry.difficulty)?.id ?? usual.difficulty;
  const room = { ...usual, encounter, difficulty, bundle: fits ? entry.bundleId : BASE_BUNDLE };
  return { room, fallback: !fits || encounter !== entry.encounter };
}

/** The runes that call a bundle, for the practice gate's short cuts: the first values of its row in the table. */
export function contextCalling(content: Content, bundleId: string): Context | undefined {
  const when = content.resolver.table.find((row) => row.bundle === bundleId)?.when;
  if (!when) return undefined;
  const { time_of_day, region_state, mode, liberated } = when;
  const input = { time_of_day: time_of_day?.[0], region_state: region_state?.[0], mode: mode?.[0], liberated };
  const resolution = resolveVariant(content.resolver, input);
  return resolution.bundleId === bundleId ? resolution.context : undefined;
}
