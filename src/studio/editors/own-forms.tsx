import type { JSX } from "preact";
import * as z from "zod/mini";
import { valueAt } from "../../data/lookup.ts";
import { fieldName } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import { Choice } from "../../ui/widgets/fields.tsx";
import { isPublished } from "../drafts/published.ts";
import { slotIn, useForm, type FormSetting, type FormSlot } from "../forms/context.ts";
import { SchemaField } from "../forms/field.tsx";
import { FieldGrid, Stray } from "../forms/group.tsx";
import { trailOf } from "../forms/labels.ts";
import { MapField } from "../forms/map.tsx";
import { shapePartsOf, shapeOf, suits } from "../forms/shape.ts";
import type { EditorPanelProps } from "./layouts.tsx";

const note = z.optional(z.string());
const NOTES = { version: note, author: note, notes: note };
const META = z.record(z.string(), z.unknown());

/** `meta` is free-form. The studio offers the mark that decides what a battle may pick, and three usual notes. */
export function MetaForm({ slot: record }: EditorPanelProps): JSX.Element {
  const form = useForm();
  const slot = slotIn(form, record, "meta", META);
  const shape = shapeOf(META);
  if (shape.type !== "map" || !suits(shape, slot.value)) return <Stray slot={slot} />;
  const status = isPublished({ meta: { status: valueAt(slot.value, ["status"]) } }) ? "published" : "draft";
  const onlyStatus = Object.keys(slot.value ?? {}).length === 1;
  const statusSlot = slotIn(form, slot, "status", note);
  const mark = (next: string): void => {
    if (next === "draft") statusSlot.set(next);
    else if (status === "draft") (onlyStatus ? slot : statusSlot).set(undefined);
  };
  const options = (["published", "draft"] as const).map((one) => [one, t(`studio.meta.${one}`)] as const);
  return (
    <>
      <div class="form-field status">
        <span class="caption">{t("studio.meta.status")}</span>
        <Choice label={t("studio.meta.status")} options={options} value={status} onChange={mark} />
        <small>{t("studio.meta.about")}</small>
      </div>
      <FieldGrid slot={slot} fields={NOTES} />
      <MapField slot={slot} shape={shape} label={t("studio.meta.more")} hidden={["status", ...Object.keys(NOTES)]} />
    </>
  );
}

function wordsIn(form: FormSetting, slot: FormSlot): FormSlot[] {
  const shape = shapeOf(slot.schema);
  if (shape.type === "words") return [slot];
  const parts = shapePartsOf(shape, slot.value);
  // Typing in a part that is left out would add it, so that is offered only where it holds nothing but texts.
  if (slot.value === undefined && parts.some(([, part]) => shapeOf(part).type !== "words")) return [];
  const found = parts.flatMap(([step, part]) => wordsIn(form, slotIn(form, slot, step, part)));
  return found.filter(
    ({ value, path }) => value !== undefined || path.length <= 2 || valueAt(form.original, path) !== undefined,
  );
}

/** Every text of the record that a player may see, in both languages. */
export function WordsForm({ slot }: EditorPanelProps): JSX.Element {
  return (
    <>
      <p class="muted">{t("studio.card.words")}</p>
      {wordsIn(useForm(), slot).map((words) => (
        <SchemaField key={fieldName(words.path)} slot={words} label={trailOf(words.path)} />
      ))}
    </>
  );
}
