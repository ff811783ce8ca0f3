import { FastForward, HeartPlus, Megaphone, Shield, Sparkles, Tornado, Zap, type IconNode } from "lucide";
import { find } from "../../data/lookup.ts";

/** By a move's cue. */
const SKILL_ICONS: Readonly<Record<string, IconNode>> = {
  whirlwind: Tornado,
  dash: FastForward,
  bolt: Zap,
  barrier: Shield,
  war_cry: Megaphone,
  heal: HeartPlus,
};

/** A designer may give a skill any cue, or none. */
export function skillIcon(cue: string | undefined): IconNode {
  return find(SKILL_ICONS, cue ?? "") ?? Sparkles;
}
