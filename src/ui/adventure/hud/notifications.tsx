import { CalendarClock } from "lucide";
import type { JSX } from "preact";
import { MINUTE_MS } from "../../../progress/hero/clock.ts";
import { eventsAt, paysHero } from "../../../progress/hero/events.ts";
import { formatPercent } from "../../format.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { GoodsList, ItemIcon } from "../panels/index.ts";

const HOUR_MINUTES = 60;
const EVENTS_FROM_LEVEL = 4;

export function Feed({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element {
  return (
    <div class="feed" role="log">
      {viewModel.announcer.feed.value.map((line) => (
        <div key={line} class={line.tone}>
          {line.item && <ItemIcon item={line.item} />}
          {typeof line.text === "object" ? <GoodsList content={viewModel.content} goods={line.text} /> : line.text()}
        </div>
      ))}
    </div>
  );
}

export function BannerView({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element {
  const [banner] = viewModel.announcer.banners.value;
  return (
    <div class="proclamation" aria-live="polite">
      {banner && (
        <p key={banner} class={`banner ${banner.tone}`}>
          {banner.text()}
          <small>{banner.more()}</small>
        </p>
      )}
    </div>
  );
}

export function SetPieceChip({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element | null {
  const piece = viewModel.setPiece.value;
  if (!piece) return null;
  const { name, hint, done, wardShare } = piece;
  const meter = (kind: "done" | "wards", share: number): JSX.Element => (
    <span class={`meter ${kind}`}>
      {t(`adventure.setPiece.${kind}`)}
      <span class="bar" style={{ "--share": share }}>
        <i class="fill" />
      </span>
      <bdi>{formatPercent(share)}</bdi>
    </span>
  );
  return (
    <div class="chip set-piece" role="group" aria-label={inLanguage(name)}>
      <strong>{inLanguage(hint)}</strong>
      {meter("done", done)}
      {wardShare !== null && meter("wards", wardShare)}
    </div>
  );
}

/** The running events that have something for this hero, with the time that each has left. A new hero has enough to read without them. */
export function Events({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element | null {
  const now = viewModel.now.value;
  const hero = viewModel.hero.value;
  if (hero.level < EVENTS_FROM_LEVEL) return null;
  const paying = eventsAt(viewModel.content, now).filter((running) => paysHero(viewModel.content, hero, running, now));
  return (
    <div class="running">
      {paying.map(({ event, endMs }) => {
        const minutes = Math.ceil((endMs - now.ms) / MINUTE_MS);
        return (
          <p key={event.id}>
            <Icon shape={CalendarClock} />
            {inLanguage(event.name)}
            <small>
              {minutes > HOUR_MINUTES
                ? t("adventure.hoursLeft", { hours: Math.round(minutes / HOUR_MINUTES) })
                : t("adventure.minutesLeft", { minutes })}
            </small>
          </p>
        );
      })}
    </div>
  );
}
