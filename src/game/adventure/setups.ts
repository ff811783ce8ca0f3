import { scaledCard } from "../../combat/card-changes.ts";
import { BASE_BUNDLE } from "../../data/context.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { isThere, levelInStage } from "../../data/levels.ts";
import { find, need } from "../../data/lookup.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Position } from "../../data/schemas/fields.ts";
import type { RegionStage } from "../../data/schemas/level.ts";
import type { Npc, Region } from "../../data/schemas/region.ts";
import { cardIdsOfTriggers } from "../../data/trigger-cards.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { FIRST_FIGHTER_ID } from "../../world/create.ts";
import { skillsOfKit } from "../../world/fighters/refit.ts";
import { cardsOfPiece } from "../../world/rulesets/region/set-piece.ts";
import type { Fighter, Setup } from "../../world/state.ts";
import { cardsOf, roomOfMode, setupOf } from "../room.ts";
import type { AdventureOptions } from "./contract.ts";
import { playableBundle } from "../../progress/gate-lock.ts";

const NPC_RADIUS_M = 0.45;

function npcCardId(npcId: string): string {
  return `npc.${npcId}`;
}

/** An NPC stands in the world as a fighter who never fights, so any card's numbers will do. */
function npcCard({ id, name, title, model, height_m }: Npc, { stats, behavior, ai }: Card): Card {
  const body = { model, radius_m: NPC_RADIUS_M, height_m, speed_mps: 0, jump_mps: 0, turn_dps: 180, steady: true };
  const none = { tags: [], abilities: [], moves: [], phases: [] };
  return { id: npcCardId(id), type: "hunter", name, title, style: "support", stats, behavior, ai, body, ...none };
}

/** The part of a setup that is the hero's. */
export function withHero(setup: Setup, { id, card }: Pick<Fighter, "id" | "card">): Setup {
  return { ...setup, heroId: id, heroCard: card, skills: skillsOfKit(card) };
}

export interface Arrival {
  readonly region: Region;
  readonly stage: RegionStage;
  readonly at: Position;
  readonly heroCard: Card;
  readonly seed: number;
}

export function regionSetup(
  content: AdventureContent,
  arrival: Arrival,
  options: AdventureOptions,
  shared: boolean,
): Setup {
  const { region, stage, at, heroCard, seed } = arrival;
  const { id, name, config } = region;
  const level = levelInStage(need(content.levels, region.level), stage);
  const base = need(content.bundles, BASE_BUNDLE);
  const bosses = Object.values(content.events).flatMap(({ boss }) => (boss?.region === id ? [boss.card] : []));
  const fielded = [
    ...[...region.camps, ...level.structures].map(({ card }) => card),
    ...region.set_pieces.flatMap(cardsOfPiece),
    ...cardIdsOfTriggers(region.triggers),
    ...bosses,
  ];
  const npcs = region.npcs.map(({ npc }) => npcCard(need(content.npcs, npc), heroCard));
  const standing = region.npcs
    .filter((each) => isThere(each, stage))
    .map(({ npc, at }) => ({ npc, card: npcCardId(npc), at, tint: need(content.npcs, npc).tint }));
  const nobody = { enemies: [], allies: [], waves: [], triggers: [], stars: [], environment_names: { time_gates: [] } };
  return {
    tuning: content.game,
    ruleset: { kind: "region", region, stage, roaming: content.roaming, npcs: standing, shared },
    mode: { id, name, encounters: [id], hero: heroCard.id, ends: true, camera: content.roaming.camera },
    encounter: { id, name, config, level: level.id, hero_at: at, ...nobody },
    config: need(content.configs, config),
    level,
    bundle: {
      ...base,
      look: level.looks?.[stage] ?? base.look,
      rules: [],
      triggers: [],
      roster: [],
      obstacles: [],
      pacing: { ...base.pacing, opening_calm_s: 0 },
    },
    difficulty: need(content.difficulties, options.difficulty),
    breaches: [],
    heroId: shared ? null : FIRST_FIGHTER_ID,
    heroCard,
    skills: skillsOfKit(heroCard),
    upgrades: [],
    cards: {
      ...cardsOf(content, fielded, options.assists),
      ...Object.fromEntries(npcs.map((card) => [card.id, card])),
    },
    seed,
  };
}

export type BossEntry = NonNullable<Hero["entry"]>;

/** The fight that an entry has locked. Null when the content no longer has its gate. */
export function bossSetup(
  content: AdventureContent,
  entry: BossEntry,
  heroCard: Card,
  options: AdventureOptions,
): Setup | null {
  const gate = find(content.regions, entry.region)?.gate;
  if (!gate) return null;
  const { encounter, roster_share } = gate;
  const bundle = playableBundle(content, encounter, entry.bundleId);
  const usual = roomOfMode(content, content.roaming.boss_mode, entry.seed, bundle);
  const setup = setupOf(content, { ...usual, encounter, difficulty: options.difficulty }, options.assists);
  const roster = setup.bundle.roster.map(({ card }): [string, Card] => [
    card,
    scaledCard(need(setup.cards, card), roster_share),
  ]);
  return withHero(
    { ...setup, cards: { ...setup.cards, ...Object.fromEntries(roster) } },
    { id: FIRST_FIGHTER_ID, card: heroCard },
  );
}
