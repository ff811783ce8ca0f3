import { CURRENCIES, type Goods } from "../../data/schemas/goods.ts";
import { stow } from "./bag.ts";
import { expToNext, rankOf } from "./levels.ts";
import type { GoodsSource } from "./news.ts";
import type { HeroTransaction } from "./turn.ts";
import { vipOf, vipRankOf } from "./vip.ts";

export const NO_GOODS: Goods = { exp: 0, gold: 0, mana_stones: 0, jewels: 0, keys: 0, items: [] };

function gainExp(turn: HeroTransaction, exp: number): void {
  const { content, hero, news } = turn;
  hero.exp += exp;
  for (let need = expToNext(content, hero.level); need !== null; need = expToNext(content, hero.level)) {
    if (hero.exp < need) return;
    hero.exp -= need;
    hero.level++;
    news.push({ type: "level", level: hero.level, rank: rankOf(content, hero.level) });
    grant(turn, { ...content.adventure.levels.gift, exp: 0 }, "level");
    for (const { skill, level } of content.adventure.skills.learned) {
      if (level === hero.level) news.push({ type: "skill_learned", skill });
    }
  }
  hero.exp = 0;
}

/** The one way in which a hero is given anything. */
export function grant(turn: HeroTransaction, given: Goods, from: GoodsSource): void {
  const { content, hero, news } = turn;
  const grows = expToNext(content, hero.level) !== null;
  const goods = { ...given, exp: grows ? Math.round(given.exp * (vipOf(content, hero)?.exp_factor ?? 1)) : 0 };
  if (goods.exp === 0 && goods.items.length === 0 && CURRENCIES.every((currency) => goods[currency] === 0)) return;
  news.push({ type: "gained", goods, from });
  for (const currency of CURRENCIES) hero.purse[currency] += goods[currency];
  for (const { item, count } of goods.items) stow(turn, { item, plus: 0, count });
  if (goods.exp > 0) gainExp(turn, goods.exp);
}

export function grantVipPoints(turn: HeroTransaction, points: number): void {
  const { content, hero, news } = turn;
  const before = vipRankOf(content, hero);
  hero.vipPoints += points;
  news.push({ type: "vip_points", points });
  content.adventure.vip.ranks.slice(before, vipRankOf(content, hero)).forEach(({ gift }, index) => {
    news.push({ type: "vip", rank: before + index + 1 });
    grant(turn, gift, "vip");
  });
}
