import { Coins, Eclipse, Flag, Flame, Gem, Moon, MountainSnow, Skull, Sun, type IconNode } from "lucide";
import type { Content } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import type { BUILT_IN_SYMBOLS } from "../../data/symbols.ts";

const BUILT_IN: Readonly<Record<(typeof BUILT_IN_SYMBOLS)[number], IconNode>> = {
  sun: Sun,
  flame: Flame,
  eclipse: Eclipse,
  skull: Skull,
  flag: Flag,
  ruin: MountainSnow,
  moon: Moon,
  coins: Coins,
  gem: Gem,
};

/** The icon of a bundle, a rune or a reward. A replay may name one that this content lacks, which shows as the sun. */
export function iconOfSymbol({ symbols }: Content, id: string): IconNode {
  const drawn = find(symbols, id);
  return drawn ? [["path", { d: drawn.path }]] : (find(BUILT_IN, id) ?? Sun);
}
