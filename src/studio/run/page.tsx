// The page that simulates one battle. Start here: matchup/ chooses it, report/ and log/ explain it, and history/
// compares it with earlier runs.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../ui/i18n.ts";
import { JobStatus } from "../jobs/job-status.tsx";
import { useJob } from "../jobs/use-job.ts";
import type { PageProps } from "../shell/pages.ts";
import { ForecastAndOutcome } from "../trial/forecast-and-outcome.tsx";
import { PlayThis } from "../trial/play-this.tsx";
import { MatchupFold } from "./matchup/matchup-fold.tsx";
import { currentScenario } from "./matchup/matchup.ts";
import { Opener } from "./matchup/opener.tsx";
import { PastRuns } from "./history/past-runs.ts";
import { RunReport } from "./report/report.tsx";
import { OutcomeBadge, ResultCard } from "./report/result-card.tsx";
import "./run.css";
import { ShareBar } from "./report/share-bar.tsx";
import "./report/story.css";
import "./log/tables.css";

/** A result is kept once it has stood this long, so that the steps of typing a number are not. */
const SETTLES_MS = 1200;

const past = new PastRuns();

export function RunPage({ workspace, route }: PageProps): JSX.Element {
  const checked = currentScenario(workspace.content);
  const wanted = checked.ok ? checked.value : null;
  const runner = useJob("battle", wanted);
  const { last, status } = runner.state.value;
  const result = last && ("story" in last.output ? last.output.story : last.output).result;
  const [tooLarge, setTooLarge] = useState(false);
  const stale = last !== null && last.input !== wanted && (status !== "running" || !wanted);
  useEffect(() => void past.refresh(), []);
  useEffect(() => {
    if (!last || !result) return;
    const keep = async (): Promise<void> => setTooLarge(!(await past.keep(last.input, result, Date.now())));
    const timer = setTimeout(() => void keep(), SETTLES_MS);
    return () => clearTimeout(timer);
  }, [last]);

  const actions = last && result && (
    <div class="result-actions">
      <PlayThis workspace={workspace} />
      <ShareBar scenario={last.input} result={result} />
      {tooLarge && <small>{t("run.past.tooLarge")}</small>}
    </div>
  );
  return (
    <div class="page run-page">
      <div class="run-top stack">
        <Opener workspace={workspace} route={route} />
      </div>
      <MatchupFold workspace={workspace}>{result && !stale && <OutcomeBadge {...result} />}</MatchupFold>
      <div class={`run-report stack${stale ? " stale" : ""}`} aria-busy={last?.input !== wanted && !stale}>
        <div class="run-status">
          <JobStatus runner={runner} onAgain={() => wanted && void runner.run(wanted)} />
        </div>
        {(stale || !wanted) && (
          <p class="note warning">{t(wanted ? "run.stale" : last ? "run.invalid" : "run.unready")}</p>
        )}
        <ForecastAndOutcome workspace={workspace} />
        {last && "story" in last.output && (
          <RunReport scenario={last.input} fought={last.output} route={route} past={past}>
            {actions}
          </RunReport>
        )}
        {last && "result" in last.output && (
          <section class="card stack result" aria-label={t("run.result")}>
            <ResultCard scenario={last.input} result={last.output.result}>
              <p class="note warning">{t("run.logTooLong")}</p>
            </ResultCard>
            {actions}
          </section>
        )}
      </div>
    </div>
  );
}
