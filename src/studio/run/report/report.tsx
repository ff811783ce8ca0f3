// The report of a simulated battle: its verdict, timeline and curves. Start here.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Scenario } from "../../../sim/scenario.ts";
import { t } from "../../../ui/i18n.ts";
import { Choice } from "../../../ui/widgets/fields.tsx";
import { useJob } from "../../jobs/use-job.ts";
import type { StudioRoute } from "../../shell/route.ts";
import { AccountsView } from "./accounts-view.tsx";
import { CurvesView } from "./curves-view.tsx";
import type { Fought } from "../jobs.ts";
import { LogView, type LogPlace } from "../log/log-view.tsx";
import { firstFrom } from "../log/packed.ts";
import type { PastRuns } from "../history/past-runs.ts";
import { PastView } from "../history/past-view.tsx";
import { ResultCard } from "./result-card.tsx";
import { TimelineView } from "./timeline-view.tsx";
import { causesOf, hingeOf, verdictOf } from "./verdict.ts";
import { WhatIfView } from "./what-if-view.tsx";
import { WindowsView } from "../log/windows-view.tsx";

const VIEWS = ["story", "windows", "log", "past"] as const;

interface ReportProps {
  readonly scenario: Scenario;
  readonly fought: Fought;
  readonly route: StudioRoute;
  readonly past: PastRuns;
  /** What can be done with the result. */
  readonly children: ComponentChildren;
}

/** A battle's result, why it ended so, and the four ways into it. */
export function RunReport({
  scenario,
  fought: { story, log, windows },
  route,
  past,
  children,
}: ReportProps): JSX.Element {
  const battle = useMemo(() => ({ scenario, story }), [scenario, story]);
  const whatIfs = useJob("whatIfs", scenario);
  const [pointedS, setPointedS] = useState(Infinity);
  const [logPlace, setLogPlace] = useState<LogPlace>({ filter: {} });
  const view = VIEWS.find((name) => name === route.query.get("view")) ?? "story";
  const show = (name: (typeof VIEWS)[number]): void => route.setQuery({ view: name === "story" ? undefined : name });
  const openLog = (place: LogPlace): void => {
    setLogPlace(place);
    show("log");
  };
  const atS = Math.max(scenario.config.t0_s, Math.min(pointedS, story.result.t_decide_s));
  const cursor = { battle, atS, onMove: setPointedS };
  const { last } = whatIfs.state.value;
  return (
    <>
      <section class="card stack result" aria-label={t("run.result")}>
        <ResultCard scenario={scenario} result={story.result}>
          <p class="verdict">{verdictOf(battle)}</p>
          <p class={last?.input === scenario ? "hinge" : "hinge outdated"}>
            {last && hingeOf(last.input, last.output)}
          </p>
          <ul>
            {causesOf(battle).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </ResultCard>
        {children}
      </section>
      <div class="run-views stack">
        <Choice
          label={t("run.view.label")}
          options={VIEWS.map((name) => [name, t(`run.view.${name}`)] as const)}
          value={view}
          onChange={show}
        />
        {view === "story" && (
          <>
            <div class="run-pair">
              <CurvesView gauge="hp" {...cursor} />
              <CurvesView gauge="mana" {...cursor} />
            </div>
            <TimelineView {...cursor} onOpenLog={() => openLog({ filter: {}, row: firstFrom(log.t_s, atS) })} />
            <div class="run-pair">
              <AccountsView battle={battle} />
              <WhatIfView scenario={scenario} runner={whatIfs} />
            </div>
          </>
        )}
        {view === "windows" && (
          <WindowsView windows={windows} onOpenLog={(window) => openLog({ filter: { window } })} />
        )}
        {view === "log" && <LogView battle={battle} log={log} place={logPlace} onMove={setLogPlace} />}
        {view === "past" && <PastView past={past} />}
      </div>
    </>
  );
}
