import { Coins, Eclipse, Flag, Flame, Gem, Moon, Sun, type IconNode } from "lucide";
import type { Bundle, Reward } from "../../data/schemas/variant.ts";

export const BUNDLE_SYMBOLS: Readonly<Record<Bundle["cues"]["symbol"], IconNode>> = {
  sun: Sun,
  flame: Flame,
  eclipse: Eclipse,
};

export const REWARD_ICONS: Readonly<Record<Reward["icon"], IconNode>> = {
  coins: Coins,
  gem: Gem,
  flag: Flag,
  moon: Moon,
};
