import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatPercent } from "../../../ui/format.ts";
import { t } from "../../../ui/i18n.ts";
import { Choice } from "../../../ui/widgets/fields.tsx";
import { Chart } from "../../charts/chart.tsx";
import { formatNumber } from "../../charts/numbers.ts";
import type { CapAnswer, CapQuestion } from "../answers/cap-patterns.ts";
import { PATTERNS, type Pattern } from "../answers/patterns.ts";
import { Meaning } from "../parts.tsx";

const LINES = {
  steady: { colour: "--turquoise" },
  burst: { colour: "--gold", dashed: true },
  team: { colour: "--danger-ink", points: true },
} as const;

interface Props {
  readonly answer: CapAnswer;
  readonly asked: CapQuestion;
}

function whole(value: number): string {
  return formatNumber(value, 0);
}

function PatternTable({ answer: { patterns, durationS } }: Props): JSX.Element {
  return (
    <table class="figures-table">
      <caption>{t("lab.cap.over", { time: formatNumber(durationS) })}</caption>
      <thead>
        <tr>
          {(["pattern", "landed", "raw", "applied", "above"] as const).map((column) => (
            <th key={column} scope="col">
              {t(`lab.cap.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PATTERNS.map((pattern) => {
          const { appliedShare, rawDamage, appliedDamage, timeAboveThresholdS } = patterns[pattern].figures;
          return (
            <tr key={pattern}>
              <th scope="row">{t(`lab.cap.patterns.${pattern}`)}</th>
              <td class="measure">
                <bdi dir="ltr">{formatPercent(appliedShare)}</bdi>
                <div class="bar" style={{ "--share": appliedShare }}>
                  <i class="fill" />
                </div>
              </td>
              <td>{whole(rawDamage)}</td>
              <td>{whole(appliedDamage)}</td>
              <td>{formatNumber(timeAboveThresholdS, 1)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function OverTime({ answer, asked }: Props): JSX.Element {
  const [pattern, setPattern] = useState<Pattern>("burst");
  const { totals, pressure } = answer.patterns[pattern];
  const shared = { xLabel: t("lab.cap.time"), xRange: [0, answer.durationS] as const, formatY: whole, height: 170 };
  const [solid, dashed] = [
    { stepped: true, filled: true },
    { stepped: true, dashed: true, colour: "--ink-soft" },
  ];
  return (
    <div class="card stack">
      <div class="card-head">
        <h2>{t("lab.cap.overTime")}</h2>
        <Choice
          label={t("lab.cap.pattern")}
          options={PATTERNS.map((name) => [name, t(`lab.cap.patterns.${name}`)] as const)}
          value={pattern}
          onChange={setPattern}
        />
      </div>
      <div class="pair">
        <Chart
          {...shared}
          label={t("lab.cap.overTime")}
          x={totals.map(({ t_s }) => t_s)}
          series={[
            { ...solid, label: t("lab.cap.applied"), values: totals.map(({ applied }) => applied) },
            { ...dashed, label: t("lab.cap.raw"), values: totals.map(({ raw }) => raw) },
          ]}
        />
        <Chart
          {...shared}
          label={t("hud.pressure")}
          x={pressure.map(({ t_s }) => t_s)}
          series={[
            { ...solid, label: t("hud.pressure"), values: pressure.map((point) => point.pressure), colour: "--gold" },
            { ...dashed, label: t("lab.cap.threshold"), values: pressure.map(() => asked.cap.threshold) },
          ]}
        />
      </div>
    </div>
  );
}

export function CapCharts(props: Props): JSX.Element {
  const { answer, asked } = props;
  const { rawDps, patterns } = answer;
  const { steady, burst, team } = patterns;
  return (
    <>
      <Meaning>
        {t("lab.cap.meaning", {
          dps: formatNumber(asked.dps),
          steady: formatPercent(steady.figures.appliedShare),
          burst: formatPercent(burst.figures.appliedShare),
          team: asked.team,
          times: formatNumber(team.figures.appliedDamage / steady.figures.appliedDamage, 1),
        })}
      </Meaning>
      <div class="card stack">
        <h2>{t("lab.cap.curve")}</h2>
        <Chart
          label={t("lab.cap.curve")}
          xLabel={t("lab.cap.dps")}
          x={rawDps}
          height={240}
          formatX={whole}
          formatY={whole}
          marks={[{ x: asked.dps, label: formatNumber(asked.dps) }]}
          series={[
            { label: t("lab.cap.uncapped"), values: rawDps, colour: "#4d6c7a" },
            ...PATTERNS.map((name) => ({
              label: t(`lab.cap.patterns.${name}`),
              values: patterns[name].curve,
              ...LINES[name],
            })),
          ]}
        />
        <PatternTable {...props} />
        <small>{t("lab.cap.about")}</small>
      </div>
      <OverTime {...props} />
    </>
  );
}
