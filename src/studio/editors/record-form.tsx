import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keyOf, type Sheet } from "../../data/pack/records.ts";
import { t } from "../../ui/i18n.ts";
import { errorsIn, FormContext, type FormSetting, type FormSlot } from "../forms/context.ts";
import { SchemaField } from "../forms/field.tsx";
import { Faults, Help } from "../forms/frame.tsx";
import { FieldGrid, Strays } from "../forms/group.tsx";
import { shapePartsOf, shapeOf, type Fields, type Schema } from "../forms/shape.ts";
import type { PageProps } from "../shell/pages.ts";
import { ErrorCount } from "../widgets/message.tsx";
import { Tabs } from "../widgets/tabs.tsx";
import { readSheet, schemaOf } from "./catalogue.ts";
import { hintsFor } from "./hints.ts";
import { editorLayoutOf, type EditorPanelProps, type Tab } from "./layouts.tsx";
import { pathOf } from "./problem-list.tsx";

/** Long enough for the tab, the list's item and the dialog on the way to a field to have opened. */
const OPENING_MS = 80;

/** Puts the cursor in the field, or else in the nearest part that holds it. */
function reveal(field: string): void {
  for (let name = field; name !== ""; name = name.replace(/(^|\.|\[)[^.[]*$/, "")) {
    const found = document.querySelector(`[name="${CSS.escape(name)}"], [data-field="${CSS.escape(name)}"]`);
    if (!found) continue;
    const control = found.matches("[name]") ? found : found.querySelector("input, select, textarea, button");
    found.scrollIntoView({ block: "center" });
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    return;
  }
}

/** The field that the address asks for, until it has been shown. */
function useSought({ route }: PageProps, tabOf: (field: string) => string | undefined): FormSetting["sought"] {
  const [sought, setSought] = useState<FormSetting["sought"]>(undefined);
  const field = route.query.get("field");
  useLayoutEffect(() => {
    if (field === null) return;
    route.setQuery({ field: undefined, tab: tabOf(field) });
    setSought({ field });
  }, [field]);
  useEffect(() => {
    if (!sought) return undefined;
    const timer = setTimeout(() => {
      reveal(sought.field);
      setSought(undefined);
    }, OPENING_MS);
    return () => clearTimeout(timer);
  }, [sought]);
  return sought;
}

function TabBody({
  tab,
  fields,
  ...panel
}: EditorPanelProps & { readonly tab: Tab; readonly fields: Fields }): JSX.Element {
  const { Panel, Form } = tab;
  return (
    <>
      {Form ? (
        <Form {...panel} />
      ) : (
        Object.keys(fields).length > 0 && <FieldGrid slot={panel.slot} fields={fields} alone />
      )}
      {Panel && <Panel {...panel} />}
    </>
  );
}

export function RecordForm(props: PageProps & { readonly sheet: Sheet; readonly record: unknown }): JSX.Element {
  const { workspace, route, sheet, record } = props;
  const { kind, id } = sheet;
  const schema = schemaOf(kind) as Schema;
  const shape = shapeOf(schema);
  const { tabs, Head, Aside } = editorLayoutOf(kind);
  const parts = shapePartsOf(shape, record).map(([key, part]) => [String(key), part] as const);
  // A field that no tab names is in the one that takes the rest, so a new field is never out of reach.
  const tabOfKey = (key: unknown): Tab | undefined =>
    tabs.find(({ keys }) => keys !== "rest" && keys.includes(String(key))) ?? tabs.find(({ keys }) => keys === "rest");
  const sought = useSought(props, (field) => (tabs.length > 1 ? tabOfKey(pathOf(field)[0])?.name : undefined));
  const tab = tabs.find(({ name }) => name === route.query.get("tab")) ?? tabs[0];
  const fieldsOf = (one: Tab): Fields =>
    Object.fromEntries(parts.filter(([key]) => key !== "id" && tabOfKey(key) === one));

  const form: FormSetting = {
    ...hintsFor(workspace, kind, record),
    kind,
    record,
    original: readSheet(workspace.originals.get(keyOf(sheet))),
    problems: workspace.problemsOf(sheet),
    sought,
    edit: (path, value, typing) => workspace.setValue(kind, id, path, value, typing),
    Field: SchemaField,
  };
  const slot: FormSlot = { schema, path: [], value: record, fallback: undefined, set: (value) => form.edit([], value) };
  const panel = { workspace, sheet, slot };
  const caption = (one: Tab): JSX.Element => (
    <>
      {t(`studio.tabs.${one.name}`)}
      <ErrorCount count={Object.keys(fieldsOf(one)).reduce((sum, key) => sum + errorsIn(form.problems, [key]), 0)} />
    </>
  );
  const body =
    shape.type === "object" ? (
      <TabBody key={tab.name} {...panel} tab={tab} fields={fieldsOf(tab)} />
    ) : (
      <SchemaField slot={slot} bare />
    );
  return (
    <FormContext.Provider value={form}>
      <div class={Aside ? "with-aside" : undefined}>
        <div class="stack">
          {Head && <Head {...panel} />}
          <Help about={shape.about} />
          {shape.type === "object" && (
            <>
              <Faults path={["id"]} />
              <Strays slot={slot} known={parts.map(([key]) => key)} />
            </>
          )}
          {tabs.length > 1 ? (
            <Tabs
              label={t("studio.tabs.label")}
              tabs={tabs.map((one) => [one.name, caption(one)])}
              chosen={tab.name}
              onChoose={(name) => route.setQuery({ tab: name })}
            >
              {body}
            </Tabs>
          ) : (
            body
          )}
        </div>
        {Aside && <Aside {...panel} />}
      </div>
    </FormContext.Provider>
  );
}
