import type { JSX } from "preact";
import { changesNothing, type Change } from "../../data/pack/changes.ts";
import { readDraftPack } from "../../data/pack/pack.ts";
import { keyOf } from "../../data/pack/records.ts";
import { MAX_BYTES } from "../../data/read/decode.ts";
import { readDocument } from "../../data/read/document.ts";
import { say } from "../../data/read/messages.ts";
import { fileProblem, hasErrors, type Problem } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import type { Workspace } from "../drafts/workspace.ts";
import { kindName, ownName } from "../forms/labels.ts";
import { announce } from "../shell/toast.tsx";
import { Modal } from "../widgets/modal.tsx";
import { recordNameOf, readSheet } from "./catalogue.ts";
import { DiffView } from "./diff-view.tsx";
import { ProblemList } from "./problem-list.tsx";

export interface ImportPlan {
  /** Those that would change something. Left out, the file is refused. */
  readonly changes?: readonly Change[];
  /** Why it is refused, or else the problems that importing it would add. */
  readonly problems: readonly Problem[];
}

export async function planImport(workspace: Workspace, file: File): Promise<ImportPlan> {
  let data: Uint8Array;
  try {
    // One byte over the limit is enough for the reader to refuse it.
    data = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
  } catch (error) {
    return { problems: [fileProblem(file.name, say("unreadable", { cause: String(error) }))] };
  }
  const pack = await readDraftPack(readDocument({ file: file.name, data }), () => [...workspace.originals.values()]);
  if (!pack.ok) return pack;
  const drafts = workspace.changes.value;
  const changes = pack.value.filter((change) => {
    const draft = drafts.get(keyOf(change));
    return draft ? draft.text !== change.text : !changesNothing(change, workspace.originals.get(keyOf(change)));
  });
  await workspace.settle();
  const { problems } = await workspace.check([
    ...new Map([...drafts, ...changes.map((one) => [keyOf(one), one] as const)]).values(),
  ]);
  const known = new Set(workspace.problems.value.map((problem) => JSON.stringify(problem)));
  return { changes, problems: problems.filter((problem) => !known.has(JSON.stringify(problem))) };
}

function Incoming({ workspace, change }: { readonly workspace: Workspace; readonly change: Change }): JSX.Element {
  const now = workspace.sheets.value.get(keyOf(change));
  const name =
    (change.text !== null && ownName(readSheet({ ...change, text: change.text }))) || recordNameOf(workspace, change);
  return (
    <li class="card">
      <div class="cluster">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <small>{kindName(change.kind)}</small>
        <span class="badge">{t(`studio.marks.${change.text === null ? "deleted" : now ? "changed" : "added"}`)}</span>
        {workspace.isDrafted(change.kind, change.id) && (
          <span class="badge warning">{t("studio.import.replaces")}</span>
        )}
      </div>
      <DiffView before={now} after={change} />
    </li>
  );
}

interface ImportDialogProps {
  readonly workspace: Workspace;
  readonly plan: ImportPlan;
  readonly onClose: () => void;
}

export function ImportDialog({ workspace, plan: { changes, problems }, onClose }: ImportDialogProps): JSX.Element {
  const count = changes?.length ?? 0;
  const faulty = hasErrors(problems);
  const take = (): void => {
    workspace.replace(changes ?? []);
    announce(t("studio.import.done", { count }));
    onClose();
  };
  const footer = (
    <>
      {count > 0 && (
        <Button kind={faulty ? "plain" : "primary"} onPress={take}>
          {t(faulty ? "studio.import.anyway" : "studio.import.all")}
        </Button>
      )}
      <Button kind={faulty || count === 0 ? "primary" : "plain"} onPress={onClose}>
        {t(count > 0 ? "app.cancel" : "studio.done")}
      </Button>
    </>
  );
  const verdict = !changes ? "refused" : count === 0 ? "nothing" : faulty ? "faulty" : "preview";
  return (
    <Modal title={t("studio.import.title")} width="44rem" onClose={onClose} footer={footer}>
      <p class={faulty ? "note error" : "note"}>{t(`studio.import.${verdict}`)}</p>
      <ProblemList problems={problems} />
      <ul class="stack">
        {changes?.map((change) => (
          <Incoming key={keyOf(change)} workspace={workspace} change={change} />
        ))}
      </ul>
    </Modal>
  );
}
