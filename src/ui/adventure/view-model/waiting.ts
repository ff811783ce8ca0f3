import type { AdventureContent } from "../../../data/kinds.ts";
import { find } from "../../../data/lookup.ts";
import { heldStacks } from "../../../progress/hero/bag.ts";
import { canResetClock, type Now } from "../../../progress/hero/clock.ts";
import { canClaimGift } from "../../../progress/hero/daily.ts";
import { levelToWear } from "../../../progress/hero/equipment.ts";
import type { Hero, Piece } from "../../../progress/hero/hero.ts";
import { freePoints } from "../../../progress/hero/levels.ts";
import { isImprovement } from "../../../progress/hero/sheet.ts";
import type { MenuTab } from "./view-model.ts";

/** Gear that he has and can wear now, and that would improve him. */
export function betterGear(content: AdventureContent, hero: Hero): Piece[] {
  return heldStacks(hero).filter((piece) => {
    const item = find(content.items, piece.item);
    return item !== undefined && levelToWear(content, item) <= hero.level && isImprovement(content, hero, piece);
  });
}

/** The tabs of the menu in which something waits, the most pressing first. */
export function waitingIn(content: AdventureContent, hero: Hero, now: Now): MenuTab[] {
  const waits = {
    sheet: freePoints(content, hero) > 0,
    bag: hero.waiting.length > 0 || betterGear(content, hero).length > 0,
    rewards: canClaimGift(hero, now) || canResetClock(hero, now),
  };
  return (["sheet", "bag", "rewards"] as const).filter((tab) => waits[tab]);
}
