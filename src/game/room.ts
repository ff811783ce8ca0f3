import { assistedCap, type Assists } from "../combat/cap.ts";
import { heroCard } from "../combat/hero.ts";
import { fitBundle, takesBundle } from "../data/bundle-fit.ts";
import { BASE_BUNDLE } from "../data/context.ts";
import { cardIdsOf } from "../data/fielded-cards.ts";
import type { Content } from "../data/kinds.ts";
import { need } from "../data/lookup.ts";
import type { Card } from "../data/schemas/card.ts";
import type { Encounter } from "../data/schemas/encounter.ts";
import type { HeadStart } from "../data/schemas/head-start.ts";
import type { Move } from "../data/schemas/move.ts";
import { cardIdsOfTriggers } from "../data/trigger-cards.ts";
import { FIRST_FIGHTER_ID } from "../world/create.ts";
import { moveById } from "../world/fighters/kit.ts";
import { withObstacles } from "../world/level/obstacles.ts";
import { rulesetFor } from "../world/rulesets/rulesets.ts";
import type { Setup } from "../world/state.ts";
import { breachesOf } from "../world/triggers/spawns.ts";

/** All that decides how a fight starts. The same room and the same commands give the same fight on any device. */
export interface Room {
  readonly mode: string;
  readonly encounter: string;
  readonly bundle: string;
  readonly seed: number;
  readonly difficulty: string;
  /** A preset hero. */
  readonly hero: string;
  /** The equipped skills, by slot. None means the preset's. */
  readonly skills: readonly string[];
}

export const NO_ASSISTS: Assists = { gentlerCurve: false, shorterWindow: false, higherFloor: false };

export function supportsBundle(content: Content, encounter: Encounter, bundleId: string): boolean {
  return takesBundle(encounter, need(content.configs, encounter.config), bundleId);
}

/** A mode's first encounter, with its own hero. */
export function roomOfMode(content: Content, modeId: string, seed: number, bundle = BASE_BUNDLE): Room {
  const { encounters, hero } = need(content.modes, modeId);
  const [encounter = ""] = encounters;
  return { mode: modeId, encounter, bundle, seed, difficulty: content.game.start.difficulty, hero, skills: [] };
}

export function presetCard(content: Content, presetId: string): Card {
  const { card, build } = need(content.presets, presetId);
  const template = need(content.cards, card);
  if (!build) return template;
  const gear = build.gear.map((id) => need(content.gear, id));
  return heroCard(template, content.hero, build, gear);
}

/** Those wanted that the hero has, then the preset's and the kit's to fill the slots. */
export function equippedSkills(content: Content, presetId: string, wanted: readonly string[]): Move[] {
  const preset = need(content.presets, presetId);
  const card = need(content.cards, preset.card);
  const known = card.kit?.skills ?? [];
  const ids = new Set([...wanted, ...preset.skills, ...known].filter((id) => known.includes(id)));
  return [...ids].slice(0, content.game.skill_slots).flatMap((id) => moveById(card, id) ?? []);
}

/** These cards and all that they can summon. The player's assists go into their caps. */
export function cardsOf(content: Content, ids: readonly string[], assists: Assists): Setup["cards"] {
  const all = new Set(ids);
  for (const id of all) for (const { summon } of need(content.cards, id).moves) if (summon) all.add(summon.card);
  const entries = [...all].map((id): [string, Card] => {
    const card = need(content.cards, id);
    return [id, card.cap ? { ...card, cap: assistedCap(card.cap, assists, content.assists) } : card];
  });
  return Object.fromEntries(entries);
}

export function setupOf(content: Content, room: Room, assists: Assists, headStart?: HeadStart): Setup {
  const encounter = need(content.encounters, room.encounter);
  const mode = need(content.modes, room.mode);
  const level = need(content.levels, encounter.level);
  const bundle = fitBundle(need(content.bundles, room.bundle), level);
  const heroCard = presetCard(content, room.hero);
  const triggers = [...bundle.triggers, ...encounter.triggers];
  const others = [
    ...encounter.allies,
    ...level.structures,
    ...bundle.roster,
    ...heroCard.moves.flatMap(({ summon }) => summon ?? []),
  ];
  return {
    tuning: content.game,
    ruleset: rulesetFor(mode, encounter),
    mode,
    encounter,
    config: need(content.configs, encounter.config),
    level: withObstacles(level, bundle.obstacles),
    bundle,
    difficulty: need(content.difficulties, room.difficulty),
    breaches: breachesOf(triggers, level),
    heroId: FIRST_FIGHTER_ID,
    heroCard,
    skills: equippedSkills(content, room.hero, room.skills),
    // In id order, so that a seed's offers do not depend on the order of the files.
    upgrades: encounter.endless
      ? Object.keys(content.upgrades)
          .sort()
          .map((id) => need(content.upgrades, id))
      : [],
    cards: cardsOf(
      content,
      [...cardIdsOf(encounter), ...cardIdsOfTriggers(triggers), ...others.map(({ card }) => card)],
      assists,
    ),
    seed: room.seed,
    ...(headStart && { headStart }),
  };
}
