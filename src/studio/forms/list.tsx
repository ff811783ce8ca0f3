import { ArrowDown, ArrowUp, ChevronDown, Copy, Plus, Trash2, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isHolder, valueAt } from "../../data/lookup.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { ErrorCount } from "../widgets/message.tsx";
import { blankOf } from "./blank.ts";
import { errorsIn, liesIn, slotIn, useForm, type FieldProps, type FormSetting, type FormSlot } from "./context.ts";
import { Faults } from "./frame.tsx";
import { Section } from "./group.tsx";
import { optionName } from "./labels.ts";
import { meantOption, shapeOf, type FormShape } from "./shape.ts";
import { summaryOf } from "./summary.ts";

export function itemsOf({ value, fallback }: FormSlot): readonly unknown[] {
  const items = value ?? fallback;
  return Array.isArray(items) ? items : [];
}

/** `wanted`, or the first of `wanted_2`, `wanted_3`… that is free. */
export function freeId(wanted: string, isTaken: (id: string) => boolean): string {
  let id = wanted;
  for (let n = 2; isTaken(id); n++) id = `${wanted}_${n}`;
  return id;
}

function withOwnId(item: unknown, items: readonly unknown[]): unknown {
  if (!isHolder(item) || typeof item.id !== "string") return item;
  return { ...item, id: freeId(item.id || "new", (id) => items.some((other) => valueAt(other, ["id"]) === id)) };
}

/** Adds to the end of a list: a copy of `like`, or else a blank item. */
export function append(form: FormSetting, { slot, shape }: FieldProps<"list">, like?: unknown): void {
  const items = itemsOf(slot);
  const item = slotIn(form, slot, items.length, shape.item);
  item.set(withOwnId(like ?? blankOf(shape.item, item.path, form), items));
}

function Chips({ slot, option }: { readonly slot: FormSlot; readonly option: FormShape<"option"> }): JSX.Element {
  const items = itemsOf(slot).map((item) => meantOption(option.values, option.aliases, item) ?? String(item));
  const toggle = (value: string): void =>
    slot.set(items.includes(value) ? items.filter((one) => one !== value) : [...items, value]);
  return (
    <div class="cluster">
      {[...new Set([...option.values, ...items])].map((value) => (
        <button
          key={value}
          type="button"
          class="pill"
          aria-pressed={items.includes(value)}
          onClick={() => toggle(value)}
        >
          {optionName(slot.path, value)}
        </button>
      ))}
      {items.map((_, index) => (
        <Faults key={index} path={[...slot.path, index]} />
      ))}
    </div>
  );
}

function Items(props: FieldProps<"list">): JSX.Element {
  const { slot, shape, label } = props;
  const form = useForm();
  const items = itemsOf(slot);
  const [open, setOpen] = useState<number | null>(items.length === 1 ? 0 : null);
  useLayoutEffect(() => {
    const sought = items.findIndex((_, index) => form.sought && liesIn(form.sought.field, [...slot.path, index]));
    if (sought >= 0) setOpen(sought);
  }, [form.sought]);
  const add = (like?: unknown): void => {
    append(form, props, like);
    setOpen(items.length);
  };
  const swap = (a: number, b: number): void => {
    slot.set(items.with(a, items[b]).with(b, items[a]));
    setOpen(b);
  };
  return (
    <>
      {items.map((value, index) => {
        const item = slotIn(form, slot, index, shape.item);
        const name = `${label} ${index + 1}`;
        const remove = (): void => {
          item.set(undefined);
          setOpen(null);
        };
        return (
          <div key={index} class="form-item">
            <div class="item-head">
              <button
                type="button"
                class="item-opener"
                aria-expanded={open === index}
                onClick={() => setOpen(open === index ? null : index)}
              >
                <Icon shape={ChevronDown} />
                <b>{index + 1}</b>
                <span>{summaryOf(form, item.path, value) || label}</span>
                <ErrorCount count={errorsIn(form.problems, item.path)} />
              </button>
              {open === index && (
                <div class="item-tools">
                  {index > 0 && (
                    <Button
                      kind="quiet"
                      icon={ArrowUp}
                      label={t("studio.form.up", { label: name })}
                      onPress={() => swap(index, index - 1)}
                    />
                  )}
                  {index < items.length - 1 && (
                    <Button
                      kind="quiet"
                      icon={ArrowDown}
                      label={t("studio.form.down", { label: name })}
                      onPress={() => swap(index, index + 1)}
                    />
                  )}
                  {items.length < shape.max && (
                    <Button
                      kind="quiet"
                      icon={Copy}
                      label={t("studio.form.copy", { label: name })}
                      onPress={() => add(value)}
                    />
                  )}
                  <Button
                    kind="quiet"
                    icon={Trash2}
                    label={t("studio.form.removePart", { label: name })}
                    onPress={remove}
                  />
                </div>
              )}
            </div>
            {open === index && <form.Field slot={item} label={name} bare />}
          </div>
        );
      })}
      {items.length < shape.max && <AddButton label={label} onPress={() => add()} />}
    </>
  );
}

export function AddButton({ label, onPress }: { readonly label: string; readonly onPress: () => void }): JSX.Element {
  return (
    <button type="button" class="button add" aria-label={t("studio.form.addTo", { label })} onClick={onPress}>
      <Icon shape={Plus} />
      {t("studio.form.add")}
    </button>
  );
}

function Rows(props: FieldProps<"list">): JSX.Element {
  const { slot, shape, label } = props;
  const form = useForm();
  const items = itemsOf(slot);
  const long =
    shapeOf(shape.item).type === "words" || items.some((item) => typeof item === "string" && item.includes("|"));
  return (
    <div class="form-rows">
      {items.map((_, index) => {
        const item = slotIn(form, slot, index, shape.item);
        const name = `${label} ${index + 1}`;
        return (
          <div key={index} class={long ? "form-row wide" : "form-row"}>
            <form.Field slot={item} label={name} bare />
            <Button
              kind="quiet"
              icon={X}
              label={t("studio.form.removePart", { label: name })}
              onPress={() => item.set(undefined)}
            />
          </div>
        );
      })}
      {items.length < shape.max && <AddButton label={label} onPress={() => append(form, props)} />}
    </div>
  );
}

export function ListField(props: FieldProps<"list">): JSX.Element {
  const item = shapeOf(props.shape.item);
  const isRow = ["number", "string", "flag", "words", "free"].includes(item.type);
  return (
    <Section {...props} about={props.shape.about ?? item.about}>
      {item.type === "option" ? (
        <Chips slot={props.slot} option={item} />
      ) : isRow ? (
        <Rows {...props} />
      ) : (
        <Items {...props} />
      )}
    </Section>
  );
}
