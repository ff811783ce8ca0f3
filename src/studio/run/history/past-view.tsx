import { FolderOpen, Pin, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { inLanguage, language, t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { RunComparison, differenceName, valueText } from "./comparison.tsx";
import { runDifferences } from "./differences.ts";
import { matchup, matchupOf } from "../matchup/matchup.ts";
import { sidesText } from "../names.ts";
import { KEPT_RUNS, PINNED_RUNS, type PastRun, type PastRuns } from "./past-runs.ts";
import { OutcomeBadge } from "../report/result-card.tsx";

/** What tells a run from the one before it, when that is little enough to say. */
function changesText(run: PastRun, before: PastRun | undefined): string {
  const changes = before ? runDifferences(before.scenario, run.scenario) : [];
  const said = changes.length > 2 ? [] : changes;
  return said
    .map((change) => {
      const [from = "", to = ""] = change.values.map(valueText);
      return t("run.past.change", { name: differenceName(change), from, to });
    })
    .join(" · ");
}

export function PastView({ past }: { readonly past: PastRuns }): JSX.Element {
  const runs = past.runs.value;
  // Until the designer chooses, the last two are compared.
  const [picked, setPicked] = useState<readonly string[] | null>(null);
  const chosen = picked ? runs.filter(({ id }) => picked.includes(id)) : runs.slice(0, 2);
  const [later, earlier] = chosen;
  const pair = useMemo(() => later && earlier && [earlier.scenario, later.scenario], [earlier?.id, later?.id]);
  const toggle = (run: PastRun): void => {
    const others = (picked ?? chosen.map(({ id }) => id)).filter((id) => id !== run.id);
    setPicked(chosen.includes(run) ? others : [...others.slice(-1), run.id]);
  };
  const clock = new Intl.DateTimeFormat(`${language.value}-u-nu-latn`, { dateStyle: "medium", timeStyle: "short" });
  const pinsLeft = runs.filter((run) => run.pinned).length < PINNED_RUNS;
  return (
    <>
      {pair ? <RunComparison scenarios={pair} /> : <p class="note">{t("run.past.pickTwo")}</p>}
      <section class="card stack">
        <div>
          <h2>{t("run.view.past")}</h2>
          <small>{t("run.past.about", { kept: KEPT_RUNS, pinned: PINNED_RUNS })}</small>
        </div>
        {!past.lasting.value && <p class="note warning">{t("run.past.unstored")}</p>}
        <ul class="past-runs">
          {runs.map((run, index) => {
            const { title } = run.scenario.config;
            return (
              <li key={run.id}>
                <label>
                  <input type="checkbox" checked={chosen.includes(run)} onChange={() => toggle(run)} />
                  <span>
                    <span class="cluster">
                      {pair && chosen.includes(run) && (
                        <b class="badge">{t(run === earlier ? "run.past.a" : "run.past.b")}</b>
                      )}
                      <OutcomeBadge {...run} />
                      <small>
                        {[title && inLanguage(title), clock.format(run.keptAtMs)].filter(Boolean).join(" · ")}
                      </small>
                    </span>
                    <small>{sidesText(run.scenario)}</small>
                    <small class="changes">{changesText(run, runs[index + 1])}</small>
                  </span>
                </label>
                <span class="past-actions">
                  <Button
                    kind="quiet"
                    icon={FolderOpen}
                    label={t("run.past.open")}
                    onPress={() => (matchup.value = matchupOf(run.scenario))}
                  />
                  <button
                    type="button"
                    class="button quiet round"
                    aria-label={t("run.past.pin")}
                    title={t("run.past.pin")}
                    aria-pressed={run.pinned}
                    disabled={!run.pinned && !pinsLeft}
                    onClick={() => void past.pin(run.id, !run.pinned)}
                  >
                    <Icon shape={Pin} />
                  </button>
                  <Button
                    kind="quiet"
                    icon={Trash2}
                    label={t("run.past.remove")}
                    onPress={() => void past.remove(run.id)}
                  />
                </span>
              </li>
            );
          })}
        </ul>
      </section>
    </>
  );
}
