import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { UnitResult } from "../../../sim/output.ts";
import { language, t } from "../../../ui/i18n.ts";
import { Choice } from "../../../ui/widgets/fields.tsx";
import { Chart } from "../../charts/chart.tsx";
import { formatNumber } from "../../charts/numbers.ts";
import type { Series } from "../../charts/plot.ts";
import { laneColour, laneName, percent, type SolvedBattle } from "../names.ts";
import { firstFrom } from "../log/packed.ts";
import { fullOf } from "./verdict.ts";

const SHARE_RANGE = [0, 1.03] as const;

export interface Cursor {
  /** The moment that the charts and the timeline point at. */
  readonly atS: number;
  readonly onMove: (atS: number) => void;
}

interface CurvesProps extends Cursor {
  readonly battle: SolvedBattle;
  readonly gauge: "hp" | "mana";
}

/** The curves with a point at `atS` itself, so that the legend reads that very moment. */
function withMoment(times: number[], lines: number[][], atS: number): { x: number[]; ys: number[][]; index: number } {
  const index = Math.min(firstFrom(times, atS + 1e-6), times.length - 1);
  const [from, to] = [times[index - 1] ?? atS, times[index] ?? atS];
  if (atS <= from || atS >= to) return { x: times, ys: lines, index: atS >= to ? index : Math.max(0, index - 1) };
  const along = (atS - from) / (to - from);
  const between = (line: number[]): number => (line[index - 1] ?? 0) * (1 - along) + (line[index] ?? 0) * along;
  return { x: times.toSpliced(index, 0, atS), ys: lines.map((line) => line.toSpliced(index, 0, between(line))), index };
}

/** Health or mana over time, a line for each lane that has any. */
export function CurvesView({ battle, gauge, atS, onMove }: CurvesProps): JSX.Element | null {
  const [scale, setScale] = useState<"share" | "amount">("share");
  const { curves, lanes, result } = battle.story;
  const plot = useMemo(() => {
    const { x, ys, index } = withMoment(curves.t_s, curves[gauge], atS);
    const alive = withMoment(curves.t_s, curves.hp, atS).ys;
    const series = ys.flatMap((values, lane): Series[] => {
      const units = lanes[lane]?.ids.map((id) => result.units[id - 1] as UnitResult) ?? [];
      const full = fullOf(battle.scenario, units, gauge);
      if (full === 0) return [];
      const look = { colour: laneColour(battle.story, lane), dashed: lanes[lane]?.side === "enemy" };
      // A line ends as the last of its units falls.
      const end = (alive[lane]?.findLastIndex((hp) => hp > 0) ?? 0) + 1;
      const scaled = values.map((value, at) => (at > end ? null : value / (scale === "share" ? full : 1)));
      return [{ label: laneName(battle, lane), values: scaled, ...look }];
    });
    return { x, series, shownIndex: index, marks: [{ x: atS, colour: "--ink" }] };
  }, [battle, gauge, scale, atS, language.value]);
  if (plot.series.length === 0) return null;
  const title = t(`run.story.${gauge}`);
  const options = (["share", "amount"] as const).map((name) => [name, t(`run.story.${name}`)] as const);
  return (
    <section class={`card curves ${gauge}`}>
      <header class="run-head">
        <h2>{title}</h2>
        <Choice label={title} options={options} value={scale} onChange={setScale} />
      </header>
      <Chart
        {...plot}
        {...(scale === "share" && { yRange: SHARE_RANGE })}
        label={title}
        xLabel={t("run.time")}
        height={200}
        formatY={scale === "share" ? percent : (value) => formatNumber(value, value < 100 ? 1 : 0)}
        onPick={onMove}
      />
    </section>
  );
}
