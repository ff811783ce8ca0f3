import { Download, Upload } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { need } from "../../data/lookup.ts";
import { countWins, recordOf } from "../../progress/records.ts";
import type { Save } from "../../session/save.ts";
import { downloadJson } from "../download.ts";
import { formatClock } from "../format.ts";
import { inLanguage, t } from "../i18n.ts";
import { playerName, type ImportOutcome, type Model, type ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";

function RecordTable({ model }: { model: Model }): JSX.Element {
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
              <td>{bestTimeS === null ? "—" : formatClock(bestTimeS)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Confirmation({
  model,
  actions,
  backup,
  unreadableHeroes,
  onDone,
}: ScreenProps & { backup: Save; unreadableHeroes: number; onDone: () => void }): JSX.Element {
  const count = countWins(backup.progress);
  const replace = (): void => {
    actions.replaceSave(backup);
    onDone();
  };
  return (
    <div class="stack" role="alert">
      <p>{t("backup.confirm", { name: playerName(model.content, backup), wins: t("backup.wins", { count }) })}</p>
      {backup.heroes.length + model.save.value.heroes.length > 0 && (
        <p>{t("backup.heroes", { theirs: backup.heroes.length, ours: model.save.value.heroes.length })}</p>
      )}
      {unreadableHeroes > 0 && <p class="caution">{t("backup.unreadableHeroes", { number: unreadableHeroes })}</p>}
      <div class="menu">
        <Button kind="primary" onPress={replace}>
          {t("backup.replace")}
        </Button>
        <Button onPress={onDone}>{t("app.cancel")}</Button>
      </div>
    </div>
  );
}

export function SavesTab({ model, actions }: ScreenProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<ImportOutcome | null>(null);
  if (outcome && "save" in outcome) {
    return (
      <Confirmation
        model={model}
        actions={actions}
        backup={outcome.save}
        unreadableHeroes={outcome.unreadableHeroes}
        onDone={() => setOutcome(null)}
      />
    );
  }
  const read = async (field: HTMLInputElement): Promise<void> => {
    const file = field.files?.[0];
    if (file) setOutcome(await actions.readBackup(file));
    // So that picking the same file again, once mended, counts as a change.
    field.value = "";
  };
  const exportSave = (): void =>
    downloadJson(`castle-war-${new Date().toISOString().slice(0, 10)}.json`, model.save.value);
  // An import would pull the locked entry out from under its fight.
  const inFight = model.visit.value?.standing.kind === "entry" || model.outing.value !== null;
  return (
    <div class="saves">
      <div class="stack">
        <Button icon={Download} onPress={exportSave}>
          {t("backup.export")}
        </Button>
        {inFight ? (
          <small>{t("backup.notInFight")}</small>
        ) : (
          <Button icon={Upload} onPress={() => picker.current?.click()}>
            {t("backup.import")}
          </Button>
        )}
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => void read(event.currentTarget)}
        />
        {outcome ? (
          <p class="caution" role="alert">
            {outcome.refusal()}
          </p>
        ) : (
          model.evictable.value && <small>{t("storage.evictable")}</small>
        )}
      </div>
      <RecordTable model={model} />
    </div>
  );
}
