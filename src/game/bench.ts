import type { Content } from "../data/kinds.ts";
import { floorHalfM } from "../data/levels.ts";
import { need } from "../data/lookup.ts";
import type { Spawn } from "../data/schemas/encounter.ts";
import { roomOfMode } from "./room.ts";
import { createSession, type RoomSession } from "./session.ts";

export const BENCH_LIMITS = { min: 2, max: 400 };
/** Everyone has this many times their health, so that the crowd stays whole for as long as it is measured. */
const HARDINESS = 1000;
const SPACING_M = 1.25;

/** Ranks across the field, the first nearest the middle. `toward` is −1 for the north half. */
function ranksOf(cards: readonly string[], count: number, halfM: number, toward: 1 | -1): Spawn[] {
  const perRank = Math.floor((2 * halfM) / SPACING_M) - 3;
  return Array.from({ length: count }, (_, index) => {
    const file = index % perRank;
    const x = Math.ceil(file / 2) * SPACING_M * (file % 2 === 0 ? 1 : -1);
    const z = toward * (2 + Math.floor(index / perRank) * SPACING_M);
    return { card: cards[index % cards.length] ?? "", count: 1, at: { x, z } };
  });
}

/** Two armies in the endless challenge's level, `count` fighters with the hero, for measuring. */
export function benchSession(content: Content, count: number): RoomSession {
  const room = roomOfMode(content, content.game.modes.endless, 1);
  const usual = need(content.encounters, room.encounter);
  const halfM = floorHalfM(need(content.levels, usual.level));
  const { allies, enemies } = content.game.bench;
  const foes = Math.ceil(count / 2);
  const encounter = {
    ...usual,
    hero_at: { x: 0, z: 0.5 },
    enemies: ranksOf(enemies, foes, halfM, -1),
    allies: ranksOf(allies, count - foes - 1, halfM, 1),
    waves: [],
    endless: undefined,
  };
  const hardy = [...allies, ...enemies].map((id) => {
    const card = need(content.cards, id);
    return [
      id,
      { ...card, swarm: undefined, stats: { ...card.stats, hp_max: card.stats.hp_max * HARDINESS } },
    ] as const;
  });
  const { bases } = content.hero;
  const crowded: Content = {
    ...content,
    cards: { ...content.cards, ...Object.fromEntries(hardy) },
    hero: { ...content.hero, bases: { ...bases, hp: bases.hp * HARDINESS } },
    encounters: { ...content.encounters, [encounter.id]: encounter },
  };
  return createSession(crowded, room);
}
