import { Plus, Trash2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { isHolder, valueAt } from "../../data/lookup.ts";
import { fieldName } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Choice } from "../../ui/widgets/fields.tsx";
import { writtenKey } from "../../data/pack/edit-text.ts";
import { blankFields, blankOf } from "./blank.ts";
import { slotIn, useForm, type FieldProps, type FormSlot } from "./context.ts";
import { Faults, Help } from "./frame.tsx";
import { labelOf, optionName } from "./labels.ts";
import { Picker } from "./scalars.tsx";
import { shapeOf, suits, variantOf, type Fields } from "./shape.ts";

interface SectionProps extends FieldProps {
  readonly about?: string | undefined;
  /** Takes no more room than two fields. */
  readonly small?: boolean;
  readonly children: ComponentChildren;
}

/** A titled part of a form. An optional one is added and removed as a whole. */
export function Section({ slot, shape, label, bare, about = shape.about, small, children }: SectionProps): JSX.Element {
  const form = useForm();
  const id = useId();
  const field = fieldName(slot.path);
  if (bare) {
    return (
      <div class="wide stack" data-field={field}>
        <Faults path={slot.path} />
        {children}
      </div>
    );
  }
  const absent = shape.optional && slot.value === undefined;
  return (
    <div
      class={`form-section ${absent ? "absent" : ""} ${small ? "double" : "wide"}`}
      role="group"
      aria-labelledby={id}
      data-field={field}
    >
      <div class="section-head">
        <div>
          <strong id={id}>{label}</strong>
          <Help about={about} />
        </div>
        {shape.optional && (
          <Button
            kind={absent ? "plain" : "quiet"}
            icon={absent ? Plus : Trash2}
            label={t(absent ? "studio.form.addPart" : "studio.form.removePart", { label })}
            onPress={() => slot.set(absent ? blankOf(slot.schema, slot.path, form) : undefined)}
          />
        )}
      </div>
      <Faults path={slot.path} />
      {!absent && children}
    </div>
  );
}

/** A written value that no control can show, with its problem and a way to be rid of it. */
export function Stray({ slot }: { readonly slot: FormSlot }): JSX.Element {
  const name = fieldName(slot.path);
  return (
    <div class="stray wide" data-field={name}>
      <div>
        <code>{`${slot.path.at(-1) ?? ""}: ${JSON.stringify(slot.value).slice(0, 60)}`}</code>
        <Faults path={slot.path} />
      </div>
      <Button icon={Trash2} label={t("studio.form.removePart", { label: name })} onPress={() => slot.set(undefined)} />
    </div>
  );
}

export function Strays({ slot, known }: { readonly slot: FormSlot; readonly known: readonly string[] }): JSX.Element {
  const form = useForm();
  const spelt = known.map((key) => writtenKey(slot.value, key));
  const keys = isHolder(slot.value) ? Object.keys(slot.value).filter((key) => !spelt.includes(key)) : [];
  return (
    <>
      {keys.map((key) => (
        <Stray key={key} slot={slotIn(form, slot, key, slot.schema)} />
      ))}
    </>
  );
}

interface GridProps {
  readonly slot: FormSlot;
  readonly fields: Fields;
  /** It fills a tab. */
  readonly alone?: boolean;
  readonly children?: ComponentChildren;
}

/** Plain fields first and groups after them, so that the grid has no holes. */
export function FieldGrid({ slot, fields, alone, children }: GridProps): JSX.Element {
  const form = useForm();
  const rank = (key: string): number => {
    const { type } = shapeOf(fields[key] ?? slot.schema);
    if (type === "words") return key === "name" || key === "title" ? 0 : 2;
    return ["number", "string", "flag", "option"].includes(type) ? 1 : 2;
  };
  return (
    <div class={alone ? "form-grid alone" : "form-grid"}>
      {children}
      {Object.entries(fields)
        .sort(([a], [b]) => rank(a) - rank(b))
        .map(([key, schema]) => (
          <form.Field
            key={key}
            slot={slotIn(form, slot, key, schema)}
            label={labelOf([...slot.path, key], form.kind)}
          />
        ))}
    </div>
  );
}

export function ObjectField(props: FieldProps<"object">): JSX.Element {
  const { slot, shape } = props;
  const parts = Object.values(shape.fields).map(shapeOf);
  return (
    <Section {...props} small={parts.length <= 2 && parts.every(({ type }) => type === "number")}>
      <FieldGrid slot={slot} fields={shape.fields} />
      <Strays slot={slot} known={Object.keys(shape.fields)} />
    </Section>
  );
}

export function VariantsField(props: FieldProps<"variants">): JSX.Element {
  const { slot, shape } = props;
  const form = useForm();
  const chosen = variantOf(shape, slot.value);
  const fields = shape.variants[chosen ?? ""];
  const tag = slotIn(form, slot, shape.key, slot.schema);
  const options = Object.keys(shape.variants).map((name) => [name, optionName(tag.path, name)] as const);
  const change = (name = ""): void => {
    const next = shape.variants[name] ?? {};
    const shared = Object.keys(next).flatMap((key) => {
      const value = valueAt(slot.value, [key]);
      return value === undefined ? [] : [[key, value] as const];
    });
    slot.set({ [shape.key]: name, ...blankFields(next, slot.path, form), ...Object.fromEntries(shared) });
  };
  return (
    <Section {...props}>
      <FieldGrid slot={slot} fields={fields ?? {}}>
        <Picker
          slot={tag}
          shape={{ type: "free" }}
          label={labelOf(tag.path)}
          options={options}
          chosen={chosen}
          onPick={change}
        />
      </FieldGrid>
      {fields && <Strays slot={slot} known={[shape.key, ...Object.keys(fields)]} />}
    </Section>
  );
}

/** A value that may be written in several forms, such as one rate or a list of steps. */
export function EitherField(props: FieldProps<"either">): JSX.Element {
  const { slot, shape, label } = props;
  const form = useForm();
  const index = Math.max(
    0,
    shape.options.findIndex((option) => suits(shapeOf(option), slot.value)),
  );
  const names = shape.options.map((option, i) => [String(i), optionName(["form"], shapeOf(option).type)] as const);
  const change = (i: string): void => slot.set(blankOf(shape.options[Number(i)] ?? slot.schema, slot.path, form));
  // Emptying the number must not remove the part that is being typed in.
  const set: FormSlot["set"] = (value, typing) => slot.set(value ?? "", typing);
  return (
    <Section {...props}>
      <Choice label={label} options={names} value={String(index)} onChange={change} />
      <form.Field slot={{ ...slot, set, schema: shape.options[index] ?? slot.schema }} label={label} bare />
    </Section>
  );
}
