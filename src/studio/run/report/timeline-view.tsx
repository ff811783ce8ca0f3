import { ScrollText, Skull } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Card } from "../../../data/schemas/card.ts";
import type { LaneStory, Span, Track } from "../../../sim/explain/timeline.ts";
import { inLanguage, language, t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { formatNumber } from "../../charts/numbers.ts";
import type { Cursor } from "./curves-view.tsx";
import { cardOf, effectChange, laneColour, laneName, seconds, type SolvedBattle } from "../names.ts";

const SPOKEN = 8;
/** More deaths than this in one lane are ticks, since skulls would hide one another. */
const MOST_SKULLS = 12;

/** A time as a percentage of the battle. */
type Place = (t_s: number) => number;

function spoken<T>(items: readonly T[], say: (item: T) => string): string {
  return items.slice(0, SPOKEN).map(say).join(", ") + (items.length > SPOKEN ? "…" : "");
}

function spanText({ from, to }: Span): string {
  return t("run.timeline.span", { from: formatNumber(from), to: seconds(to) });
}

function Strip(props: { spans: readonly Span[]; ticks: readonly number[]; place: Place }): JSX.Element {
  const { spans, ticks, place } = props;
  return (
    <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      <path
        class="spans"
        d={spans.map(({ from, to }) => `M${place(from)} 2H${place(to)}V8H${place(from)}z`).join("")}
      />
      <path class="ticks" d={ticks.map((t_s) => `M${place(t_s)} 0V10`).join("")} />
    </svg>
  );
}

function TrackRow({ track, place, card }: { track: Track; place: Place; card?: Card | undefined }): JSX.Element {
  const { kind, name, casts, castCount, spans } = track;
  const label = name ? inLanguage(name) : t(`run.source.${kind}`);
  const ability = kind === "ability" ? card?.abilities.find((each) => inLanguage(each.name) === label) : undefined;
  const does = [
    ...(ability?.effects.map(effectChange) ?? []),
    ...(ability?.taunt ? [t("run.timeline.taunt")] : []),
  ].join(" · ");
  const about = [
    label,
    does,
    castCount > 0 && t("run.timeline.casts", { count: castCount, times: spoken(casts, (t_s) => seconds(t_s)) }),
    spans.length > 0 && t("run.timeline.holds", { spans: spoken(spans, spanText) }),
  ];
  const said = about.filter(Boolean).join(". ");
  return (
    <div class={`timeline-row track ${kind}`}>
      <span title={said}>
        {label} <small>{does}</small>
      </span>
      <div class="strip" role="img" aria-label={said} title={said}>
        <Strip spans={spans} ticks={casts} place={place} />
      </div>
    </div>
  );
}

function LaneRows({ battle, lane, place }: { battle: SolvedBattle; lane: number; place: Place }): JSX.Element {
  const { targets, tracks, arrivals, deaths } = battle.story.timeline.lanes[lane] as LaneStory;
  const name = laneName(battle, lane);
  const aimText = (span: LaneStory["targets"][number]): string =>
    t("run.timeline.attacks", { name: laneName(battle, span.lane), span: spanText(span) });
  const fell = deaths.length > 0 ? t("run.timeline.falls", { times: spoken(deaths, (t_s) => seconds(t_s)) }) : "";
  const skulls =
    deaths.length > MOST_SKULLS ? (
      <Strip spans={[]} ticks={deaths} place={place} />
    ) : (
      deaths.map((t_s) => (
        <i key={t_s} class="death" style={{ left: `${place(t_s)}%` }} title={fell}>
          <Icon shape={Skull} />
        </i>
      ))
    );
  // The others of a group fight on after a death, and its skull would hide whom they attack.
  const alone = battle.story.lanes[lane]?.ids.length === 1;
  return (
    <div class="timeline-lane" style={{ "--lane": laneColour(battle.story, lane) }}>
      <div class="timeline-row aims">
        <strong title={name}>{name}</strong>
        <div class="strip" role="img" aria-label={[name, spoken(targets, aimText), fell].filter(Boolean).join(". ")}>
          {targets.map((span, index) => (
            <b
              key={index}
              title={aimText(span)}
              style={{
                left: `${place(span.from)}%`,
                width: `${place(span.to) - place(span.from)}%`,
                "--aim": laneColour(battle.story, span.lane),
              }}
            >
              {place(span.to) - place(span.from) > 4 && <bdi>{laneName(battle, span.lane)}</bdi>}
            </b>
          ))}
          {alone && skulls}
        </div>
      </div>
      {!alone && deaths.length > 0 && (
        <div class="timeline-row aims">
          <span>{t("run.timeline.deaths")}</span>
          <div class="strip" role="img" aria-label={fell}>
            {skulls}
          </div>
        </div>
      )}
      {arrivals.length > 0 && (
        <div class="timeline-row track">
          <span>{t("run.timeline.arrivals")}</span>
          <div class="strip" role="img" aria-label={spoken(arrivals, (t_s) => seconds(t_s))}>
            <Strip spans={[]} ticks={arrivals} place={place} />
          </div>
        </div>
      )}
      {tracks.map((track, index) => (
        <TrackRow
          key={index}
          track={track}
          place={place}
          card={cardOf(battle.scenario, battle.story.lanes[lane]?.entity_uid)}
        />
      ))}
    </div>
  );
}

/** Round times, about five of them. */
function ticksOf(startS: number, endS: number): number[] {
  const rough = (endS - startS) / 6;
  if (rough <= 0) return [];
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(startS / step);
  return Array.from({ length: Math.floor(endS / step) - first + 1 }, (_, index) => (first + index) * step);
}

interface TimelineProps extends Cursor {
  readonly battle: SolvedBattle;
  readonly onOpenLog: () => void;
}

export function TimelineView({ battle, atS, onMove, onOpenLog }: TimelineProps): JSX.Element {
  const { timeline, result } = battle.story;
  const startS = battle.scenario.config.t0_s;
  const lengthS = result.t_decide_s - startS;
  const place: Place = (t_s) => Number(((100 * (t_s - startS)) / lengthS || 0).toFixed(3));
  // Moving the cursor draws none of these again.
  const rows = useMemo(
    () => (
      <>
        {timeline.lanes.map((_, lane) => (
          <LaneRows key={lane} battle={battle} lane={lane} place={place} />
        ))}
        {timeline.environment.length > 0 && (
          <div class="timeline-lane">
            {timeline.environment.map((track) => (
              <TrackRow key={track.kind} track={track} place={place} />
            ))}
          </div>
        )}
      </>
    ),
    [battle, language.value],
  );
  const point = ({ target, clientX }: MouseEvent): void => {
    const box = (target as Element).closest(".strip")?.getBoundingClientRect();
    if (box) onMove(startS + (lengthS * (clientX - box.left)) / box.width);
  };
  return (
    <section class="card">
      <header class="run-head">
        <h2>{t("run.timeline.title")}</h2>
        <Button icon={ScrollText} onPress={onOpenLog}>
          {t("run.timeline.openLog", { time: seconds(atS) })}
        </Button>
      </header>
      <ul class="timeline-key">
        {(["aim", "cast", "effect", "emergency", "death"] as const).map((key) => (
          <li key={key}>
            {key === "death" ? <Icon shape={Skull} /> : <i class={key} />}
            {t(`run.timeline.key.${key}`)}
          </li>
        ))}
      </ul>
      <div class="timeline" onClick={point}>
        <div class="timeline-row ruler">
          <span>{t("run.time")}</span>
          <div dir="ltr">
            <input
              type="range"
              aria-label={t("run.timeline.moment")}
              aria-valuetext={seconds(atS)}
              max={200}
              value={place(atS) * 2}
              onInput={({ currentTarget }) => onMove(startS + (lengthS * currentTarget.valueAsNumber) / 200)}
            />
            {ticksOf(startS, result.t_decide_s).map((t_s) => (
              <small key={t_s} style={{ left: `${place(t_s)}%` }}>
                {formatNumber(t_s, 3)}
              </small>
            ))}
          </div>
        </div>
        {rows}
        <div class="timeline-cursor">
          <i style={{ left: `${place(atS)}%` }} />
        </div>
      </div>
    </section>
  );
}
