import { Trash2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { valueAt } from "../../data/lookup.ts";
import type { Sheet } from "../../data/pack/records.ts";
import { FORMATS } from "../../data/schemas/fields.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { withValue, write } from "../../data/pack/edit-text.ts";
import { blankOf } from "../forms/blank.ts";
import { kindName } from "../forms/labels.ts";
import { freeId } from "../forms/list.tsx";
import type { PageProps } from "../shell/pages.ts";
import { announce } from "../shell/toast.tsx";
import { Modal } from "../widgets/modal.tsx";
import { editPath, recordNameOf, readSheet, schemaOf, sheetsOf } from "./catalogue.ts";
import { hintsFor, templateName, templatesOf } from "./hints.ts";
import { Unused, Uses } from "./uses.tsx";

type DialogProps = PageProps & { readonly onClose: () => void };

interface IdDialogProps extends DialogProps {
  readonly title: string;
  readonly kind: string;
  readonly suggested: string;
  readonly make: (id: string) => Pick<Sheet, "syntax" | "text">;
  readonly children?: ComponentChildren;
}

/** Asks for a free id, makes the record, and opens it. */
function IdDialog({ workspace, route, title, kind, suggested, make, onClose, children }: IdDialogProps): JSX.Element {
  // Ids that differ only in case would be one file on some systems.
  const isTaken = (id: string): boolean =>
    [...workspace.originals.values(), ...workspace.sheets.value.values()].some(
      (sheet) => sheet.kind === kind && sheet.id.toLowerCase() === id.toLowerCase(),
    );
  const [typed, setTyped] = useState(() => freeId(suggested, isTaken));
  const form = useId();
  const id = typed.trim();
  const fault = !FORMATS.id.test(id) ? t("studio.record.badId") : isTaken(id) ? t("studio.record.takenId") : undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (fault) return;
    const { syntax, text } = make(id);
    workspace.setText({ kind, id, syntax }, text);
    onClose();
    route.go(editPath({ kind, id }));
  };
  const footer = (
    <>
      <button type="submit" form={form} class="button primary" disabled={fault !== undefined}>
        {t("studio.record.create")}
      </button>
      <Button onPress={onClose}>{t("app.cancel")}</Button>
    </>
  );
  return (
    <Modal title={title} onClose={onClose} footer={footer}>
      <form id={form} class="stack" onSubmit={submit}>
        {children}
        <div class="form-field">
          <label class="caption" for={`${form}-id`}>
            {t("studio.record.id")}
          </label>
          <input
            id={`${form}-id`}
            type="text"
            name="id"
            dir="ltr"
            autofocus
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={fault !== undefined}
            aria-describedby={`${form}-about`}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <div id={`${form}-about`} class="under" aria-live="polite">
            {fault ? <p class="fault error">{fault}</p> : <small>{t("studio.record.aboutId")}</small>}
          </div>
        </div>
      </form>
    </Modal>
  );
}

export function NewDialog(props: DialogProps & { readonly kind: string }): JSX.Element {
  const { workspace, kind } = props;
  const templates = templatesOf(kind);
  const [chosen, setChosen] = useState(0);
  const make: IdDialogProps["make"] = (id) => {
    const schema = schemaOf(kind);
    const start =
      templates[chosen] ?? (schema && (blankOf(schema, [], hintsFor(workspace, kind, undefined)) as object));
    const syntax = sheetsOf(workspace, kind)[0]?.syntax ?? "json";
    return { syntax, text: write(syntax, Object.assign({ id }, start, { id })) };
  };
  return (
    <IdDialog {...props} title={t("studio.record.newIn", { kind: kindName(kind) })} suggested="new" make={make}>
      {templates.length > 0 && (
        <div class="templates" role="group" aria-label={t("studio.record.template")}>
          <span class="caption">{t("studio.record.template")}</span>
          {templates.map((_, index) => (
            <button
              key={index}
              type="button"
              class="pill"
              aria-pressed={index === chosen}
              onClick={() => setChosen(index)}
            >
              {templateName(kind, index)}
            </button>
          ))}
        </div>
      )}
    </IdDialog>
  );
}

const COPY = { ar: "(نسخة)", en: "(copy)" };

export function DuplicateDialog(props: DialogProps & { readonly sheet: Sheet }): JSX.Element {
  const { workspace, sheet } = props;
  const make: IdDialogProps["make"] = (id) => {
    const record = readSheet(sheet);
    const key = valueAt(record, ["name"]) === undefined ? "title" : "name";
    let text = withValue(sheet, ["id"], id);
    for (const [language, mark] of Object.entries(COPY)) {
      const name = valueAt(record, [key, language]);
      if (typeof name === "string") text = withValue({ ...sheet, text }, [key, language], `${name} ${mark}`);
    }
    return { syntax: sheet.syntax, text };
  };
  const title = t("studio.record.copyOf", { name: recordNameOf(workspace, sheet) });
  return (
    <IdDialog {...props} title={title} kind={sheet.kind} suggested={`${sheet.id.slice(0, 56)}_copy`} make={make} />
  );
}

export function DeleteDialog({
  workspace,
  route,
  sheet,
  onClose,
}: DialogProps & { readonly sheet: Sheet }): JSX.Element {
  const uses = workspace.usesOf(sheet);
  const name = recordNameOf(workspace, sheet);
  const remove = (): void => {
    workspace.setText(sheet, null);
    announce(t("studio.record.deletedNow", { name }));
    route.go(["edit", sheet.kind]);
  };
  const footer = (
    <>
      <Button kind="primary" onPress={onClose}>
        {t("studio.record.keep")}
      </Button>
      <Button icon={Trash2} onPress={remove}>
        {t(uses.length ? "studio.record.deleteAnyway" : "studio.record.delete")}
      </Button>
    </>
  );
  return (
    <Modal title={t("studio.record.askDelete", { name })} onClose={onClose} footer={footer}>
      {uses.length > 0 ? (
        <p class="note warning">{t("studio.record.inUse")}</p>
      ) : (
        <Unused workspace={workspace} text={t("studio.record.notInUse")} />
      )}
      <Uses workspace={workspace} uses={uses} />
    </Modal>
  );
}
