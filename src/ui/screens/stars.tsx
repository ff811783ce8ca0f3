import { Check, Star, X } from "lucide";
import type { JSX } from "preact";
import type { StarGoal } from "../../data/schemas/encounter.ts";
import { MOST_STARS } from "../../progress/progress.ts";
import { formatFightTime, formatPercent } from "../format.ts";
import { t } from "../i18n.ts";
import { Icon } from "../widgets/icon.tsx";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span
      class="stars"
      role="img"
      aria-label={t("challenges.starCount", { stars: count, most: MOST_STARS })}
      data-stars={count}
    >
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <i key={index} class={index < count ? "lit" : undefined}>
          <Icon shape={Star} />
        </i>
      ))}
    </span>
  );
}

function textOf(goal: StarGoal): string {
  if (goal.kind === "time") return t("challenges.goal.time", { time: formatFightTime(goal.within_s) });
  if (goal.kind === "health") return t("challenges.goal.health", { share: formatPercent(goal.share) });
  return t("challenges.goal.kills", { count: goal.count });
}

function Goal({ text, met }: { text: string; met: boolean | undefined }): JSX.Element {
  return (
    <li class={met === false ? "missed" : undefined}>
      <Icon shape={Star} />
      {text}
      {met !== undefined && (
        <span class="mark" role="img" aria-label={t(met ? "challenges.met" : "challenges.missed")}>
          <Icon shape={met ? Check : X} />
        </span>
      )}
    </li>
  );
}

interface GoalsProps {
  /** `met` is left out until the fight is over. */
  readonly goals: readonly { readonly goal: StarGoal; readonly met?: boolean }[];
  readonly won?: boolean;
}

/** What each star asks. */
export function StarGoals({ goals, won }: GoalsProps): JSX.Element {
  return (
    <ul class="star-goals" aria-label={t("challenges.stars")}>
      <Goal text={t("challenges.goal.win")} met={won} />
      {goals.map(({ goal, met }, index) => (
        <Goal key={index} text={textOf(goal)} met={met} />
      ))}
    </ul>
  );
}
