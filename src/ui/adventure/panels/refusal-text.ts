import type { AdventureContent } from "../../../data/kinds.ts";
import type { HeroRefusal } from "../../../progress/hero/news.ts";
import { nameIn, t } from "../../i18n.ts";
import { formatFigure, formatMoment } from "./words.ts";

export function refusalText(content: AdventureContent, refusal: HeroRefusal): string {
  if (refusal.reason === "clock") {
    const until = formatMoment(refusal.untilMs, { dateStyle: "long", timeStyle: "short" });
    return t(`panels.clock.${refusal.cause}`, { until });
  }
  return t(`panels.refusals.${refusal.reason}`, {
    ...("need" in refusal && {
      need: formatFigure(refusal.need),
      have: formatFigure(refusal.have),
      lack: formatFigure(refusal.need - refusal.have),
    }),
    ...("currency" in refusal && { currency: t(`panels.goods.${refusal.currency}`) }),
    ...("item" in refusal && { item: nameIn(content.items, refusal.item) }),
    ...("quest" in refusal && { quest: nameIn(content.quests, refusal.quest) }),
    ...("npc" in refusal && { npc: nameIn(content.npcs, refusal.npc) }),
    ...("slots" in refusal && { slots: refusal.slots }),
    ...("id" in refusal && { id: refusal.id }),
  });
}
