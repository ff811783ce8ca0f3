import { History } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { need } from "../../data/lookup.ts";
import { recordOf } from "../../progress/records.ts";
import { formatFightTime } from "../format.ts";
import { inLanguage, t } from "../i18n.ts";
import type { AppModel, ScreenProps } from "../model.ts";
import { ExportButton, ImportButtons } from "../saves/backup-buttons.tsx";
import type { Backups, ImportOutcome } from "../saves/backups.ts";
import { EarlierSaves } from "../saves/earlier-saves.tsx";
import { ReplaceQuestion } from "../saves/replace-question.tsx";
import "../saves/saves.css";
import { Button } from "../widgets/button.tsx";
import { EvictionAdvice } from "./eviction-advice.tsx";

function RecordTable({ model }: { model: AppModel }): JSX.Element {
  const { content } = model;
  const { progress } = model.save.value;
  const duel = need(content.modes, content.game.start.mode).gate_to ?? content.game.start.mode;
  return (
    <table class="record">
      <thead>
        <tr>
          {(["bundle", "entries", "retries", "wins", "best"] as const).map((column) => (
            <th key={column} scope="col">
              {t(`record.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.values(content.bundles).map(({ id, name }) => {
          const { entries, retries, wins } = recordOf(progress, { bundleId: id });
          const { bestTimeS } = recordOf(progress, { bundleId: id, mode: duel });
          return (
            <tr key={id}>
              <th scope="row">{inLanguage(name)}</th>
              <td>{entries}</td>
              <td>{retries}</td>
              <td>{wins}</td>
              <td>{bestTimeS === null ? "—" : formatFightTime(bestTimeS)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Saves({ model, backups }: { readonly model: AppModel; readonly backups: Backups }): JSX.Element {
  const [outcome, setOutcome] = useState<ImportOutcome | null>(null);
  const [browsing, setBrowsing] = useState(false);
  if (browsing) return <EarlierSaves model={model} backups={backups} onBack={() => setBrowsing(false)} />;
  if (outcome && "accept" in outcome) {
    const origin = t("saves.theirs");
    return <ReplaceQuestion {...{ model, backups, origin }} candidate={outcome} onDone={() => setOutcome(null)} />;
  }
  // An import would pull the locked entry out from under its fight.
  const inFight = model.activeRoom.value?.purpose.kind === "entry" || model.adventure.value !== null;
  return (
    <div class="saves">
      <div class="stack">
        {outcome && (
          <p class="caution" role="alert">
            {outcome.refusal()}
          </p>
        )}
        <div class="menu">
          <ExportButton backups={backups} label={t("saves.export")} />
          {!inFight && <ImportButtons model={model} backups={backups} onRead={setOutcome} />}
          {!inFight && (
            <Button icon={History} onPress={() => setBrowsing(true)}>
              {t("saves.earlier.title")}
            </Button>
          )}
        </div>
        <small>{t(inFight ? "saves.notInFight" : "saves.carries")}</small>
        <EvictionAdvice model={model} />
      </div>
      <RecordTable model={model} />
    </div>
  );
}

export function SavesTab({ model, actions }: ScreenProps): JSX.Element | null {
  const [backups, setBackups] = useState<Backups | "failed">();
  useEffect(() => void actions.openBackups().then(setBackups, () => setBackups("failed")), []);
  if (backups !== "failed") return backups ? <Saves model={model} backups={backups} /> : null;
  return (
    <p class="caution" role="alert">
      {t("settings.failed")}
    </p>
  );
}
