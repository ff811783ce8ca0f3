import { Download, RotateCcw, Save, Upload } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Change } from "../../data/pack/changes.ts";
import { keyOf } from "../../data/pack/records.ts";
import type { Problem } from "../../data/read/problem.ts";
import { downloadJson } from "../../ui/download.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { exportDrafts } from "../drafts/export.ts";
import { saveToProject } from "../drafts/save-to-project.ts";
import type { SetAsideDraft } from "../drafts/store.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { kindName } from "../forms/labels.ts";
import { useHistoryKeys } from "../shell/history-keys.ts";
import type { PageProps } from "../shell/pages.ts";
import { linkTo } from "../shell/route.ts";
import { announce } from "../shell/toast.tsx";
import { Modal } from "../widgets/modal.tsx";
import { editLink, recordNameOf } from "./catalogue.ts";
import "./changes.css";
import { DiffView } from "./diff-view.tsx";
import { ImportDialog, planImport, type ImportPlan } from "./import-dialog.tsx";
import { Marks, marksOf } from "./marks.tsx";
import { ProblemList } from "./problem-list.tsx";
import { StaleNote } from "./stale-note.tsx";

function Draft({ workspace, change }: { readonly workspace: Workspace; readonly change: Change }): JSX.Element {
  const name = recordNameOf(workspace, change);
  const reset = (): void => {
    workspace.reset([change]);
    announce(t("studio.record.resetNow"));
  };
  return (
    <li class="card stack draft">
      <div class="cluster">
        <h2>
          <a href={editLink(change)} dir="auto">
            {name}
          </a>
        </h2>
        <small>{kindName(change.kind)}</small>
        <Marks marks={marksOf(workspace, change)} />
        <Button kind="quiet" icon={RotateCcw} label={t("studio.drafts.resetOne", { name })} onPress={reset} />
      </div>
      <StaleNote workspace={workspace} change={change} />
      <DiffView before={workspace.originals.get(keyOf(change))} after={change} />
    </li>
  );
}

function Aside({ workspace, aside }: { readonly workspace: Workspace; readonly aside: SetAsideDraft }): JSX.Element {
  const { change, stored } = aside;
  return (
    <div class="note warning stale">
      <p>
        {change ? t("studio.drafts.clashed", { name: recordNameOf(workspace, change) }) : t("studio.drafts.unreadable")}
      </p>
      {change && <DiffView before={workspace.sheets.value.get(keyOf(change))} after={change} />}
      <div class="cluster">
        {change && <Button onPress={() => workspace.replace([change])}>{t("studio.drafts.takeThat")}</Button>}
        <Button onPress={() => downloadJson("castle-war-draft.json", stored)}>{t("studio.drafts.download")}</Button>
        <Button onPress={() => void workspace.store.discard(aside)}>{t("studio.drafts.discard")}</Button>
      </div>
    </div>
  );
}

function SaveButton({ changes }: { readonly changes: readonly Change[] }): JSX.Element {
  const [refusal, setRefusal] = useState<{ cause?: string; problems: readonly Problem[] } | null>(null);
  const save = (): void => {
    saveToProject(changes).then(
      (outcome) =>
        outcome.ok ? announce(t("studio.save.done", { files: outcome.value.join(", ") })) : setRefusal(outcome),
      (error: unknown) => setRefusal({ cause: String(error), problems: [] }),
    );
  };
  return (
    <>
      <Button icon={Save} onPress={save}>
        {t("studio.save.title")}
      </Button>
      {refusal && (
        <Modal title={t("studio.save.title")} onClose={() => setRefusal(null)}>
          <p class="note error">
            {t("studio.save.refused")} <code>{refusal.cause}</code>
          </p>
          <ProblemList problems={refusal.problems} />
        </Modal>
      )}
    </>
  );
}

export function DraftsPage({ workspace }: PageProps): JSX.Element {
  const changes = [...workspace.changes.value.values()];
  const problems = workspace.problems.value;
  const [plan, setPlan] = useState<ImportPlan | null>(null);
  const [resetting, setResetting] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  useHistoryKeys(workspace);
  const open = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file)
      void planImport(workspace, file)
        .then(setPlan)
        .finally(() => (input.value = ""));
  };
  const resetAll = (): void => {
    workspace.reset(changes);
    setResetting(false);
    announce(t("studio.record.resetNow"));
  };
  return (
    <div class="page drafts-page">
      <header class="page-head">
        <h1>{t("studio.nav.drafts")}</h1>
        <p>{t("studio.drafts.lead")}</p>
      </header>
      <div class="cluster">
        {changes.length > 0 && (
          <Button kind="primary" icon={Download} onPress={() => exportDrafts(changes)}>
            {t("studio.drafts.export")}
          </Button>
        )}
        <Button icon={Upload} onPress={() => picker.current?.click()}>
          {t("studio.import.title")}
        </Button>
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => open(currentTarget)} />
        {import.meta.env.DEV && changes.length > 0 && <SaveButton changes={changes} />}
        {changes.length > 0 && (
          <Button kind="quiet" icon={RotateCcw} onPress={() => setResetting(true)}>
            {t("studio.drafts.resetAll")}
          </Button>
        )}
      </div>
      {workspace.evictable.value && changes.length > 0 && <p class="note">{t("studio.storage.evictable")}</p>}
      {workspace.store.setAside.value.map((aside) => (
        <Aside key={aside.slot} workspace={workspace} aside={aside} />
      ))}
      {problems.length > 0 && (
        <section class="card">
          <h2>{t("studio.drafts.problems")}</h2>
          <ProblemList workspace={workspace} problems={problems} />
        </section>
      )}
      {changes.length === 0 && (
        <p class="card muted">
          {t("studio.drafts.none")} <a href={linkTo(["edit"])}>{t("studio.home.open")}</a>
        </p>
      )}
      <ul class="stack">
        {changes.map((change) => (
          <Draft key={keyOf(change)} workspace={workspace} change={change} />
        ))}
      </ul>
      {plan && <ImportDialog workspace={workspace} plan={plan} onClose={() => setPlan(null)} />}
      {resetting && (
        <Modal
          title={t("studio.drafts.resetAll")}
          onClose={() => setResetting(false)}
          footer={
            <>
              <Button kind="primary" onPress={() => setResetting(false)}>
                {t("app.cancel")}
              </Button>
              <Button onPress={resetAll}>{t("studio.drafts.resetAll")}</Button>
            </>
          }
        >
          <p>{t(workspace.history.lasting.value ? "studio.drafts.askReset" : "studio.drafts.askResetPassing")}</p>
        </Modal>
      )}
    </div>
  );
}
