import type { JSX } from "preact";
import { adventureContent as content } from "virtual:adventure";
import { effectContent } from "virtual:effects";
import { soundContent } from "virtual:sound";
import { iconsIn } from "../../data/checks/edited-items.ts";
import { find } from "../../data/lookup.ts";
import type { Path, Problem } from "../../data/read/problem.ts";
import { item as schema, type Item } from "../../data/schemas/item.ts";
import type { Hints } from "../../studio/forms/blank.ts";
import { FormContext, type FormSetting, type FormSlot } from "../../studio/forms/context.ts";
import { SchemaField } from "../../studio/forms/field.tsx";
import { Faults } from "../../studio/forms/frame.tsx";
import { FieldGrid, Strays } from "../../studio/forms/group.tsx";
import { inLanguage } from "../../ui/i18n.ts";

const FIELDS = Object.fromEntries(Object.entries(schema.shape).filter(([key]) => key !== "id"));

function choicesAt(path: Path): ReturnType<Hints["choicesAt"]> {
  const named = (records: readonly Pick<Item, "id" | "name">[]): [string, string][] =>
    records.map(({ id, name }) => [id, inLanguage(name)]);
  const plain = (ids: readonly string[]): [string, string][] => ids.map((id) => [id, id]);
  const choices = {
    icon: () => plain(iconsIn(content)),
    cue: () => plain(Object.keys(effectContent.effects)),
    sound: () => plain(Object.keys(soundContent.sounds)),
    moveset: () => named(Object.values(content.movesets)),
    material: () => named(Object.values(content.items).filter(({ wear }) => !wear)),
  };
  return find(choices, String(path.at(-1)))?.();
}

interface ItemFormProps {
  readonly record: unknown;
  readonly original: Item;
  readonly problems: readonly Problem[];
  readonly edit: FormSetting["edit"];
}

/** The studio's form, which is drawn from the item's schema. */
export function ItemForm(props: ItemFormProps): JSX.Element {
  const form: FormSetting = { ...props, choicesAt, starterAt: () => undefined, sought: undefined, Field: SchemaField };
  const slot: FormSlot = {
    schema,
    path: [],
    value: props.record,
    fallback: undefined,
    set: (all) => props.edit([], all),
  };
  return (
    <FormContext.Provider value={form}>
      <Faults path={[]} />
      <Strays slot={slot} known={Object.keys(schema.shape)} />
      <FieldGrid slot={slot} fields={FIELDS} />
    </FormContext.Provider>
  );
}
