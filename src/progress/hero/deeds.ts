import { dropFactor } from "../../combat/hero-growth.ts";
import { attributesOf } from "../../combat/hero.ts";
import { randomIndex } from "../../combat/random.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import { clockHold, MINUTE_MS } from "./clock.ts";
import type { Act } from "./commands.ts";
import { eventsAt, hasBeaten, nextOccurrence } from "./events.ts";
import { grant, grantVipPoints, NO_GOODS } from "./grant.ts";
import type { Hero } from "./hero.ts";
import type { GoodsSource } from "./news.ts";
import { advance } from "./quest-log.ts";
import { isChestOpen, lackOf } from "./quests.ts";
import { pay, type HeroTransaction, type CommandVerdict } from "./turn.ts";

const CHANCE_STEPS = 1_000_000;
/** A fight that began in time still pays if it ends this long after its event. */
const LATE_MS = 10 * MINUTE_MS;

export function luckFactor(content: AdventureContent, hero: Hero): number {
  return dropFactor(attributesOf(content.hero, hero).luck, content.adventure.drops_per_luck);
}

/** Counts the fall of a card for the quests, and draws its loot. */
export function fell(turn: HeroTransaction, card: string, from: GoodsSource): void {
  const { content, hero, now } = turn;
  advance(turn, { kind: "kill", card, count: 1 });
  const loot = find(content.loot, card);
  if (!loot) return;
  const running = clockHold(hero, now) ? [] : eventsAt(content, now);
  const factor = (name: "exp_factor" | "gold_factor" | "drop_factor"): number =>
    running.reduce((product, { event }) => product * event[name], 1);
  const gold = loot.gold.min + randomIndex(hero, Math.max(0, loot.gold.max - loot.gold.min) + 1);
  const luck = luckFactor(content, hero) * factor("drop_factor");
  const items = loot.drops.flatMap(({ item, chance, count, for_quest }) => {
    const drops = randomIndex(hero, CHANCE_STEPS) < chance * luck * CHANCE_STEPS;
    const wanted = for_quest ? Math.min(count, lackOf(content, hero, item)) : count;
    return drops && wanted > 0 ? [{ item, count: wanted }] : [];
  });
  const exp = Math.round(loot.exp * factor("exp_factor"));
  grant(turn, { ...NO_GOODS, exp, gold: Math.round(gold * factor("gold_factor")), items }, from);
}

export function kill(turn: HeroTransaction, { card, event: eventId }: Act<"kill">): CommandVerdict {
  const { content, hero, now } = turn;
  if (eventId === undefined) {
    fell(turn, card, "kill");
    return undefined;
  }
  const event = find(content.events, eventId);
  if (event?.boss?.card !== card) return { reason: "unknown", id: eventId };
  const hold = clockHold(hero, now);
  if (hold) return { reason: "clock", ...hold };
  const due = [now, { ...now, ms: now.ms - LATE_MS }]
    .map((moment) => nextOccurrence(event, moment))
    .find(({ startMs, occurrence }) => startMs <= now.ms && !hasBeaten(hero, eventId, occurrence));
  if (!due) return { reason: "event_over" };
  hero.beaten[eventId] = due.occurrence;
  fell(turn, card, "kill");
  grant(turn, event.boss.rewards, "event");
  return undefined;
}

export function reach(turn: HeroTransaction, { place }: Act<"reach">): CommandVerdict {
  advance(turn, { kind: "reach", place });
  return undefined;
}

export function survive(turn: HeroTransaction, { setPiece }: Act<"survive">): CommandVerdict {
  advance(turn, { kind: "survive", set_piece: setPiece });
  return undefined;
}

export function pickUp(turn: HeroTransaction, { item }: Act<"find">): CommandVerdict {
  if (lackOf(turn.content, turn.hero, item) === 0) return { reason: "not_needed", item };
  grant(turn, { ...NO_GOODS, items: [{ item, count: 1 }] }, "find");
  return undefined;
}

export function openChest(turn: HeroTransaction, { chest: id }: Act<"open_chest">): CommandVerdict {
  const { content, hero, news } = turn;
  const chest = Object.values(content.regions)
    .flatMap(({ chests }) => chests)
    .find((one) => one.id === id);
  if (!chest) return { reason: "unknown", id };
  if (isChestOpen(hero, id)) return { reason: "already_open" };
  const refusal = pay(turn, { keys: chest.keys });
  if (refusal) return refusal;
  hero.chests.push(id);
  news.push({ type: "chest_opened", chest: id });
  grant(turn, chest.holds, "chest");
  return undefined;
}

export function travel({ content, hero }: HeroTransaction, { region }: Act<"travel">): CommandVerdict {
  if (!find(content.regions, region)) return { reason: "unknown", id: region };
  hero.region = region;
  return undefined;
}

export function receive(turn: HeroTransaction, { goods, vipPoints }: Act<"receive">): CommandVerdict {
  grant(turn, goods, "gift");
  if (vipPoints > 0) grantVipPoints(turn, vipPoints);
  return undefined;
}
