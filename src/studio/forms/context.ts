import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { valueAt } from "../../data/lookup.ts";
import { fieldName, type Path, type Problem } from "../../data/read/problem.ts";
import { writtenKey } from "../../data/pack/edit-text.ts";
import type { Hints } from "./blank.ts";
import { shapeOf, type Schema, type FormShape } from "./shape.ts";

/** One place in the record, and the way to change it. */
export interface FormSlot {
  readonly schema: Schema;
  readonly path: Path;
  /** As written: `undefined` when it is left out. */
  readonly value: unknown;
  /** What holds while it is left out. */
  readonly fallback: unknown;
  /** `undefined` removes it. */
  readonly set: (value: unknown, typing?: boolean) => void;
}

export interface FieldProps<T extends FormShape["type"] = FormShape["type"]> {
  readonly slot: FormSlot;
  readonly shape: FormShape<T>;
  readonly label: string;
  /** Its holder shows the label and the help. */
  readonly bare?: boolean | undefined;
}

export interface FormSetting extends Hints {
  readonly kind?: string;
  readonly record: unknown;
  /** The record as it is shipped, if it is. */
  readonly original: unknown;
  readonly problems: readonly Problem[];
  /** The field to open up and put the cursor in. */
  readonly sought: { readonly field: string } | undefined;
  edit(path: Path, value: unknown, typing?: boolean): void;
  /** Draws any field. Groups and lists get it from here, since it is itself made of them. */
  readonly Field: (props: Pick<FieldProps, "slot" | "bare"> & { label?: string }) => JSX.Element;
}

export const FormContext = createContext<FormSetting | null>(null);

export function useForm(): FormSetting {
  const form = useContext(FormContext);
  if (!form) throw new Error("A field stands outside a form.");
  return form;
}

/** A part of `holder`. Changing a part of a holder that is left out writes the holder's defaults with it. */
export function slotIn(
  form: Pick<FormSetting, "edit">,
  holder: FormSlot,
  step: string | number,
  schema: Schema,
): FormSlot {
  const key = typeof step === "string" ? writtenKey(holder.value, step) : step;
  const path = [...holder.path, key];
  const inherited = holder.value === undefined ? valueAt(holder.fallback, [key]) : undefined;
  const set: FormSlot["set"] = (value, typing) => {
    if (holder.value !== undefined) form.edit(path, value, typing);
    else if (typeof key === "number") {
      const items = Array.isArray(holder.fallback) ? holder.fallback : [];
      holder.set(value === undefined ? items.toSpliced(key, 1) : items.toSpliced(key, 1, value), typing);
    } else if (value !== undefined) holder.set({ ...(holder.fallback as object), [key]: value }, typing);
  };
  return { schema, path, value: valueAt(holder.value, [key]), fallback: inherited ?? shapeOf(schema).fallback, set };
}

/** Whether `field`, as a problem names it, is `path` or lies inside it. */
export function liesIn(field: string, path: Path): boolean {
  const name = fieldName(path);
  return name === "" || field === name || field.startsWith(`${name}.`) || field.startsWith(`${name}[`);
}

export function errorsIn(problems: readonly Problem[], path: Path): number {
  return problems.filter(({ field, severity }) => severity === "error" && liesIn(field, path)).length;
}
