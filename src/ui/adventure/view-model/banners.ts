import type { AdventureContent } from "../../../data/kinds.ts";
import { need } from "../../../data/lookup.ts";
import type { Text } from "../../../data/schemas/fields.ts";
import { adventurerCard } from "../../../progress/hero/card.ts";
import type { Hero } from "../../../progress/hero/hero.ts";
import { rankOf } from "../../../progress/hero/levels.ts";
import { stageOf } from "../../../progress/hero/quests.ts";
import type { AdventureNotification } from "../../../game/adventure/contract.ts";
import { moveById } from "../../../world/fighters/kit.ts";
import type { TextLine } from "../../hud/tips.ts";
import { inLanguage, t } from "../../i18n.ts";

export interface AdventureBanner {
  /** A later banner on the same topic takes its place. */
  readonly topic?: "place" | "level";
  readonly text: TextLine;
  readonly more: TextLine;
  readonly tone: "news" | "triumph" | "danger";
}

const SET_PIECE_TONES = { started: "news", won: "triumph", lost: "danger" } as const;

function said(text: Text | undefined): TextLine {
  return () => (text ? inLanguage(text) : "");
}

function triumph(text: TextLine, more: TextLine): AdventureBanner {
  return { tone: "triumph", text, more };
}

export function bannerFor(
  content: AdventureContent,
  hero: Hero,
  notification: AdventureNotification,
): AdventureBanner | undefined {
  switch (notification.type) {
    case "entered": {
      const { name, levels } = need(content.regions, notification.region);
      const stage = stageOf(content, hero, notification.region);
      const more = (): string => `${t(`adventure.stages.${stage}`)} · ${t("adventure.map.levels", levels)}`;
      return { topic: "place", tone: "news", text: said(name), more };
    }
    case "stage":
      return triumph(said(need(content.regions, notification.region).name), () =>
        t(`adventure.news.stage.${notification.stage}`),
      );
    case "level": {
      const { level, rank } = notification;
      const text = (): string => t("adventure.news.level", { level });
      if (rankOf(content, level - 1) !== rank) return triumph(text, () => t("adventure.news.rank", { rank }));
      return { ...triumph(text, () => t("adventure.news.levelMore")), topic: "level" };
    }
    case "quest_done":
      return triumph(() => t("adventure.news.questDone"), said(need(content.quests, notification.quest).name));
    case "skill_learned":
      return triumph(
        () => t("adventure.news.skill"),
        said(moveById(adventurerCard(content, hero), notification.skill)?.name),
      );
    case "vip": {
      const text = (): string => t("adventure.news.vip", { rank: notification.rank });
      return triumph(text, () => t("adventure.news.vipMore"));
    }
    case "set_piece": {
      const { id, outcome } = notification;
      const piece = Object.values(content.regions)
        .flatMap(({ set_pieces }) => set_pieces)
        .find((each) => each.id === id);
      const more = (): string => t(`adventure.setPiece.${outcome}`);
      return { topic: "place", tone: SET_PIECE_TONES[outcome], text: said(piece?.name), more };
    }
    default:
      return undefined;
  }
}
