import { Coins, Eclipse, Flag, Flame, Gem, Moon, MountainSnow, Skull, Sun, type IconNode } from "lucide";
import type { Bundle, Reward } from "../../data/schemas/variant.ts";

export const BUNDLE_SYMBOLS: Readonly<Record<Bundle["cues"]["symbol"], IconNode>> = {
  sun: Sun,
  flame: Flame,
  eclipse: Eclipse,
  skull: Skull,
  flag: Flag,
  ruin: MountainSnow,
  moon: Moon,
};

export const REWARD_ICONS: Readonly<Record<Reward["icon"], IconNode>> = {
  coins: Coins,
  gem: Gem,
  flag: Flag,
  moon: Moon,
};
