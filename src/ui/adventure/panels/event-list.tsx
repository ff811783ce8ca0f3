import type { JSX } from "preact";
import { dayOf, type Now } from "../../../progress/hero/clock.ts";
import { hasBeaten, scheduleAt, type Occurrence } from "../../../progress/hero/events.ts";
import { formatPercent } from "../../format.ts";
import { inLanguage, t } from "../../i18n.ts";
import { GoodsList } from "./goods.tsx";
import { ItemIcon } from "./item-icon.tsx";
import type { PanelProps } from "./props.ts";
import { formatMoment } from "./words.ts";

function whenText({ startMs, endMs }: Occurrence, now: Now): string {
  const time = { hour: "numeric", minute: "2-digit" } as const;
  if (startMs <= now.ms) return t("panels.events.until", { time: formatMoment(endMs, time) });
  const isToday = dayOf({ ...now, ms: startMs }) === dayOf(now);
  return t("panels.events.from", { time: formatMoment(startMs, isToday ? time : { ...time, weekday: "long" }) });
}

export function EventList({ content, hero, now }: PanelProps): JSX.Element {
  return (
    <ul class="event-list">
      {scheduleAt(content, now).map((next) => {
        const { id, name, summary, icon, boss, exp_factor, gold_factor, drop_factor } = next.event;
        const runs = next.startMs <= now.ms;
        const factors = [
          ["exp", exp_factor],
          ["gold", gold_factor],
          ["drops", drop_factor],
        ] as const;
        return (
          <li key={id} data-runs={runs}>
            <ItemIcon item={{ icon, rarity: runs ? "legendary" : "common" }} />
            <div>
              <h3 class="caption">
                {inLanguage(name)}
                <span>
                  {boss && hasBeaten(hero, id, next.occurrence) ? t("panels.events.beaten") : whenText(next, now)}
                </span>
              </h3>
              <small>{inLanguage(summary)}</small>
              <ul class="traits">
                {factors
                  .filter(([, factor]) => factor > 1)
                  .map(([of, factor]) => (
                    <li key={of}>{t(`panels.events.${of}`, { share: `+${formatPercent(factor - 1)}` })}</li>
                  ))}
              </ul>
              {boss && <GoodsList content={content} goods={boss.rewards} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
