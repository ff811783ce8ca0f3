import uPlot from "uplot";

export type Values = readonly (number | null)[] | Float64Array;

export interface Series {
  readonly label: string;
  /** One for each `x`; null leaves a gap. */
  readonly values: Values;
  /** A colour, or a token such as `--gold`. Left out, the next of the palette. */
  readonly colour?: string;
  readonly dashed?: boolean;
  readonly stepped?: boolean;
  readonly points?: boolean;
  readonly filled?: boolean;
}

/** A labelled upright line. */
export interface ChartMark {
  readonly x: number;
  readonly label?: string;
  readonly colour?: string;
}

export interface Plot {
  /** Rising. */
  readonly x: readonly number[] | Float64Array;
  readonly series: readonly Series[];
  readonly marks?: readonly ChartMark[];
  readonly formatX: (value: number) => string;
  readonly formatY: (value: number) => string;
  /** Left out, it fits the values and includes 0. */
  readonly yRange?: readonly [number, number];
  readonly xRange?: readonly [number, number];
}

const PALETTE = ["--turquoise", "--gold", "--mana", "--danger", "#c9a2ff", "--ally", "#ff9ecb", "--ink"];
const FONT = "600 12px Cairo, sans-serif";
/** The room of the y axis and beyond the last x, for whatever is drawn in line with a chart. */
const GUTTERS = { start: 52, end: 14 } as const;

export function seriesColour({ colour }: Pick<Series, "colour">, index: number): string {
  const name = colour ?? PALETTE[index % PALETTE.length] ?? "--ink";
  return name.startsWith("--") ? getComputedStyle(document.documentElement).getPropertyValue(name).trim() : name;
}

function drawMarks(chart: uPlot, marks: readonly ChartMark[]): void {
  const { ctx, bbox } = chart;
  const scale = uPlot.pxRatio;
  ctx.save();
  ctx.font = FONT.replace("12", String(12 * scale));
  ctx.textBaseline = "top";
  ctx.lineWidth = scale;
  ctx.setLineDash([4 * scale, 4 * scale]);
  for (const [index, { x, label, colour = "--ink-soft" }] of marks.entries()) {
    const left = chart.valToPos(x, "x", true);
    if (left < bbox.left - 1 || left > bbox.left + bbox.width + 1) continue;
    ctx.strokeStyle = ctx.fillStyle = seriesColour({ colour }, 0);
    ctx.beginPath();
    ctx.moveTo(left, bbox.top);
    ctx.lineTo(left, bbox.top + bbox.height);
    ctx.stroke();
    const leftward = left > bbox.left + bbox.width / 2;
    ctx.textAlign = leftward ? "right" : "left";
    if (label) ctx.fillText(label, left + (leftward ? -6 : 6) * scale, bbox.top + (2 + 16 * (index % 3)) * scale);
  }
  ctx.restore();
}

/** `current` is read at each drawing, so new values need no new chart. */
export function optionsOf(current: () => Plot, onCursor: (index: number | null) => void): Partial<uPlot.Options> {
  const axis: uPlot.Axis = {
    stroke: seriesColour({ colour: "--ink-soft" }, 0),
    font: FONT,
    grid: { stroke: "rgb(160 235 228 / 0.1)", width: 1 },
    ticks: { show: false },
  };
  const fitted: uPlot.Range.Function = (_, min, max) =>
    uPlot.rangeNum(Math.min(0, min), Math.max(0, max) || 1, 0.08, true);
  return {
    padding: [10, GUTTERS.end, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: (_, min, max) => [...(current().xRange ?? [min, max > min ? max : min + 1])] },
      y: { range: (...given) => (current().yRange?.slice() as uPlot.Range.MinMax | undefined) ?? fitted(...given) },
    },
    axes: [
      { ...axis, size: 28, space: 64, values: (_, ticks) => ticks.map((tick) => current().formatX(tick)) },
      { ...axis, size: GUTTERS.start, gap: 2, values: (_, ticks) => ticks.map((tick) => current().formatY(tick)) },
    ],
    series: [
      {},
      ...current().series.map((series, index): uPlot.Series => {
        const stroke = seriesColour(series, index);
        return {
          stroke,
          width: 2,
          points: { show: series.points ?? false, size: 6, fill: stroke },
          ...(series.dashed && { dash: [7, 5] }),
          ...(series.filled && { fill: `color-mix(in srgb, ${stroke} 14%, transparent)` }),
          ...(series.stepped && uPlot.paths.stepped && { paths: uPlot.paths.stepped({ align: 1 }) }),
        };
      }),
    ],
    hooks: {
      draw: [(chart) => drawMarks(chart, current().marks ?? [])],
      setCursor: [(chart) => onCursor(chart.cursor.idx ?? null)],
    },
  };
}
