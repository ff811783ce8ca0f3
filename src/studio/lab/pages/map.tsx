import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { clamp } from "../../../combat/exact-math.ts";
import { STATES } from "../../../sim/output.ts";
import { formatPercent } from "../../../ui/format.ts";
import { t } from "../../../ui/i18n.ts";
import { nearestIndex, stretchesOf } from "../answers/stretches.ts";
import type { Survey } from "../answers/survey.ts";
import type { BreakEvenVerdict } from "../answers/turn.ts";
import { BattlePoint } from "../battle-point.tsx";
import { DialPicker, rangeIn } from "../dial-picker.tsx";
import { chosenDial, dialTitleOf } from "../dials.ts";
import { LabAnswer, formatValue, Meaning, SaveButton, type QuestionProps } from "../parts.tsx";
import "./map.css";

type Axis = Survey["axes"][number];
type Place = readonly [x: number, y: number];

const TICKS = 6;
const ARROWS: Readonly<Record<string, Place>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A row for each y, the lowest first. */
function rowsOf({ axes, verdicts }: Survey): BreakEvenVerdict[][] {
  const [x, y] = axes as [Axis, Axis];
  return y.values.map((_, row) =>
    x.values.map((__, column) => verdicts[column * y.values.length + row] as BreakEvenVerdict),
  );
}

/** How the turn moves between the lowest and the highest row that has one. */
function meaningOf(survey: Survey, names: { x: string; y: string }): string {
  const [x, y] = survey.axes as [Axis, Axis];
  const share = survey.verdicts.filter(({ state }) => state === "win").length / survey.verdicts.length;
  const turns = rowsOf(survey).flatMap((row, index) => {
    const stretches = stretchesOf(x.values, row);
    const won = stretches.find(({ state }) => state === "win");
    if (!won || stretches.length === 1) return [];
    return [{ x: formatValue(won === stretches[0] ? won.to : won.from), y: formatValue(y.values[index] ?? 0) }];
  });
  const [low, high] = [turns[0], turns.at(-1)];
  if (share === 0 || share === 1) return t(share === 0 ? "lab.map.never" : "lab.map.always");
  const values = { ...names, share: formatPercent(clamp(share, 0.01, 0.99)) };
  if (!low || !high) return t("lab.map.onlyY", values);
  if (low.x === high.x) return t("lab.map.steady", { ...values, at: low.x });
  return t("lab.map.moves", { ...values, x1: low.x, y1: low.y, x2: high.x, y2: high.y });
}

/** Where the middle of a value's cell is, along its axis. */
function shareOf({ values, step }: Axis, value: number): number {
  return ((value - (values[0] ?? 0)) / step + 0.5) / values.length;
}

function Ticks({ axis, edge }: { readonly axis: Axis; readonly edge: "left" | "bottom" }): JSX.Element {
  const every = [1, 2, 5, 10].find((steps) => steps * TICKS >= axis.values.length) ?? 25;
  return (
    <div class={`ticks along-${edge}`} aria-hidden="true">
      {axis.values
        .filter((value) => Math.round(value / axis.step) % every === 0)
        .map((value) => (
          <span key={value} style={{ [edge]: `${100 * shareOf(axis, value)}%` }}>
            {formatValue(value)}
          </span>
        ))}
    </div>
  );
}

function cellsOf(survey: Survey): JSX.Element[] {
  const most = (side: keyof BreakEvenVerdict["hp"]): number =>
    Math.max(1, ...survey.verdicts.map(({ hp }) => hp[side]));
  const [player, enemy] = [most("player"), most("enemy")];
  return rowsOf(survey)
    .toReversed()
    .flat()
    .map(({ state, hp }, index) => (
      <i
        key={index}
        data-state={state}
        style={{ "--margin": state === "win" ? hp.player / player : hp.enemy / enemy }}
      />
    ));
}

