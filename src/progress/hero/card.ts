import { forgedGear, scaledAbility, scaledMove, type SkillScale } from "../../combat/hero-growth.ts";
import { heroCard } from "../../combat/hero.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import type { Attire, Card } from "../../data/schemas/card.ts";
import type { Gear } from "../../data/schemas/hero.ts";
import { SLOTS, type Moveset, type Wear } from "../../data/schemas/item.ts";
import type { Hero, Piece } from "./hero.ts";
import { skillRank, slottedSkills } from "./skills.ts";
import { vipOf } from "./vip.ts";

export interface Equipment {
  readonly wear: Wear;
  readonly moveset: Moveset | undefined;
  /** Its numbers, with its upgrades. */
  readonly gear: Gear;
}

/** Nothing for what is not gear, or is no longer in the content. */
function equipmentOf(content: AdventureContent, piece: Piece | undefined): Equipment | undefined {
  const item = piece && find(content.items, piece.item);
  if (!piece || !item?.wear) return undefined;
  const { id, name, wear } = item;
  const { hp_bonus, hp_flat_bonus, effects } = wear;
  const moveset = wear.moveset === undefined ? undefined : need(content.movesets, wear.moveset);
  const plain = { id, name, weapon: moveset?.weapon, hp_bonus, hp_flat_bonus, effects };
  return { wear, moveset, gear: forgedGear(plain, 1 + piece.plus * content.adventure.forge.gain_share) };
}

export function wornBy(content: AdventureContent, hero: Hero): Equipment[] {
  return SLOTS.flatMap((slot) => equipmentOf(content, hero.worn[slot]) ?? []);
}

function withMoveset(card: Card, { chain, dodge, guard }: Moveset): Card {
  const added = [...(chain ?? []), ...(dodge ? [dodge] : [])];
  const kept = card.moves.filter(({ id }) => !added.some((move) => move.id === id));
  const kit = card.kit && {
    ...card.kit,
    ...(chain && { chain: chain.map(({ id }) => id) }),
    ...(dodge && { dodge: dodge.id }),
  };
  return { ...card, ...(kit && { kit }), ...(guard && { guard }), moves: [...added, ...kept] };
}

function withSkills(content: AdventureContent, hero: Hero, card: Card): Card {
  const { learned, written_for_hp, gain_share, cooldown_share } = content.adventure.skills;
  const scaleOf = (id: string): SkillScale => {
    const raised = skillRank(hero, id) - 1;
    const cooldown = 1 / (1 + raised * cooldown_share);
    return { power: 1 + raised * gain_share, health: card.stats.hp_max / written_for_hp, cooldown };
  };
  const skills = card.moves.filter(({ id }) => learned.some(({ skill }) => skill === id));
  return {
    ...card,
    ...(card.kit && { kit: { ...card.kit, skills: slottedSkills(content, hero) } }),
    moves: card.moves.map((move) => (skills.includes(move) ? scaledMove(move, scaleOf(move.id)) : move)),
    abilities: card.abilities.map((ability) => {
      const skill = skills.find((move) => move.ability !== undefined && move.ability === ability.id);
      return skill ? scaledAbility(ability, scaleOf(skill.id)) : ability;
    }),
  };
}

function attireOf(content: AdventureContent, hero: Hero, worn: readonly Equipment[]): Attire[] {
  const outfit = find(content.outfits, hero.outfit ?? "")?.attire ?? [];
  const seen = worn.flatMap(({ wear }) => wear.attire ?? []);
  return [...seen.filter(({ on }) => !outfit.some((piece) => piece.on === on)), ...outfit];
}

/** The hero as he fights: his level, points, gear, skills, VIP rank and looks, all in an ordinary card. */
export function adventurerCard(content: AdventureContent, hero: Hero): Card {
  const worn = wornBy(content, hero);
  const template = need(content.cards, content.adventure.start.card);
  const gear = worn.map((one) => one.gear);
  const geared = heroCard(template, content.hero, hero, gear);
  const card = withSkills(content, hero, worn.flatMap(({ moveset }) => moveset ?? []).reduce(withMoveset, geared));
  const perks = [...worn.map(({ wear }) => wear.perk), vipOf(content, hero)?.perk].flatMap((perk) => perk ?? []);
  return {
    ...card,
    ...(card.body && { body: { ...card.body, attire: attireOf(content, hero, worn) } }),
    perks: [...(card.perks ?? []), ...perks],
  };
}

/** Heroes with one key have one card. It leaves out what every kill changes, and is far cheaper than the card. */
export function cardKeyOf(hero: Hero): string {
  const unread: Partial<Record<keyof Hero, null>> = {
    exp: null,
    purse: null,
    random: null,
    bag: null,
    boosts: null,
    active: null,
    latestMin: null,
  };
  return JSON.stringify({ ...hero, ...unread });
}
