// Exporting and importing backups, and undoing an import. Start here.
import ar from "../../data/locales/saves.ar.json" with { type: "json" };
import en from "../../data/locales/saves.en.json" with { type: "json" };
import { saveSummaryOf } from "../../game/save/save-summary.ts";
import {
  backupText,
  MOST_BACKUP_MEGABYTES,
  readBackup,
  readBackupText,
  type BackupReading,
  type BackupRefusal,
} from "../../storage/backup.ts";
import { deleteEarlierSave, earlierSaveKeys, readEarlierSave } from "../../storage/earlier-saves.ts";
import type { KeptReplay } from "../../storage/replays.ts";
import type { SaveStore } from "../../storage/save-store.ts";
import { download, downloadJson, localDay, localMoment } from "../../ui/download.ts";
import { addTexts, t } from "../../ui/i18n.ts";
import { notify, type AppModel } from "../../ui/model.ts";
import type { Backups, EarlierSaveRow, ImportOutcome } from "../../ui/saves/backups.ts";
import { openLibrary } from "../replay/library.ts";
import { askToPersist } from "../saves.ts";
import { Replacements } from "./replacements.ts";

/** A field's name comes from the file, and may be of any length. */
const MOST_FIELD_LENGTH = 80;

type Refusal = BackupRefusal | { readonly kind: "unreadable" | "notCopied" | "noPaste" };

function fileName(when: string): string {
  return `castle-war-${when}.json`;
}

function downloadBackup(when: string, text: string): void {
  download(fileName(when), new Blob([text], { type: "application/json" }));
}

function refused(refusal: Refusal): ImportOutcome {
  const values = {
    megabytes: MOST_BACKUP_MEGABYTES,
    line: "line" in refusal ? refusal.line : "",
    field: "field" in refusal ? refusal.field.slice(0, MOST_FIELD_LENGTH) : "",
  };
  return { refusal: () => `${t(`saves.refusal.${refusal.kind}`, values)} ${t("saves.unchanged")}` };
}

export function createBackups(model: AppModel, store: SaveStore): Backups {
  addTexts({ ar, en });
  const replacements = new Replacements(model, store, () => openLibrary().shelf);
  const warn = (text: () => string): void => notify(model, { text, tone: "warning" });
  const earlierFailed = (): string => t("saves.earlier.failed");

  /** Makes files of the fights that are still as they were recorded, and says so if one cannot be made. */
  async function asFiles(replays: readonly KeptReplay[]): Promise<KeptReplay[]> {
    const files: KeptReplay[] = [];
    for (const replay of replays) {
      const body = await openLibrary()
        .fileOf(replay)
        .catch(() => undefined);
      if (body) files.push({ ...replay, body });
    }
    const number = replays.length - files.length;
    if (number > 0) warn(() => t("saves.replaysLeftOut", { number }));
    return files;
  }

  async function currentText(): Promise<string> {
    await Promise.all([store.ready, replacements.settled]);
    const replays = await asFiles(await openLibrary().shelf.list());
    return backupText({ save: model.save.value, replays });
  }

  function outcomeOf(reading: BackupReading, restores?: number): ImportOutcome {
    if (reading.kind !== "ok") return refused(reading);
    return {
      summary: saveSummaryOf(reading.save),
      replays: reading.replays.length,
      unreadableReplays: reading.unreadableReplays,
      accept() {
        void askToPersist(model);
        void replacements.replace(reading, restores);
      },
    };
  }

  return {
    summary: () => saveSummaryOf(model.save.value),
    exportFile: () =>
      currentText().then(
        (text) => downloadBackup(localDay(Date.now()), text),
        () => warn(() => t("saves.exportFailed")),
      ),
    async copy() {
      try {
        // Safari lets a page write only during the tap, so the clipboard is handed a promise of the text.
        const text = currentText().then((whole) => new Blob([whole], { type: "text/plain" }));
        await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
        return true;
      } catch {
        return false;
      }
    },
    read: (file) => readBackup(file).then(outcomeOf, () => refused({ kind: "unreadable" })),
    async paste() {
      try {
        const reading = readBackupText(await navigator.clipboard.readText());
        return ["empty", "foreign"].includes(reading.kind) ? refused({ kind: "notCopied" }) : outcomeOf(reading);
      } catch {
        return refused({ kind: "noPaste" });
      }
    },
    async listEarlier() {
      await replacements.settled;
      const rows: EarlierSaveRow[] = [];
      // One at a time, so that only one is ever held whole.
      for (const key of await earlierSaveKeys(store)) {
        const earlier = await readEarlierSave(store, key);
        if (!earlier) continue;
        rows.push({
          key,
          atMs: earlier.atMs,
          summary: earlier.kind === "ok" ? saveSummaryOf(earlier.save) : earlier.kind,
        });
      }
      return rows;
    },
    async readEarlier(key) {
      const earlier = await readEarlierSave(store, key).catch(() => undefined);
      return earlier?.kind === "ok" ? outcomeOf({ ...earlier, unreadableReplays: 0 }, key) : { refusal: earlierFailed };
    },
    async downloadEarlier(key) {
      const earlier = await readEarlierSave(store, key).catch(() => undefined);
      if (!earlier) {
        warn(earlierFailed);
        return;
      }
      const when = earlier.atMs === null ? `earlier-${key}` : localMoment(earlier.atMs);
      if (earlier.kind !== "ok") downloadJson(fileName(when), earlier.original);
      else downloadBackup(when, backupText({ save: earlier.save, replays: await asFiles(earlier.replays) }));
    },
    deleteEarlier: (key) => deleteEarlierSave(store, key).catch(() => warn(earlierFailed)),
  };
}
