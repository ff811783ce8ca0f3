import type { AdventureContent } from "../../../data/kinds.ts";
import { find } from "../../../data/lookup.ts";
import type { HeroRefusal } from "../../../progress/hero/news.ts";
import type { SessionRefusal } from "../../../game/adventure/contract.ts";
import type { TextLine } from "../../hud/tips.ts";
import { inLanguage, t } from "../../i18n.ts";
import { refusalText } from "../panels/refusal-text.ts";

const OF_THE_WORLD: readonly string[] = ["too_far", "no_way", "locked_way", "potion_wait", "not_needed", "not_now"];

function isOfTheWorld(refusal: HeroRefusal | SessionRefusal): refusal is SessionRefusal {
  return OF_THE_WORLD.includes(refusal.reason) && !("item" in refusal);
}

export function refusalLine(content: AdventureContent, refusal: HeroRefusal | SessionRefusal): TextLine {
  if (!isOfTheWorld(refusal)) return () => refusalText(content, refusal);
  const quest = find(content.quests, refusal.quest ?? "");
  return () => t(`adventure.refused.${refusal.reason}`, { quest: quest ? inLanguage(quest.name) : "" });
}
