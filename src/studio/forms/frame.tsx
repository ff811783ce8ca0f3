import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { valueAt } from "../../data/lookup.ts";
import { fieldName, type Path } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import { Message, Quoted } from "../widgets/message.tsx";
import { useForm, type FieldProps } from "./context.ts";
import { helpIn } from "./labels.ts";

/** A field with more help than this takes two columns. */
const LONG_HELP = 62;

export interface ControlProps {
  readonly id: string;
  /** The field as problems name it. */
  readonly name: string;
  readonly "aria-describedby": string;
  readonly "aria-invalid": boolean;
}

export function Help({ about }: { readonly about: string | undefined }): JSX.Element | null {
  if (!about) return null;
  const { text, lang } = helpIn(about);
  return (
    <small class="help" lang={lang} dir={lang === "ar" ? "rtl" : "ltr"}>
      <Quoted text={text} />
    </small>
  );
}

/** The problems of exactly this field. */
export function Faults({ path }: { readonly path: Path }): JSX.Element {
  const own = useForm().problems.filter(({ field }) => field === fieldName(path));
  return (
    <>
      {own.map((problem, index) => (
        <p key={index} class={`fault ${problem.severity}`}>
          <Message problem={problem} />
        </p>
      ))}
    </>
  );
}

interface FrameProps extends FieldProps {
  readonly hint?: string | undefined;
  /** How a value reads in "Was …". */
  readonly show?: (value: string) => string;
  readonly children: (control: ControlProps) => ComponentChildren;
}

/** A label, a control, and under it the field's problems, its shipped value and its help. */
export function FieldFrame({ slot, shape, label, bare, hint, show = String, children }: FrameProps): JSX.Element {
  const { problems, original } = useForm();
  const id = useId();
  const name = fieldName(slot.path);
  const invalid = problems.some(({ field, severity }) => field === name && severity === "error");
  const was = valueAt(original, slot.path);
  const changed = was !== slot.value && (typeof was === "number" || typeof was === "string");
  const wordy = (shape.about?.length ?? 0) > LONG_HELP;
  return (
    <div class={`form-field${changed ? " changed" : ""}${wordy ? " double" : ""}`}>
      <div class={bare ? "visually-hidden" : "caption"}>
        <label for={id}>{label}</label>
        {!bare && <code aria-hidden="true">{slot.path.at(-1)}</code>}
      </div>
      {children({ id, name, "aria-describedby": `${id}-about`, "aria-invalid": invalid })}
      <div id={`${id}-about`} class="under">
        <Faults path={slot.path} />
        {!bare && <Help about={shape.about} />}
        {!bare && hint && <small class="range">{hint}</small>}
        {!bare && changed && <small class="was">{t("studio.form.was", { value: show(String(was)) })}</small>}
      </div>
    </div>
  );
}
