// A battle's long tables, of which only the rows in sight are drawn. Start here.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { EVENT_TYPES, SIDES } from "../../../sim/output.ts";
import { t } from "../../../ui/i18n.ts";
import { Choice } from "../../../ui/widgets/fields.tsx";
import { Filters, NumberFilter, PickFilter } from "./filter-fields.tsx";
import { filterLog, type LogFilter, type Who } from "./filters.ts";
import { laneColour, laneName, unitName, type SolvedBattle } from "../names.ts";
import type { PackedLog } from "./packed.ts";
import { RowDetail } from "./row-detail.tsx";
import { eventName, hintOf, likeOf, rowSummaryOf } from "./row-text.ts";
import { nearestRow, VirtualTable } from "./virtual-table.tsx";

/** Other views open the log at a place, so the page holds this. */
export interface LogPlace {
  readonly filter: LogFilter;
  /** Left out, an early hit. */
  readonly row?: number;
}

interface LogProps {
  readonly battle: SolvedBattle;
  readonly log: PackedLog;
  readonly place: LogPlace;
  readonly onMove: (place: LogPlace) => void;
}

const QUICK = ["all", "hit", "death"] as const;

/** The first hit of someone who has cast, which has effects to show; else the first of all. */
function tellingHit(log: PackedLog, rows: Uint32Array): number | undefined {
  const isHit = (index: number): boolean => likeOf(log, index).event_type === "hit";
  const caster = log.likes.find((row) => row.event_type === "apply" && row.actor)?.actor?.run_entity_id;
  return rows.find((index) => log.actor[index] === caster && isHit(index)) ?? rows.find(isHit);
}

export function LogView({ battle, log, place, onMove }: LogProps): JSX.Element {
  const { story } = battle;
  const { filter } = place;
  const change = (part: LogFilter): void => onMove({ ...place, filter: { ...filter, ...part } });
  const rows = useMemo(() => filterLog(log, story, filter), [log, story, filter]);
  const firstHit = useMemo(() => tellingHit(log, rows), [rows]);
  const selected = nearestRow(rows, place.row ?? firstHit ?? 0);
  const parties: (readonly [Who, string])[] = [
    ...SIDES.map((side) => [side, t(`run.side.${side}`)] as const),
    ...story.lanes.map((_, lane) => [lane, laneName(battle, lane)] as const),
  ];
  const unit = (id: number | undefined): JSX.Element | null =>
    id ? (
      <bdi class="lane-name" style={{ "--lane": laneColour(story, story.laneOfUnit[id - 1] ?? 0) }}>
        {unitName(battle, id)}
      </bdi>
    ) : null;
  const cellsOf = (index: number): ComponentChildren[] => {
    const like = likeOf(log, index);
    const target = log.target[index] === log.actor[index] ? 0 : log.target[index];
    const burns = like.event_type === "hit" && !like.actor;
    return [
      <bdi dir="ltr">{log.t_s[index]?.toFixed(3)}</bdi>,
      <span data-event={like.event_type}>{eventName(like)}</span>,
      <>
        {burns ? t("run.environment") : unit(log.actor[index])}
        {(burns || log.actor[index] !== 0) && target !== 0 && ` ${t("run.log.arrow")} `}
        {unit(target)}
      </>,
      rowSummaryOf(log, index),
    ];
  };
  return (
    <section class="card stack">
      <div class="cluster">
        <Choice<string>
          label={t("run.log.quick")}
          options={QUICK.map((name) => [name, t(`run.log.only.${name}`)] as const)}
          value={filter.type ?? "all"}
          onChange={(name) => change({ type: EVENT_TYPES.find((type) => type === name) })}
        />
      </div>
      <Filters filter={filter} onChange={change} onClear={() => onMove({ ...place, filter: {} })}>
        <PickFilter
          label={t("run.log.event")}
          options={EVENT_TYPES.map((type) => [type, t(`run.event.${type}`)] as const)}
          value={filter.type}
          onChange={(type) => change({ type })}
        />
        <PickFilter<Who>
          label={t("run.log.actor")}
          options={[...parties, ["environment", t("run.environment")]]}
          value={filter.actor}
          onChange={(actor) => change({ actor })}
        />
        <PickFilter
          label={t("run.log.target")}
          options={parties}
          value={filter.target}
          onChange={(target) => change({ target })}
        />
        {story.lanes.some(({ ids }) => ids.length > 1) && (
          <NumberFilter label={t("run.log.unit")} value={filter.unit} onChange={(id) => change({ unit: id })} />
        )}
        <NumberFilter label={t("run.log.window")} value={filter.window} onChange={(window) => change({ window })} />
      </Filters>
      <VirtualTable
        name="log"
        label={t("run.view.log")}
        columns={[t("run.time"), t("run.log.event"), t("run.log.who"), t("run.log.summary")]}
        total={log.t_s.length}
        hintOf={(index) => hintOf(log, index)}
        onSelect={(row) => onMove({ ...place, row })}
        {...{ rows, cellsOf, selected }}
      >
        {selected !== undefined && <RowDetail battle={battle} log={log} index={selected} />}
      </VirtualTable>
    </section>
  );
}
