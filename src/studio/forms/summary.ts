import { isHolder } from "../../data/lookup.ts";
import type { Path } from "../../data/read/problem.ts";
import { position, type Position } from "../../data/schemas/fields.ts";
import type { FormSetting } from "./context.ts";
import { labelOf, optionName, ownName } from "./labels.ts";

const SUMMARY_VALUES = 5;

export function pointText({ x, z, y }: Position): string {
  return `\u2066(${x}, ${z})${y === undefined ? "" : ` ↑${y}`}\u2069`;
}

function valuesIn(form: FormSetting, path: Path, value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => valuesIn(form, [...path, index], item));
  if (isHolder(value)) {
    const place = "x" in value ? position.safeParse(value).data : undefined;
    const name = place ? pointText(place) : ownName(value);
    return name ? [name] : Object.entries(value).flatMap(([key, part]) => valuesIn(form, [...path, key], part));
  }
  if (typeof value === "number") return [`${labelOf(path)} \u2066${value}\u2069`];
  if (typeof value !== "string") return value === true ? [labelOf(path)] : [];
  const choice = form.choicesAt(path)?.find(([id]) => id === value);
  return value === "" ? [] : [choice?.[1].replace(` · ${value}`, "") ?? optionName(path, value)];
}

/** What a closed item shows of itself: its name, or else its first few values. */
export function summaryOf(form: FormSetting, path: Path, item: unknown): string {
  return valuesIn(form, path, item).slice(0, SUMMARY_VALUES).join(" · ");
}
