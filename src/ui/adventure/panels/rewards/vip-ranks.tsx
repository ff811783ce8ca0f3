import type { JSX } from "preact";
import type { VipRank } from "../../../../data/schemas/adventure.ts";
import { vipRankOf } from "../../../../progress/hero/vip.ts";
import { formatPercent } from "../../../format.ts";
import { t } from "../../../i18n.ts";
import { GoodsList } from "../items/goods.tsx";
import type { PanelProps } from "../props.ts";
import { perkTexts } from "../items/traits.ts";
import { formatFigure } from "../words.ts";

function perksOf({ exp_factor, free_points, skill_slots, perk }: VipRank): string[] {
  return [
    ...(exp_factor > 1 ? [t("panels.events.exp", { share: `+${formatPercent(exp_factor - 1)}` })] : []),
    ...(free_points > 0 ? [t("panels.vip.points", { points: `+${free_points}` })] : []),
    ...perkTexts(perk),
    ...(skill_slots > 0 ? [t("panels.vip.slot")] : []),
  ];
}

export function VipRanks({ content, hero }: PanelProps): JSX.Element {
  const { ranks, points_a_day, points_a_daily } = content.adventure.vip;
  const rank = vipRankOf(content, hero);
  const goal = ranks[rank]?.points;
  const figures = [hero.vipPoints, ...(goal === undefined ? [] : [goal])].map((value) => formatFigure(value));
  return (
    <>
      <div class="identity">
        <span class="rank-star" aria-hidden="true">
          {rank}
        </span>
        <div>
          <p>
            <b>{t("panels.vip.rank", { rank })}</b>
            <bdi dir="ltr">{figures.join(" / ")}</bdi>
          </p>
          <div class="bar">
            <i class="fill" style={{ "--share": goal === undefined ? 1 : hero.vipPoints / goal }} />
          </div>
          <small>{t("panels.vip.rule", { day: points_a_day, daily: points_a_daily })}</small>
        </div>
      </div>
      <ol class="vip-ranks">
        {ranks.map((each, index) => (
          <li key={index} aria-current={index + 1 === rank} data-reached={index < rank}>
            <h3 class="caption">
              {t("panels.vip.rank", { rank: index + 1 })}
              <span>
                {index < rank
                  ? t(index + 1 === rank ? "panels.vip.yours" : "panels.vip.reached")
                  : t("panels.vip.at", { points: formatFigure(each.points) })}
              </span>
            </h3>
            <ul class="traits">
              {perksOf(each).map((perk) => (
                <li key={perk}>{perk}</li>
              ))}
            </ul>
            {index >= rank && <GoodsList content={content} goods={each.gift} />}
          </li>
        ))}
      </ol>
    </>
  );
}
