// The studio's line charts. Start here.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { t } from "../../ui/i18n.ts";
import "./chart.css";
import { formatNumber } from "./numbers.ts";
import { seriesColour, optionsOf, type Plot } from "./plot.ts";

const TABLE_ROWS = 21;

export interface ChartProps extends Omit<Plot, "formatX" | "formatY">, Partial<Pick<Plot, "formatX" | "formatY">> {
  /** What it shows, for those who cannot see it. */
  readonly label: string;
  readonly xLabel: string;
  readonly height?: number;
  /** The point whose values the legend shows while the pointer is elsewhere. */
  readonly shownIndex?: number | undefined;
  /** A press on the plot, with the nearest point. */
  readonly onPick?: (x: number, index: number) => void;
}

function shown(value: number | null | undefined, format: (value: number) => string): string {
  return typeof value === "number" ? format(value) : "–";
}

/** The text alternative: evenly spread points, with the first and the last. */
function ValueTable({ plot, xLabel }: { plot: Plot; xLabel: string }): JSX.Element {
  const length = Math.min(TABLE_ROWS, plot.x.length);
  const rows = Array.from({ length }, (_, row) => Math.round((row * (plot.x.length - 1)) / Math.max(1, length - 1)));
  return (
    <div class="plot-values" tabIndex={0} role="group" aria-label={t("run.plot.table")}>
      <table>
        <thead>
          <tr>
            {[xLabel, ...plot.series.map(({ label }) => label)].map((label, column) => (
              <th key={column} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{shown(plot.x[index], plot.formatX)}</bdi>
              </th>
              {plot.series.map(({ values }, column) => (
                <td key={column}>
                  <bdi>{shown(values[index], plot.formatY)}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Lines over a shared x, which runs left to right in both languages. It fills the width that it is given. */
export function Chart({ label, xLabel, height = 220, shownIndex, onPick, ...given }: ChartProps): JSX.Element {
  const plot: Plot = { formatX: formatNumber, formatY: formatNumber, ...given };
  const { x, series, marks, xRange, yRange } = plot;
  const holder = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot>(null);
  const latest = useRef(plot);
  latest.current = plot;
  const [pointed, setPointed] = useState<number | null>(null);
  const [tabled, setTabled] = useState(false);
  const data = (): uPlot.AlignedData => [x, ...series.map(({ values }) => values)] as uPlot.AlignedData;
  const look = JSON.stringify(series.map((each) => ({ ...each, label: "", values: [] })));

  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    const size = (): { width: number; height: number } => ({ width: Math.max(120, element.clientWidth), height });
    const options = { series: [], ...optionsOf(() => latest.current, setPointed), ...size() };
    const made = (chart.current = new uPlot(options, data(), element));
    const observer = new ResizeObserver(() => made.setSize(size()));
    observer.observe(element);
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [look, height]);
  useLayoutEffect(() => chart.current?.setData(data()), [x, series, marks, xRange, yRange]);

  const pick = ({ clientX }: MouseEvent): void => {
    if (!chart.current) return;
    const { left, width } = chart.current.over.getBoundingClientRect();
    const at = Math.min(width, Math.max(0, clientX - left));
    onPick?.(chart.current.posToVal(at, "x"), chart.current.posToIdx(at));
  };
  const index = pointed ?? shownIndex;
  return (
    <figure class="plot">
      <div
        ref={holder}
        class="plot-canvas"
        style={{ height: `${height}px` }}
        dir="ltr"
        role="img"
        aria-label={label}
        onClick={pick}
      />
      <ul class="plot-legend">
        <li>
          {xLabel} {index !== undefined && <bdi>{shown(x[index], plot.formatX)}</bdi>}
        </li>
        {series.map((each, place) => (
          <li key={place}>
            <i style={{ color: seriesColour(each, place), borderTopStyle: each.dashed ? "dotted" : "solid" }} />
            {each.label} {index !== undefined && <bdi>{shown(each.values[index], plot.formatY)}</bdi>}
          </li>
        ))}
      </ul>
      <details onToggle={(event) => setTabled(event.currentTarget.open)}>
        <summary>{t("run.plot.table")}</summary>
        {tabled && <ValueTable plot={plot} xLabel={xLabel} />}
      </details>
    </figure>
  );
}