function WinMap({ survey, ...props }: QuestionProps & { readonly survey: Survey }): JSX.Element {
  const [x, y] = survey.axes as [Axis, Axis];
  const [[atX, atY], setPicked] = useState<Place>([x.knob.value, y.knob.value]);
  const cells = useMemo(() => cellsOf(survey), [survey]);
  const [column, row] = [nearestIndex(x.values, atX), nearestIndex(y.values, atY)];
  const [valueX = 0, valueY = 0] = [x.values[column], y.values[row]];
  const nameOf = ({ knob }: Axis): string => dialTitleOf(chosenDial(props.scenario, "x", knob.name));
  const names = { x: nameOf(x), y: nameOf(y) };
  const pinAt = (across: number, up: number): Record<string, string> => ({
    left: `${100 * shareOf(x, across)}%`,
    bottom: `${100 * shareOf(y, up)}%`,
  });
  const nowInView = [x, y].every((axis) => Math.abs(shareOf(axis, axis.knob.value) - 0.5) <= 0.5);
  const press = (event: MouseEvent): void => {
    const { left, bottom, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const valueAt = ({ values }: Axis, share: number): number =>
      values[clamp(Math.floor(share * values.length), 0, values.length - 1)] ?? 0;
    setPicked([valueAt(x, (event.clientX - left) / width), valueAt(y, (bottom - event.clientY) / height)]);
  };
  const walk = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    setPicked([x.values[column + way[0]] ?? valueX, y.values[row + way[1]] ?? valueY]);
  };
  return (
    <>
      <Meaning>{meaningOf(survey, names)}</Meaning>
      <div class="map-and-point">
        <div class="card stack">
          <div class="win-map" dir="ltr">
            <p class="name-y">
              ↑ <bdi>{names.y}</bdi>
            </p>
            <Ticks axis={y} edge="bottom" />
            <div
              class="cells"
              role="application"
              tabIndex={0}
              aria-label={t("lab.map.label")}
              style={{ "--columns": x.values.length }}
              onClick={press}
              onKeyDown={walk}
            >
              {cells}
              {nowInView && <b class="pin now" style={pinAt(x.knob.value, y.knob.value)} />}
              <b class="pin picked" style={pinAt(valueX, valueY)} />
            </div>
            <Ticks axis={x} edge="left" />
            <p class="name-x">
              <bdi>{names.x}</bdi> →
            </p>
          </div>
          <ul class="cluster map-legend">
            {STATES.map((state) => (
              <li key={state}>
                <i data-state={state} />
                {t(`trial.state.${state}`)}
              </li>
            ))}
            <li>
              <b class="pin now" />
              {t("lab.now")}
            </li>
            <li>{t("lab.map.shade")}</li>
          </ul>
        </div>
        <BattlePoint
          {...props}
          settings={[
            [x.knob, valueX],
            [y.knob, valueY],
          ]}
          verdict={survey.verdicts[column * y.values.length + row] as BreakEvenVerdict}
        />
      </div>
      <div class="cluster">
        <SaveButton name="sweep.csv" label={t("lab.csv")} text={() => survey.csv} />
      </div>
    </>
  );
}

export function MapPage(props: QuestionProps): JSX.Element {
  const { route, scenario } = props;
  const ranges = [rangeIn(route, scenario, "x"), rangeIn(route, scenario, "y")];
  const question = useMemo(() => ({ scenario, ranges }), [scenario, JSON.stringify(ranges)]);
  return (
    <>
      <DialPicker {...{ route, scenario }} axis="x" label={t("lab.range.across")} stepped />
      <DialPicker {...{ route, scenario }} axis="y" label={t("lab.range.up")} stepped />
      <LabAnswer job="survey" question={question}>
        {(survey, asked) => (
          <WinMap
            key={asked.ranges.map(({ path }) => path).join()}
            {...props}
            scenario={asked.scenario}
            survey={survey}
          />
        )}
      </LabAnswer>
    </>
  );
}
