import { CircleAlert, Copy, RotateCcw, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isHolder } from "../../data/lookup.ts";
import { isTable, keyOf, sheetFile, type Named, type Sheet } from "../../data/pack/records.ts";
import { readDocument } from "../../data/read/document.ts";
import { hasErrors } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Choice } from "../../ui/widgets/fields.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { later } from "../../ui/widgets/later.tsx";
import type { Workspace } from "../drafts/workspace.ts";
import type { PageProps } from "../shell/pages.ts";
import { announce } from "../shell/toast.tsx";
import { recordNameOf } from "./catalogue.ts";
import { DiffView } from "./diff-view.tsx";
import { Marks, marksOf } from "./marks.tsx";
import { ProblemList } from "./problem-list.tsx";
import { DeleteDialog, DuplicateDialog } from "./record-dialogs.tsx";
import { RecordForm } from "./record-form.tsx";
import { StaleNote } from "./stale-note.tsx";
import type { TextViewProps } from "./text-view.tsx";
import { Unused, Uses } from "./uses.tsx";

const VIEWS = ["form", "text", "changes", "uses"] as const;

const TextView = later<TextViewProps>(
  async () => (await import("./text-view.tsx")).TextView,
  () => announce(t("studio.pageFailed")),
);

function resetRecords(workspace: Workspace, records: readonly Named[]): void {
  workspace.reset(records);
  announce(t("studio.record.resetNow"));
}

/** It stays at the foot of the editor, so that a problem that comes and goes moves no field. */
function ProblemBar({ workspace, sheet }: { readonly workspace: Workspace; readonly sheet: Sheet }): JSX.Element {
  const own = workspace.problemsOf(sheet);
  const problems = [
    ...own,
    ...workspace.problems.value.filter((one) => !own.includes(one) && one.severity === "error"),
  ];
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const tally = errors ? t("studio.errors", { count: errors }) : t("studio.warnings", { count: problems.length });
  return (
    <div class={`problem-bar ${errors ? "error" : "warning"}`}>
      <span class="visually-hidden" role="status">
        {problems.length > 0 && tally}
      </span>
      {problems.length > 0 && (
        <details>
          <summary>
            <Icon shape={CircleAlert} />
            <strong>{tally}</strong>
            {errors > 0 && <small>{t(hasErrors(own) ? "studio.record.heldBack" : "studio.record.elsewhere")}</small>}
          </summary>
          <ProblemList workspace={workspace} problems={problems} />
        </details>
      )}
    </div>
  );
}

function SheetEditor(props: PageProps & { readonly sheet: Sheet }): JSX.Element {
  const { workspace, route, sheet } = props;
  const [dialog, setDialog] = useState<"duplicate" | "delete" | null>(null);
  const document = useMemo(() => readDocument({ file: sheetFile(sheet), data: sheet.text }), [sheet.text]);
  const readable = isHolder(document.value) && !hasErrors(document.problems);
  const asked = VIEWS.find((name) => name === route.query.get("view")) ?? "form";
  useLayoutEffect(() => {
    // Only the text can be mended, and it must stay open when it is.
    if (!readable && asked === "form") route.setQuery({ view: "text" });
  }, [readable, asked]);
  const view = !readable && asked === "form" ? "text" : asked;
  const [change, original] = [workspace.changes.value.get(keyOf(sheet)), workspace.originals.get(keyOf(sheet))];
  const uses = workspace.usesOf(sheet);
  const listed = !isTable(sheet.kind);
  const names = {
    form: t("studio.views.form"),
    text: sheet.syntax.toUpperCase(),
    changes: t("studio.views.changes"),
    uses: t("studio.views.uses"),
  };
  const views = VIEWS.filter((name) => listed || name !== "uses").map((name) => [name, names[name]] as const);
  const close = (): void => setDialog(null);
  return (
    <>
      <header class="record-head">
        <div class="record-title">
          <h1>
            <bdi>{recordNameOf(workspace, sheet)}</bdi>
          </h1>
          <code>{sheet.id}</code>
          <Marks marks={marksOf(workspace, sheet)} />
        </div>
        <Choice
          label={t("studio.views.label")}
          options={views}
          value={view}
          onChange={(name) => route.setQuery({ view: name })}
        />
        <div class="cluster record-tools">
          {change && original && (
            <Button
              kind="quiet"
              icon={RotateCcw}
              label={t("studio.record.reset")}
              onPress={() => resetRecords(workspace, [sheet])}
            />
          )}
          {listed && readable && (
            <Button icon={Copy} onPress={() => setDialog("duplicate")}>
              {t("studio.record.duplicate")}
            </Button>
          )}
          {listed && (
            <Button kind="quiet" icon={Trash2} label={t("studio.record.delete")} onPress={() => setDialog("delete")} />
          )}
        </div>
      </header>
      <div class="record-body stack">
        {change && <StaleNote workspace={workspace} change={change} />}
        {view === "form" && <RecordForm {...props} record={document.value} />}
        {view === "text" && <TextView workspace={workspace} sheet={sheet} />}
        {view === "changes" &&
          (change ? <DiffView before={original} after={sheet} /> : <p class="muted">{t("studio.diff.none")}</p>)}
        {view === "uses" &&
          (uses.length ? (
            <Uses workspace={workspace} uses={uses} />
          ) : (
            <Unused workspace={workspace} text={t("studio.record.unused")} />
          ))}
      </div>
      <ProblemBar workspace={workspace} sheet={sheet} />
      {dialog === "duplicate" && <DuplicateDialog {...props} onClose={close} />}
      {dialog === "delete" && <DeleteDialog {...props} onClose={close} />}
    </>
  );
}

export function RecordEditor({ record, ...props }: PageProps & { readonly record: Named }): JSX.Element {
  const { workspace } = props;
  const sheet = workspace.sheets.value.get(keyOf(record));
  if (sheet) return <SheetEditor {...props} sheet={sheet} />;
  const deleted = workspace.originals.has(keyOf(record));
  return (
    <div class="record-body stack">
      <h1>
        <bdi>{recordNameOf(workspace, record)}</bdi>
      </h1>
      <p class="note warning">
        {t(deleted ? "studio.record.isDeleted" : "studio.record.missing")}
        {deleted && <Button onPress={() => workspace.reset([record])}>{t("studio.record.restore")}</Button>}
      </p>
    </div>
  );
}
