import { assistedCap, type Assists } from "../combat/cap.ts";
import { heroCard } from "../combat/hero.ts";
import { BASE_BUNDLE } from "../data/context.ts";
import type { Content } from "../data/kinds.ts";
import { need } from "../data/lookup.ts";
import type { Card } from "../data/schemas/card.ts";
import type { Encounter } from "../data/schemas/mode.ts";
import type { Setup } from "../world/state.ts";

/** All that decides how a fight starts. The same room and the same commands give the same fight on any device. */
export interface Room {
  readonly mode: string;
  readonly encounter: string;
  readonly bundle: string;
  readonly seed: number;
  readonly difficulty: string;
  /** A preset hero. */
  readonly hero: string;
}

export const NO_ASSISTS: Assists = { gentlerCurve: false, shorterWindow: false, higherFloor: false };

/** Any bundle fits a boss fight. Another encounter takes only those that it lists. */
export function supportsBundle(content: Content, encounter: Encounter, bundleId: string): boolean {
  if (bundleId === BASE_BUNDLE) return true;
  return encounter.bundles?.includes(bundleId) ?? need(content.configs, encounter.config).objective === "kill_boss";
}

/** A mode's first encounter, with its own hero. */
export function roomOfMode(content: Content, modeId: string, seed: number, bundle = BASE_BUNDLE): Room {
  const { encounters, hero } = need(content.modes, modeId);
  const [encounter = ""] = encounters;
  return { mode: modeId, encounter, bundle, seed, difficulty: content.game.start.difficulty, hero };
}

function presetCard(content: Content, presetId: string): Card {
  const { card, build } = need(content.presets, presetId);
  const template = need(content.cards, card);
  if (!build) return template;
  const gear = build.gear.map((id) => need(content.gear, id));
  return heroCard(template, content.hero, build, gear);
}

export function setupOf(content: Content, room: Room, assists: Assists): Setup {
  const encounter = need(content.encounters, room.encounter);
  const arena = need(content.arenas, encounter.arena);
  const bundle = need(content.bundles, room.bundle);
  const cards = [...encounter.enemies, ...bundle.roster].map(({ card: id }): [string, Card] => {
    const card = need(content.cards, id);
    return [id, card.cap ? { ...card, cap: assistedCap(card.cap, assists, content.assists) } : card];
  });
  return {
    tuning: content.game,
    mode: need(content.modes, room.mode),
    encounter,
    config: need(content.configs, encounter.config),
    arena,
    bundle,
    difficulty: need(content.difficulties, room.difficulty),
    obstacles: [...arena.obstacles, ...bundle.obstacles],
    heroCard: presetCard(content, room.hero),
    cards: Object.fromEntries(cards),
    seed: room.seed,
  };
}
