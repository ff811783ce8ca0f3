import { Download, History, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../i18n.ts";
import type { AppModel } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import type { Backups, EarlierSaveRow, ImportOutcome } from "./backups.ts";
import { ReplaceQuestion } from "./replace-question.tsx";
import { SaveSummaryView } from "./summary.tsx";

interface EarlierSavesProps {
  readonly model: AppModel;
  readonly backups: Backups;
  readonly onBack: () => void;
}

function About({ model, row }: { readonly model: AppModel; readonly row: EarlierSaveRow }): JSX.Element {
  const { summary, atMs } = row;
  const format = new Intl.DateTimeFormat(`${language.value}-u-nu-latn`, { dateStyle: "long", timeStyle: "short" });
  return (
    <div class="about">
      {typeof summary === "string" ? (
        <strong class="caution">{t(`saves.earlier.${summary}`)}</strong>
      ) : (
        <SaveSummaryView model={model} summary={summary} />
      )}
      {atMs !== null && <small>{t("saves.earlier.until", { when: format.format(atMs) })}</small>}
    </div>
  );
}

/** The saves that imports and restores have replaced, the newest first. */
export function EarlierSaves({ model, backups, onBack }: EarlierSavesProps): JSX.Element {
  const [rows, setRows] = useState<readonly EarlierSaveRow[] | "failed">();
  const [outcome, setOutcome] = useState<ImportOutcome | null>(null);
  const [doomed, setDoomed] = useState<EarlierSaveRow | null>(null);
  const relist = (): void => void backups.listEarlier().then(setRows, () => setRows("failed"));
  // An Undo changes the list too, and so may another tab.
  useEffect(relist, [model.save.value]);

  if (outcome && "accept" in outcome) {
    const origin = t("saves.earlier.this");
    return <ReplaceQuestion {...{ model, backups, origin }} candidate={outcome} onDone={() => setOutcome(null)} />;
  }
  if (doomed) {
    const remove = (): void => {
      setDoomed(null);
      void backups.deleteEarlier(doomed.key).then(relist);
    };
    return (
      <div class="stack earlier-saves" role="alert">
        <strong>{t("saves.earlier.deleteQuestion")}</strong>
        <About model={model} row={doomed} />
        <div class="menu">
          <Button kind="primary" onPress={() => setDoomed(null)}>
            {t("saves.earlier.keep")}
          </Button>
          <Button kind="danger" onPress={remove}>
            {t("saves.earlier.delete")}
          </Button>
        </div>
      </div>
    );
  }
  const problem = rows === "failed" ? t("saves.earlier.failed") : outcome?.refusal();
  return (
    <div class="stack earlier-saves">
      <div class="title">
        <div>
          <h3>{t("saves.earlier.title")}</h3>
          <small>{t("saves.earlier.about")}</small>
        </div>
        <Button onPress={onBack}>{t("saves.earlier.back")}</Button>
      </div>
      {problem && (
        <p class="caution" role="alert">
          {problem}
        </p>
      )}
      {rows?.length === 0 && <p class="empty">{t("saves.earlier.none")}</p>}
      <ul class="stack">
        {rows !== "failed" &&
          rows?.map((row) => (
            <li key={row.key}>
              <About model={model} row={row} />
              {typeof row.summary !== "string" && (
                <Button icon={History} onPress={() => void backups.readEarlier(row.key).then(setOutcome)}>
                  {t("saves.earlier.restore")}
                </Button>
              )}
              <Button
                icon={Download}
                label={t("saves.earlier.download")}
                onPress={() => void backups.downloadEarlier(row.key)}
              />
              <Button kind="quiet" icon={Trash2} label={t("saves.earlier.delete")} onPress={() => setDoomed(row)} />
            </li>
          ))}
      </ul>
    </div>
  );
}
