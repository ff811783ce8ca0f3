// Hands the studio's battle to the game, to be played. Start here.
import { signal } from "@preact/signals";
import { Bot, Gamepad2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BASE_BUNDLE } from "../../data/context.ts";
import { find } from "../../data/lookup.ts";
import { hasErrors } from "../../data/read/problem.ts";
import { keepTrial } from "../../storage/trials.ts";
import { inLanguage, language, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import type { Workspace } from "../drafts/workspace.ts";
import { JobStatus } from "../jobs/job-status.tsx";
import { useJob } from "../jobs/use-job.ts";
import { currentScenario } from "../run/matchup/matchup.ts";
import { makeTrial } from "./make-trial.ts";
import type { Conditions } from "./staging.ts";
import "./trial.css";

const wanted = signal<Partial<Conditions>>({});

/** Opens the game with the drafts and the current match-up. */
export function PlayThis({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const runner = useJob("result");
  const [refused, setRefused] = useState(false);
  const content = workspace.content.value;
  const checked = currentScenario(workspace.content);
  if (!checked.ok) return null;
  // A covenant's rules are written round a boss.
  const bossFight = checked.value.config.objective === "kill_boss";
  const conditions: Conditions = {
    bundle: (bossFight ? find(content.bundles, wanted.value.bundle ?? "")?.id : undefined) ?? BASE_BUNDLE,
    difficulty: find(content.difficulties, wanted.value.difficulty ?? "")?.id ?? content.game.start.difficulty,
  };
  const play = async (byBot: boolean): Promise<void> => {
    // A value that was set a moment ago may still be on its way into the content.
    await workspace.settle();
    const [drafted, settled] = [workspace.content.value, currentScenario(workspace.content)];
    const result = settled.ok && (await runner.run(settled.value));
    if (!result) return;
    const battle = { shipped: workspace.shipped, content: drafted, scenario: settled.value, result };
    const occasion = { byBot, studioRoute: location.hash, nowMs: Date.now() };
    const trial = makeTrial({ ...battle, ...conditions, ...occasion });
    await keepTrial(trial).then(
      () => location.assign(`./?trial=${trial.id}&lang=${language.value}`),
      () => setRefused(true),
    );
  };
  const options = {
    bundle: bossFight ? Object.values(content.bundles) : [],
    difficulty: Object.values(content.difficulties).sort((a, b) => a.order - b.order),
  };
  return (
    <div class="play-this">
      <Button kind="primary" icon={Gamepad2} onPress={() => void play(false)}>
        {t("trial.play")}
      </Button>
      <Button icon={Bot} onPress={() => void play(true)}>
        {t("trial.byBot")}
      </Button>
      {(["bundle", "difficulty"] as const).map(
        (field) =>
          options[field].length > 1 && (
            <select
              key={field}
              aria-label={t(`trial.${field}`)}
              title={t(`trial.${field}`)}
              value={conditions[field]}
              onChange={({ currentTarget }) => (wanted.value = { ...wanted.value, [field]: currentTarget.value })}
            >
              {options[field].map(({ id, name }) => (
                <option key={id} value={id}>
                  {inLanguage(name)}
                </option>
              ))}
            </select>
          ),
      )}
      <JobStatus runner={runner} />
      {hasErrors(workspace.problems.value) && <p class="note warning">{t("trial.lastGood")}</p>}
      {refused && (
        <p class="note error" role="alert">
          {t("trial.refused")}
        </p>
      )}
    </div>
  );
}
