// One page for each question that the lab answers. Start with this one.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SIDES } from "../../../sim/output.ts";
import { t } from "../../../ui/i18n.ts";
import { Chart } from "../../charts/chart.tsx";
import { nearestIndex, stretchesOf, type Stretch } from "../answers/stretches.ts";
import type { Survey } from "../answers/survey.ts";
import { BattlePoint } from "../battle-point.tsx";
import { DialPicker, rangeIn } from "../dial-picker.tsx";
import { chosenDial, dialTitleOf } from "../dials.ts";
import { LabAnswer, formatValue, Meaning, SaveButton, StateBadge, type QuestionProps } from "../parts.tsx";

const SIDE_COLOURS = { player: "--turquoise", enemy: "--danger-ink" } as const;
const MOST_STRETCHES = 12;

function meaningOf(stretches: readonly Stretch[], dial: string): string {
  const [first, second] = stretches as [Stretch, ...Stretch[]];
  const range = { dial, from: formatValue(first.from), to: formatValue((stretches.at(-1) ?? first).to) };
  const wins = stretches.filter(({ state }) => state === "win");
  const [won] = wins;
  if (!won) return t("lab.sweep.never", range);
  if (!second) return t("lab.sweep.always", range);
  if (wins.length > 1) return t("lab.sweep.several", { dial, from: formatValue(won.from) });
  const span = { dial, from: formatValue(won.from), to: formatValue(won.to) };
  return t(
    won === first ? "lab.sweep.below" : won === stretches.at(-1) ? "lab.sweep.above" : "lab.sweep.between",
    span,
  );
}

function Curves({ survey, ...props }: QuestionProps & { readonly survey: Survey }): JSX.Element | null {
  const [picked, setPicked] = useState<number | null>(null);
  const { axes, verdicts, csv } = survey;
  const { knob, values } = axes[0] as Survey["axes"][number];
  const dial = dialTitleOf(chosenDial(props.scenario, "x", knob.name));
  const stretches = stretchesOf(values, verdicts);
  const won = stretches.length > 1 ? stretches.find(({ state }) => state === "win") : undefined;
  const index = nearestIndex(values, picked ?? (won === stretches[0] ? won?.to : won?.from) ?? knob.value);
  const [value = 0, verdict] = [values[index], verdicts[index]];
  const marks = [
    { x: knob.value, label: t("lab.now") },
    { x: value, colour: "--gold" },
  ];
  const shared = { x: values, xLabel: dial, marks, formatX: formatValue, shownIndex: index, onPick: setPicked };
  return (
    <>
      <Meaning>{meaningOf(stretches, dial)}</Meaning>
      <div class="card stack">
        <h2>{t("lab.sweep.health")}</h2>
        <ul class="cluster stretches">
          {stretches.slice(0, MOST_STRETCHES).map(({ state, from, to }) => (
            <li key={from}>
              <StateBadge state={state} />
              <bdi dir="ltr">{from === to ? formatValue(from) : `${formatValue(from)} – ${formatValue(to)}`}</bdi>
            </li>
          ))}
        </ul>
        <div class="stretch-band" dir="ltr" aria-hidden="true">
          {stretches.map(({ state, from, to }) => (
            <i key={from} data-state={state} style={{ flexGrow: values.indexOf(to) - values.indexOf(from) + 1 }} />
          ))}
        </div>
        <Chart
          {...shared}
          label={t("lab.sweep.health")}
          series={SIDES.map((side) => ({
            label: t(`run.side.${side}`),
            values: verdicts.map(({ hp }) => hp[side]),
            colour: SIDE_COLOURS[side],
            dashed: side === "enemy",
            filled: true,
          }))}
        />
      </div>
      {verdict && (
        <BattlePoint {...props} settings={[[knob, value]]} verdict={verdict}>
          <input
            type="range"
            dir="ltr"
            max={values.length - 1}
            value={index}
            aria-label={dial}
            aria-valuetext={formatValue(value)}
            onInput={({ currentTarget }) => setPicked(values[currentTarget.valueAsNumber] ?? null)}
          />
        </BattlePoint>
      )}
      <div class="card stack">
        <h2>{t("trial.rows.time")}</h2>
        <Chart
          {...shared}
          height={150}
          label={t("trial.rows.time")}
          series={[{ label: t("trial.rows.time"), values: verdicts.map(({ timeS }) => timeS), colour: "--mana" }]}
        />
      </div>
      <div class="cluster">
        <SaveButton name="sweep.csv" label={t("lab.csv")} text={() => csv} />
      </div>
    </>
  );
}

export function SweepPage(props: QuestionProps): JSX.Element {
  const { route, scenario } = props;
  const ranges = [rangeIn(route, scenario, "x")];
  const question = useMemo(() => ({ scenario, ranges }), [scenario, JSON.stringify(ranges)]);
  return (
    <>
      <DialPicker {...{ route, scenario }} axis="x" label={t("lab.range.value")} stepped />
      <LabAnswer job="survey" question={question}>
        {(survey, asked) => <Curves key={asked.ranges[0]?.path} {...props} scenario={asked.scenario} survey={survey} />}
      </LabAnswer>
    </>
  );
}
