import type { JSX } from "preact";
import type { Attempt, TrialDifference, TrialResult } from "../../game/trial.ts";
import { formatAmount } from "../format.ts";
import { t, type TextKey } from "../i18n.ts";
import "./forecast.css";

const ROWS: readonly (readonly [TextKey, (tally: TrialResult | Attempt) => string])[] = [
  ["trial.rows.time", ({ timeS }) => timeS.toFixed(1)],
  ["trial.rows.playerHp", ({ hpLeft }) => formatAmount(hpLeft.player)],
  ["trial.rows.enemyHp", ({ hpLeft }) => formatAmount(hpLeft.enemy)],
  ["trial.rows.fallen", ({ enemiesFallen }) => String(enemiesFallen)],
];

function verdictOf(forecast: TrialResult, attempt: Attempt): string {
  if (attempt.state === "stopped") return t("trial.verdict.stopped");
  if (forecast.state !== attempt.state) return t(`trial.verdict.upset.${attempt.state}`);
  const gapS = attempt.timeS - forecast.timeS;
  const gap = Math.abs(gapS).toFixed(1);
  if (Number(gap) === 0) return t("trial.verdict.same");
  return t(gapS > 0 ? "trial.verdict.later" : "trial.verdict.sooner", { gap });
}

/** The simulator's forecast beside what came of it in play. `attempts` has the latest last. */
export function ForecastTable({
  forecast,
  attempts,
}: {
  forecast: TrialResult;
  attempts: readonly Attempt[];
}): JSX.Element {
  const played = attempts.toReversed();
  const columns = [forecast, ...played];
  return (
    <div class="forecast">
      {played[0] && <p>{verdictOf(forecast, played[0])}</p>}
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">
              {t("trial.forecast")}
              <small>{t("trial.bySimulator")}</small>
            </th>
            {played.map(({ usedAuto }, index) => (
              <th key={index} scope="col">
                {t(index === 0 ? "trial.outcome" : "trial.earlier")}
                <small>{t(usedAuto ? "trial.withBot" : "trial.byHand")}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t("trial.rows.state")}</th>
            {columns.map(({ state }, index) => (
              <td key={index} data-state={state}>
                {t(`trial.state.${state}`)}
              </td>
            ))}
          </tr>
          {ROWS.map(([key, figure]) => (
            <tr key={key}>
              <th scope="row">{t(key)}</th>
              {columns.map((tally, index) => (
                <td key={index}>{figure(tally)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Differences({ differences }: { differences: readonly TrialDifference[] }): JSX.Element {
  return (
    // It takes the focus so that a keyboard can scroll to its end.
    <div class="differences" role="group" aria-label={t("trial.why")} tabIndex={0}>
      <h3>{t("trial.why")}</h3>
      <ul>
        {differences.map((difference) => (
          <li key={difference}>{t(`trial.differences.${difference}`)}</li>
        ))}
      </ul>
    </div>
  );
}
