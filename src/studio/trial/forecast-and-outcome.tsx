import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hashValue } from "../../data/hash.ts";
import type { Trial } from "../../game/trial.ts";
import { listTrials } from "../../storage/trials.ts";
import { t } from "../../ui/i18n.ts";
import { Differences, ForecastTable } from "../../ui/widgets/forecast.tsx";
import type { Workspace } from "../drafts/workspace.ts";
import { currentScenario } from "../run/matchup/matchup.ts";
import "./trial.css";

/** How this very scenario went when it was last played, beside its forecast. */
export function ForecastAndOutcome({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const [trials, setTrials] = useState<readonly Trial[]>([]);
  useEffect(() => {
    // Without storage nothing can have been played.
    const load = (): void => void listTrials().then(setTrials, () => undefined);
    load();
    // The browser's Back brings the page back as it was left.
    addEventListener("pageshow", load);
    return () => removeEventListener("pageshow", load);
  }, []);
  const scenario = currentScenario(workspace.content);
  const trial = useMemo(() => {
    const hash = scenario.ok && trials.length > 0 && hashValue(scenario.value);
    return trials.find(({ scenarioHash, attempts }) => scenarioHash === hash && attempts.length > 0);
  }, [scenario, trials]);
  if (!trial) return null;
  return (
    <section class="card played">
      <div class="stack">
        <h2>{t("trial.together")}</h2>
        <ForecastTable forecast={trial.forecast} attempts={trial.attempts} />
      </div>
      <Differences differences={trial.differences} />
    </section>
  );
}
