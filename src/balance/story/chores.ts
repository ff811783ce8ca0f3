import { damageOf } from "../../combat/damage.ts";
import { effectiveStats } from "../../combat/stats.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import { SLOTS } from "../../data/schemas/item.ts";
import { applyCommand } from "../../progress/hero/apply.ts";
import { heldOf, heldStacks } from "../../progress/hero/bag.ts";
import { adventurerCard } from "../../progress/hero/card.ts";
import type { Now } from "../../progress/hero/clock.ts";
import type { PlayerCommand } from "../../progress/hero/commands.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { suggestedPoints } from "../../progress/hero/levels.ts";
import { slottedSkills } from "../../progress/hero/skills.ts";
import { shopOf } from "../../progress/hero/trade.ts";

const POTIONS_KEPT = 4;

/** The damage that he would deal his own double before he fell to it. */
function mightOf(content: AdventureContent, hero: Hero, rival: Hero): number {
  const { K } = need(content.configs, need(content.regions, content.adventure.start.region).config);
  const card = adventurerCard(content, hero);
  const [own, other] = [effectiveStats(card.stats, []), effectiveStats(adventurerCard(content, rival).stats, [])];
  return (damageOf(own, other, K).dpsFinal * card.stats.hp_max) / damageOf(other, own, K).dpsFinal;
}

function trades(content: AdventureContent, hero: Hero, npc: string): PlayerCommand[] {
  const heals = (item: string): number => find(content.items, item)?.use?.heal_share ?? 0;
  const [potion] = (shopOf(content, npc)?.stock ?? [])
    .map(({ item }) => item)
    .filter((item) => heals(item) > 0 && hero.belt.includes(item));
  const lack = potion === undefined ? 0 : POTIONS_KEPT - heldOf(hero, potion);
  const worn = SLOTS.slice(0, 2).flatMap((slot) => hero.worn[slot] ?? []);
  return [
    ...(potion !== undefined && lack > 0 ? [{ type: "buy", npc, item: potion, count: lack } as const] : []),
    ...worn.map((piece): PlayerCommand => ({ type: "upgrade", npc, ...piece })),
  ];
}

/**
 * The next thing that a plain player would do in the menus, or at the NPC whom he stands by: spend points as the sheet
 * suggests, wear what is better, raise skills, keep a few potions, and upgrade when he is at the forge anyway.
 */
export function nextChore(content: AdventureContent, hero: Hero, now: Now, npc?: string): PlayerCommand | undefined {
  const isWorthDoing = (command: PlayerCommand): boolean => {
    const applied = applyCommand(content, hero, command, now);
    return (
      applied.ok && (command.type !== "equip" || mightOf(content, applied.hero, hero) > mightOf(content, hero, hero))
    );
  };
  const chores: PlayerCommand[] = [
    { type: "spend_points", points: suggestedPoints(content, hero) },
    ...heldStacks(hero).map(({ item, plus }): PlayerCommand => ({ type: "equip", item, plus })),
    ...(npc === undefined ? [] : trades(content, hero, npc)),
    ...slottedSkills(content, hero).map((skill): PlayerCommand => ({ type: "raise_skill", skill })),
  ];
  return chores.find(isWorthDoing);
}
