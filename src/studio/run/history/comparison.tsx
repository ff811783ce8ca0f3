import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Story } from "../../../sim/explain/story.ts";
import { SIDES, type SideName } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { inLanguage, language, t } from "../../../ui/i18n.ts";
import { Chart } from "../../charts/chart.tsx";
import { formatNumber } from "../../charts/numbers.ts";
import type { Series } from "../../charts/plot.ts";
import { trailOf } from "../../forms/labels.ts";
import { JobStatus } from "../../jobs/job-status.tsx";
import { useJob } from "../../jobs/use-job.ts";
import { runDifferences, type RunDifference } from "./differences.ts";
import { signed, statName, type SolvedBattle } from "../names.ts";
import { firstFrom } from "../log/packed.ts";
import { OutcomeBadge } from "../report/result-card.tsx";
import { paceOf, verdictOf } from "../report/verdict.ts";

const MOST_DIFFERENCES = 40;
const POINTS = 400;
const LETTERS = ["run.past.a", "run.past.b"] as const;

export function differenceName({ card, path }: RunDifference): string {
  if (!card) return trailOf(path);
  // The card's name says which entry of which side it is.
  const within = SIDES.some((side) => side === path[0]) ? path.slice(2) : path;
  const what = statName(within.join("."), trailOf(within));
  return t("run.owned", { what, owner: inLanguage(card) });
}

export function valueText(value: unknown): string {
  if (value === undefined) return "–";
  if (typeof value === "number") return formatNumber(value, 9);
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Null outside the battle. */
function healthAt({ curves: { t_s: times, hp }, lanes }: Story, side: SideName, t_s: number): number | null {
  const index = firstFrom(times, t_s);
  const [from = t_s, to] = [times[index - 1], times[index]];
  if (to === undefined || (index === 0 && t_s < to)) return null;
  const along = to > from ? (t_s - from) / (to - from) : 1;
  const valueOf = (line: number[]): number => (line[index - 1] ?? 0) * (1 - along) + (line[index] ?? 0) * along;
  return hp.reduce((sum, line, lane) => (lanes[lane]?.side === side ? sum + valueOf(line) : sum), 0);
}

function plotOf(pair: readonly SolvedBattle[]): { x: number[]; series: Series[] } {
  const ends = pair.flatMap(({ scenario, story }) => [scenario.config.t0_s, story.result.t_decide_s]);
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  const even = Array.from({ length: POINTS }, (_, index) => from + ((to - from) * index) / POINTS);
  const x = [...new Set([...even, ...ends])].sort((a, b) => a - b);
  const series = SIDES.flatMap((side) =>
    pair.map(({ story }, index) => ({
      label: `${t(`run.side.${side}`)} · ${t(LETTERS[index] ?? LETTERS[0])}`,
      values: x.map((t_s) => healthAt(story, side, t_s)),
      colour: side === "player" ? "--turquoise" : "--danger-ink",
      dashed: index === 0,
    })),
  );
  return { x, series };
}

function figuresOf(battle: SolvedBattle): [string, number][] {
  const { result, accounts } = battle.story;
  const ofSide = (side: SideName): [string, number][] => {
    const named = { side: t(`run.of.${side}`) };
    return [
      [t("run.past.hp", named), result.hp_final_by_side[side]],
      [t("run.past.mana", named), result.mc_final_by_side[side] ?? 0],
      [t("run.past.pace", named), paceOf(battle, side)],
      [t("run.past.healed", named), accounts.sides[side].healed],
      [
        t("run.past.fallen", named),
        result.units.filter((unit) => unit.side === side && unit.t_death_s !== null).length,
      ],
    ];
  };
  return [[t("run.time"), result.t_decide_s], ...SIDES.flatMap(ofSide)];
}

function Row({ label, values: [a, b] }: { label: string; values: RunDifference["values"] }): JSX.Element {
  const numbers = typeof a === "number" && typeof b === "number";
  return (
    <tr>
      <th scope="row">{label}</th>
      {[valueText(a), valueText(b), numbers ? signed(b - a, 6) : ""].map((text, column) => (
        <td key={column} class={numbers ? "" : "words"}>
          <bdi>{text}</bdi>
        </td>
      ))}
    </tr>
  );
}

function Table({ title, children }: { title: string; children: JSX.Element[] }): JSX.Element {
  return (
    <table class="run-table compared">
      <thead>
        <tr>
          {[title, ...LETTERS.map((letter) => t(letter)), t("run.past.delta")].map((text) => (
            <th key={text} scope="col">
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function SideBySide({ a, b }: { readonly a: SolvedBattle; readonly b: SolvedBattle }): JSX.Element {
  const plot = useMemo(() => plotOf([a, b]), [a.story, b.story, language.value]);
  const changes = runDifferences(a.scenario, b.scenario);
  const rounded = (value = 0): number => Number(value.toFixed(2));
  const later = figuresOf(b);
  const figures = figuresOf(a).map(([label, value], index) => ({
    label,
    values: [rounded(value), rounded(later[index]?.[1])] as const,
  }));
  return (
    <div class="side-by-side">
      {[a, b].map((battle, index) => (
        <div key={index} class="compared-run">
          <p class="cluster">
            <b class="badge">{t(LETTERS[index] ?? LETTERS[0])}</b>
            <OutcomeBadge {...battle.story.result} />
          </p>
          <p>{verdictOf(battle)}</p>
        </div>
      ))}
      <div class="stack">
        <Table title={t("run.past.changed")}>
          {changes.slice(0, MOST_DIFFERENCES).map((change, index) => (
            <Row key={index} label={differenceName(change)} values={change.values} />
          ))}
        </Table>
        {changes.length > MOST_DIFFERENCES && (
          <small>{t("run.past.more", { number: changes.length - MOST_DIFFERENCES })}</small>
        )}
        <h3>{t("run.story.hp")}</h3>
        <Chart {...plot} label={t("run.story.hp")} xLabel={t("run.time")} formatY={(value) => formatNumber(value, 0)} />
      </div>
      <Table title={t("run.whatIf.outcome")}>
        {figures
          .filter(({ values }) => values.some((value) => value !== 0))
          .map((row) => (
            <Row key={row.label} {...row} />
          ))}
      </Table>
    </div>
  );
}

/** Two scenarios, fought again: what differs between them, and what came of it. */
export function RunComparison({ scenarios }: { readonly scenarios: readonly Scenario[] }): JSX.Element {
  const runner = useJob("stories", scenarios);
  const { last } = runner.state.value;
  const [a, b] = last?.output.map((story, index) => ({ story, scenario: last.input[index] as Scenario })) ?? [];
  return (
    <section class="card stack comparison" aria-busy={last?.input !== scenarios}>
      <h2>{t("run.past.compare")}</h2>
      <JobStatus runner={runner} onAgain={() => void runner.run(scenarios)} />
      {a && b && <SideBySide a={a} b={b} />}
    </section>
  );
}
