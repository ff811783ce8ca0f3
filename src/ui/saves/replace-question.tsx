import type { JSX } from "preact";
import { t } from "../i18n.ts";
import type { AppModel } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import type { Backups, Candidate } from "./backups.ts";
import { SaveSummaryView } from "./summary.tsx";

interface ReplaceQuestionProps {
  readonly model: AppModel;
  readonly backups: Backups;
  readonly candidate: Candidate;
  /** Says where the candidate comes from. */
  readonly origin: string;
  readonly onDone: () => void;
}

/** Shows a save beside the one that it would replace. */
export function ReplaceQuestion({ model, backups, candidate, origin, onDone }: ReplaceQuestionProps): JSX.Element {
  const { summary, replays, unreadableReplays, accept } = candidate;
  const replace = (): void => {
    accept();
    onDone();
  };
  return (
    <div class="stack replace-question" role="alert">
      <p>
        <strong>{t("saves.question")}</strong> <small>{t("saves.keptAside")}</small>
      </p>
      <div class="both-saves">
        <section class="arriving">
          <h3>{origin}</h3>
          <SaveSummaryView model={model} summary={summary} />
          {replays > 0 && <small>{t("saves.replays", { number: replays })}</small>}
          {unreadableReplays > 0 && (
            <small class="caution">{t("saves.unreadableReplays", { number: unreadableReplays })}</small>
          )}
        </section>
        <section>
          <h3>{t("saves.ours")}</h3>
          <SaveSummaryView model={model} summary={backups.summary()} />
        </section>
      </div>
      <div class="menu">
        <Button kind="primary" onPress={replace}>
          {t("saves.replace")}
        </Button>
        <Button onPress={onDone}>{t("app.cancel")}</Button>
      </div>
    </div>
  );
}
