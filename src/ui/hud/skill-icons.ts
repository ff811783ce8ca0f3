import {
  Droplet,
  FastForward,
  Flame,
  HeartPlus,
  Megaphone,
  Shield,
  Skull,
  Snowflake,
  Sparkles,
  Sword,
  Target,
  Tornado,
  Wind,
  Zap,
  type IconNode,
} from "lucide";
import { find } from "../../data/lookup.ts";
import type { Move } from "../../data/schemas/move.ts";

/** The drawing of each `icon` that a move may name. */
const DRAWINGS: Readonly<Record<NonNullable<Move["icon"]>, IconNode>> = {
  whirlwind: Tornado,
  dash: FastForward,
  bolt: Zap,
  barrier: Shield,
  war_cry: Megaphone,
  heal: HeartPlus,
  frost: Snowflake,
  flame: Flame,
  sword: Sword,
  target: Target,
  wind: Wind,
  droplet: Droplet,
  skull: Skull,
  star: Sparkles,
};

export function skillIcon(move: Move | undefined): IconNode {
  return find(DRAWINGS, move?.icon ?? move?.cue ?? "") ?? DRAWINGS.star;
}
