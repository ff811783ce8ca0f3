import type { JSX } from "preact";
import { clockHold, type Now } from "../../../../progress/hero/clock.ts";
import { paysHero, scheduleAt, type Occurrence } from "../../../../progress/hero/events.ts";
import { formatPercent } from "../../../format.ts";
import { inLanguage, t } from "../../../i18n.ts";
import { GoodsList } from "../items/goods.tsx";
import { ItemIcon } from "../items/item-icon.tsx";
import type { PanelProps } from "../props.ts";
import { formatMoment } from "../words.ts";

function whenText({ startMs, endMs }: Occurrence, now: Now): string {
  const time = { hour: "numeric", minute: "2-digit" } as const;
  if (startMs <= now.ms) return t("panels.events.until", { time: formatMoment(endMs, time) });
  // The time is shown on the device's clock, so the day is the device's too, whatever a realm's may be.
  const isToday = new Date(startMs).toDateString() === new Date(now.ms).toDateString();
  return t("panels.events.from", { time: formatMoment(startMs, isToday ? time : { ...time, weekday: "long" }) });
}

/** Why an occurrence has nothing for the hero, if that is so. One that has not begun is judged as at its start. */
function whyNothing({ content, hero, now }: PanelProps, next: Occurrence): string | undefined {
  const then = { ...now, ms: Math.max(now.ms, next.startMs) };
  if (paysHero(content, hero, next, then)) return undefined;
  return t(clockHold(hero, then) ? "panels.events.held" : "panels.events.beaten");
}

export function EventList(panel: PanelProps): JSX.Element {
  const { content, now } = panel;
  return (
    <ul class="event-list">
      {scheduleAt(content, now).map((next) => {
        const { id, name, summary, icon, boss, exp_factor, gold_factor, drop_factor } = next.event;
        const nothing = whyNothing(panel, next);
        const runs = next.startMs <= now.ms && nothing === undefined;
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
                <span>{nothing ?? whenText(next, now)}</span>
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
