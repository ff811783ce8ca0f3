import { Download, Play, Trash2, Undo2, Upload } from "lucide";
import type { JSX } from "preact";
import type { Label } from "../../replay/input-log.ts";
import { toSeconds } from "../../world/time.ts";
import { formatClock } from "../format.ts";
import { language, t } from "../i18n.ts";
import { FileButton } from "../screens/file-button.tsx";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { titleOf } from "./title.ts";

interface Listed {
  readonly id: string;
  readonly label: Label;
  readonly imported: boolean;
}

interface ListProps<T> {
  /** Null while the store is being read. */
  readonly replays: readonly T[] | null;
  /** Those of the list that are deleted, and can be brought back. */
  readonly deleted: readonly T[];
  /** How many the store keeps, or null when it keeps none past this visit. */
  readonly kept: number | null;
  readonly onWatch: (replay: T) => void;
  readonly onExport: (replay: T) => void;
  readonly onDelete: (replay: T) => void;
  readonly onRestore: (replay: T) => void;
  readonly onImport: (file: File) => void;
  readonly onClose: () => void;
}

function Facts({ label, imported }: Listed): JSX.Element {
  const { status, ticks, playedAtMs, usedAuto } = label;
  const when = new Date(playedAtMs).toLocaleString(`${language.value}-u-nu-latn`, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const facts = [formatClock(toSeconds(ticks)), when, usedAuto && t("replay.auto"), imported && t("replay.imported")];
  return (
    <small>
      <b class={status}>{t(`replay.status.${status}`)}</b>
      {facts.map((fact) => fact && <bdi key={fact}>{fact}</bdi>)}
    </small>
  );
}

export function ReplayList<T extends Listed>(props: ListProps<T>): JSX.Element {
  const { replays, deleted, kept, onWatch, onExport, onDelete, onRestore, onImport, onClose } = props;
  return (
    <Dialog
      name="replays"
      title={t("replays.list")}
      subtitle={kept === null ? t("replay.unstored") : t("replay.kept", { most: kept })}
      onClose={onClose}
      footer={
        <FileButton icon={Upload} onPick={onImport}>
          {t("replay.import")}
        </FileButton>
      }
    >
      {replays?.length === 0 && <p class="empty">{t("replay.none")}</p>}
      <ul>
        {replays?.map((replay) =>
          deleted.some(({ id }) => id === replay.id) ? (
            <li key={replay.id} class="deleted">
              <div role="status">
                <strong>{titleOf(replay.label)}</strong>
                <small>{t("replay.deleted")}</small>
              </div>
              <Button icon={Undo2} onPress={() => onRestore(replay)}>
                {t("replay.undo")}
              </Button>
            </li>
          ) : (
            <li key={replay.id}>
              <Button kind="primary" icon={Play} label={t("replays.watch")} onPress={() => onWatch(replay)} />
              <div>
                <strong>{titleOf(replay.label)}</strong>
                <Facts {...replay} />
              </div>
              <Button icon={Download} label={t("replay.export")} onPress={() => onExport(replay)} />
              <Button kind="quiet" icon={Trash2} label={t("replay.delete")} onPress={() => onDelete(replay)} />
            </li>
          ),
        )}
      </ul>
    </Dialog>
  );
}
