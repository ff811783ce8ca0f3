import { CircleCheck } from "lucide";
import type { JSX } from "preact";
import { armourOf } from "../../combat/damage.ts";
import { find, valueAt } from "../../data/lookup.ts";
import { config, type Config } from "../../data/schemas/config.ts";
import { positive } from "../../data/schemas/fields.ts";
import { t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { Chart } from "../charts/chart.tsx";
import { formatNumber } from "../charts/numbers.ts";
import { useForm } from "../forms/context.ts";
import { describeChange } from "../forms/effects.tsx";
import { optionName } from "../forms/labels.ts";
import { FigureList } from "./figures.tsx";
import type { EditorPanelProps } from "./layouts.tsx";
import { ProblemList } from "./problem-list.tsx";
import { RunButton } from "./run-button.tsx";

const POINTS = 100;
const SAMPLE_DEFS = [50, 100, 200, 400, 800];

function kOf(record: unknown): number | undefined {
  return positive().safeParse(valueAt(record, ["K"])).data;
}

export function ArmourCurve({ workspace, slot }: EditorPanelProps): JSX.Element {
  const [K, shippedK] = [slot.value, useForm().original].map(kOf);
  if (K === undefined) return <p class="muted">{t("studio.config.needsK")}</p>;
  const highest = Math.max(0, ...Object.values(workspace.content.value.cards).map(({ stats }) => stats.def));
  const x = Array.from({ length: POINTS + 1 }, (_, i) => (i * Math.max(1000, highest)) / POINTS);
  const curve = (k: number): { label: string; values: number[] } => ({
    label: `DEF_eff, K = ${k}`,
    values: x.map((def) => armourOf(def, k)),
  });
  const series = [
    { ...curve(K), filled: true },
    ...(shippedK === undefined || shippedK === K ? [] : [{ ...curve(shippedK), dashed: true }]),
    { label: t("studio.config.noFalloff"), values: x, dashed: true, colour: "--ink-soft" },
  ];
  return (
    <section class="card stack">
      <h2>{t("studio.config.curve")}</h2>
      <Chart
        label={t("studio.config.curve")}
        xLabel="DEF"
        x={x}
        series={series}
        height={280}
        marks={[{ x: highest, label: t("studio.config.highest") }]}
      />
      <p class="muted">{t("studio.config.atK", { K, worth: formatNumber(armourOf(K, K), 1) })}</p>
    </section>
  );
}

function winCondition({ objective, T_s = 0, time_limit_s }: Config): string {
  return `${t(`studio.config.win.${objective}`, { T: T_s })} ${t("studio.config.limit", { limit: time_limit_s })}`;
}

export function WinCondition({ slot }: EditorPanelProps): JSX.Element | null {
  const { data } = config.safeParse(slot.value);
  return data ? <p class="note">{winCondition(data)}</p> : null;
}

/** What the environment does, in the order in which it happens. */
function happenings({ environment: { global_dot: dot, time_gates, zone } }: Config): (readonly [number, string])[] {
  const found = time_gates.flatMap((gate) => gate.apply.map((change) => [gate.t, describeChange(change)] as const));
  if (zone) found.push([0, `${t("studio.config.zone", { radius: zone.radius_m })} · ${describeChange(zone.penalty)}`]);
  if (dot) {
    const amount = dot.type === "percent" ? `${formatNumber(dot.dps * 100)}%` : formatNumber(dot.dps);
    found.push([dot.start_s, t("studio.config.dot", { target: optionName(["target"], dot.target), amount })]);
    if (dot.duration_s !== undefined) found.push([dot.start_s + dot.duration_s, t("studio.config.dotEnds")]);
  }
  return found.sort(([a], [b]) => a - b);
}

export function ConfigChecks({ workspace, sheet, slot }: EditorPanelProps): JSX.Element {
  const { data } = config.safeParse(slot.value);
  const problems = workspace.problemsOf(sheet);
  const events = data ? happenings(data) : [];
  return (
    <>
      {problems.length > 0 ? (
        <ProblemList workspace={workspace} problems={problems} />
      ) : (
        <p class="note">
          <Icon shape={CircleCheck} />
          {t("studio.config.passes")}
        </p>
      )}
      {data && (
        <div class="preview-cards">
          <section class="card stack">
            <h2>{t("studio.tabs.objective")}</h2>
            <p>{winCondition(data)}</p>
          </section>
          <section class="card stack">
            <h2>{t("studio.config.curve")}</h2>
            <FigureList rows={SAMPLE_DEFS.map((def) => [`DEF ${def}`, formatNumber(armourOf(def, data.K), 1)])} />
          </section>
          <section class="card stack">
            <h2>{t("studio.tabs.environment")}</h2>
            {events.length === 0 && <p class="muted">{t("studio.config.calm")}</p>}
            {events.map(([atS, what], index) => (
              <p key={index}>
                <span class="badge">{t("studio.seconds", { value: formatNumber(atS) })}</span> {what}
              </p>
            ))}
          </section>
        </div>
      )}
      {find(workspace.content.value.configs, sheet.id) && (
        <div class="cluster">
          <RunButton workspace={workspace} battle={{ config: sheet.id }} />
        </div>
      )}
    </>
  );
}
