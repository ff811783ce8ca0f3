import { RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { adventureContent } from "virtual:adventure";
import { effectContent } from "virtual:effects";
import { soundContent } from "virtual:sound";
import { checkEditedItem } from "../../data/checks/edited-items.ts";
import { find } from "../../data/lookup.ts";
import { differences } from "../../data/pack/differences.ts";
import { sameValue } from "../../data/same-value.ts";
import { fieldName, type Problem } from "../../data/read/problem.ts";
import type { Item } from "../../data/schemas/item.ts";
import { editItem, listItemEdits, resetItem, type ItemEdit } from "../../net/api/admin-goods.ts";
import { withValue } from "../../data/pack/edit-text.ts";
import { trailOf } from "../../studio/forms/labels.ts";
import { announce } from "../../studio/shell/toast.tsx";
import { Message } from "../../studio/widgets/message.tsx";
import { ItemIcon } from "../../ui/adventure/panels/items/item-icon.tsx";
import { inLanguage, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Answered, useAnswer } from "../parts/answer.tsx";
import { ActionDialog, useSubmission } from "../parts/form.tsx";
import { AdminCard, Head } from "../parts/page.tsx";
import { askRealm } from "../realm.ts";
import { formatWhen } from "../words.ts";
import { ItemForm } from "./item-form.tsx";
import { EditBadge } from "./items.tsx";

const content = { ...adventureContent, ...soundContent, ...effectContent };

/** What is not saved yet outlasts a look at another page, and a new sign-in. */
const unsaved = new Map<string, string>();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

function shown(value: unknown): string {
  return value === undefined ? "—" : typeof value === "string" ? value : JSON.stringify(value);
}

function Changes({ from, to }: { readonly from: Item; readonly to: unknown }): JSX.Element {
  const changes = differences(from, to);
  if (changes.length === 0) return <p class="muted">{t("admin.items.same")}</p>;
  return (
    <ul class="item-changes">
      {changes.map(({ path, before, after }) => (
        <li key={fieldName(path)}>
          <small>{trailOf(path)}</small>
          <del dir="auto">{shown(before)}</del>
          <ins dir="auto">{shown(after)}</ins>
        </li>
      ))}
    </ul>
  );
}

function Reset({ id, name }: { readonly id: string; readonly name: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  const reset = async (): Promise<void> => {
    await askRealm(resetItem, { id });
    unsaved.delete(id);
    announce(t("admin.items.wasReset", { name }));
  };
  return (
    <>
      <Button icon={RotateCcw} onPress={() => setOpen(true)}>
        {t("admin.items.reset")}
      </Button>
      {open && (
        <ActionDialog title={name} verb={t("admin.items.reset")} grave action={reset} onClose={() => setOpen(false)}>
          <p class="muted">{t("admin.items.resetAbout")}</p>
        </ActionDialog>
      )}
    </>
  );
}

interface EditorProps {
  readonly original: Item;
  readonly edits: readonly ItemEdit[];
  readonly edit: ItemEdit | undefined;
}

function Editor({ original, edits, edit }: EditorProps): JSX.Element {
  const { id } = original;
  const stored = edit?.text ?? JSON.stringify(original);
  const [text, setText] = useState(unsaved.get(id) ?? stored);
  const [refused, setRefused] = useState<readonly Problem[] | null>(null);
  const record: unknown = JSON.parse(text);
  const checked = useMemo(() => {
    const others = edits.filter(({ applied }) => applied).map((one) => [one.id, JSON.parse(one.text) as Item] as const);
    return checkEditedItem(content, Object.fromEntries(others), id, text);
  }, [edits, text]);
  const problems = refused ?? checked.problems;
  const change = (next: string): void => {
    if (sameValue(JSON.parse(next), JSON.parse(stored))) unsaved.delete(id);
    else unsaved.set(id, next);
    setRefused(null);
    setText(next);
  };
  const item = checked.ok ? checked.value : original;
  const name = inLanguage(item.name);
  const { busy, failure, submit } = useSubmission(async () => {
    const answer = await askRealm(editItem, { id, text: JSON.stringify(record) });
    setRefused(answer.saved ? null : answer.problems);
    if (!answer.saved) return;
    unsaved.delete(id);
    announce(t("admin.items.saved", { name }));
  });
  return (
    <>
      <Head title={name} about={[<code>{id}</code>, <EditBadge edit={edit} />]}>
        <ItemIcon item={item} />
      </Head>
      {edit?.applied === false && <p class="note error">{t("admin.items.setAsideAbout")}</p>}
      <div class="item-editor">
        <div class="card stack">
          <ItemForm
            record={record}
            original={original}
            problems={problems}
            edit={(path, value) => change(withValue({ syntax: "json", text }, path, value))}
          />
        </div>
        <AdminCard title={t("admin.items.changes")}>
          <Changes from={original} to={checked.ok ? checked.value : record} />
          {problems.map((problem, index) => (
            <p key={index} class={`fault ${problem.severity}`}>
              <code>{problem.field}</code> <Message problem={problem} />
            </p>
          ))}
          {failure}
          <div class="cluster">
            <button
              type="button"
              class="button primary"
              disabled={!checked.ok || !unsaved.has(id)}
              aria-busy={busy}
              onClick={submit}
            >
              {t("admin.items.save")}
            </button>
            {unsaved.has(id) && <Button onPress={() => change(stored)}>{t("admin.items.discard")}</Button>}
            {edit && <Reset id={id} name={name} />}
          </div>
          {edit && (
            <small>
              {t("admin.items.lastEdit", { name: edit.by ?? t("admin.deleted"), when: formatWhen(edit.at) })}
            </small>
          )}
        </AdminCard>
      </div>
    </>
  );
}

export function ItemPage({ id }: { readonly id: string }): JSX.Element {
  const original = find(content.items, id);
  return (
    <Answered asked={useAnswer(listItemEdits, {})}>
      {(edits) => {
        const edit = edits.find((one) => one.id === id);
        if (original) return <Editor key={edit?.text} original={original} edits={edits} edit={edit} />;
        return (
          <Head title={id} about={t("admin.items.gone")}>
            {edit && <Reset id={id} name={id} />}
          </Head>
        );
      }}
    </Answered>
  );
}
