import { plainDamage } from "../../combat/hero-growth.ts";
import { attributesOf, heroCard } from "../../combat/hero.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import type { Card } from "../../data/schemas/card.ts";
import { ATTRIBUTES, type Attribute } from "../../data/schemas/hero.ts";
import { adventurerCard, wornBy } from "./card.ts";
import { NO_POINTS, type Hero, type Piece } from "./hero.ts";

export type Origin =
  | { readonly kind: "base" }
  | { readonly kind: "attribute"; readonly name: Attribute; readonly value: number }
  | { readonly kind: "item"; readonly item: string };

/** The hero built up one origin at a time. What a card has more than the one before it comes from its origin. */
export function buildUp(content: AdventureContent, hero: Hero): { origin: Origin; card: Card }[] {
  const template = need(content.cards, content.adventure.start.card);
  const totals = attributesOf(content.hero, hero);
  const gear = wornBy(content, hero).map((worn) => worn.gear);
  const cardWith = (attributeCount: number, gearCount: number): Card => {
    const attributes = { ...NO_POINTS };
    for (const name of ATTRIBUTES.slice(0, attributeCount)) attributes[name] = totals[name];
    return heroCard(
      template,
      { ...content.hero, attributes },
      { level: 1, points: NO_POINTS },
      gear.slice(0, gearCount),
    );
  };
  return [
    { origin: { kind: "base" }, card: cardWith(0, 0) },
    ...ATTRIBUTES.map((name, index) => ({
      origin: { kind: "attribute", name, value: totals[name] } as const,
      card: cardWith(index + 1, 0),
    })),
    ...gear.map(({ id }, index) => ({
      origin: { kind: "item", item: id } as const,
      card: cardWith(ATTRIBUTES.length, index + 1),
    })),
  ];
}

/** The hero as he would be with this piece on, whatever his level. */
export function wearing(content: AdventureContent, hero: Hero, { item, plus }: Piece): Hero {
  const slot = find(content.items, item)?.wear?.slot;
  return slot ? { ...hero, worn: { ...hero.worn, [slot]: { item, plus } } } : hero;
}

/** Whether it would raise one of damage, health and defence, and lower none. */
export function isImprovement(content: AdventureContent, hero: Hero, piece: Piece): boolean {
  const figuresOf = (one: Hero): number[] => {
    const card = adventurerCard(content, one);
    return [plainDamage(card), card.stats.hp_max, card.stats.def];
  };
  if (!find(content.items, piece.item)?.wear) return false;
  const now = figuresOf(hero);
  const gains = figuresOf(wearing(content, hero, piece)).map((figure, index) => figure - (now[index] ?? 0));
  return gains.some((gain) => gain > 0) && gains.every((gain) => gain >= 0);
}
