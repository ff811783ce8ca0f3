import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FORMATS, NUMBER_LIMIT, flag } from "../../data/schemas/fields.ts";
import { readNumeral } from "../../data/typed-text.ts";
import { t } from "../../ui/i18n.ts";
import { useForm, type FieldProps, type FormSlot } from "./context.ts";
import { FieldFrame, type ControlProps } from "./frame.tsx";
import { optionName, unitOf } from "./labels.ts";
import { meantOption, type FormShape } from "./shape.ts";

function textOf(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** An emptied field is left out, but an emptied item keeps its place in its list. */
function emptied({ path }: FormSlot, { nullable }: FormShape): unknown {
  return nullable ? null : typeof path.at(-1) === "number" ? "" : undefined;
}

interface TypedProps extends ControlProps {
  readonly slot: FormSlot;
  readonly read: (text: string) => unknown;
  readonly dir: "ltr" | "auto";
  readonly inputMode?: "decimal" | "text";
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

/** It shows what was typed, such as `١٢٫` on the way to `١٢٫٥`, for as long as that is what the record holds. */
function Typed({ slot, read, ...control }: TypedProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; meant: string } | null>(null);
  const held = textOf(slot.value);
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      {...control}
      value={typed?.meant === held ? typed.text : held}
      placeholder={textOf(slot.fallback)}
      onInput={({ currentTarget: { value: text } }) => {
        const value = read(text);
        setTyped({ text, meant: textOf(value) });
        slot.set(value, true);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

function rangeOf({ min, max, aboveMin }: FormShape<"number">): string | undefined {
  if (max < NUMBER_LIMIT) return t(aboveMin ? "studio.form.aboveTo" : "studio.form.fromTo", { min, max });
  return min > 0 ? t("studio.form.atLeast", { min }) : undefined;
}

export function NumberField(props: FieldProps<"number">): JSX.Element {
  const { slot, shape } = props;
  const unit = unitOf(slot.path);
  // What is no number is kept as typed, so that the checker can say what is wrong with it.
  const read = (text: string): unknown => {
    const number = readNumeral(text);
    if (number !== undefined && Number.isFinite(number)) return number || 0;
    return text.trim() === "" ? emptied(slot, shape) : text;
  };
  const nudge = (event: KeyboardEvent): void => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const now = readNumeral(textOf(slot.value ?? slot.fallback ?? 0));
    if (way === undefined || now === undefined) return;
    event.preventDefault();
    const step = shape.whole ? 1 : shape.max <= 1 ? 0.01 : Math.abs(now) < 10 ? 0.1 : 1;
    const next = Number((now + way * step * (event.shiftKey ? 10 : 1)).toFixed(9));
    if (!shape.aboveMin || next > shape.min) slot.set(Math.min(shape.max, Math.max(shape.min, next)) || 0, true);
  };
  return (
    <FieldFrame {...props} hint={rangeOf(shape)}>
      {(control) => (
        <div class="with-unit">
          {/* A phone's decimal keys have no minus. */}
          <Typed
            {...control}
            slot={slot}
            read={read}
            dir="ltr"
            inputMode={shape.min < 0 ? "text" : "decimal"}
            onKeyDown={nudge}
          />
          {unit && <span>{unit}</span>}
        </div>
      )}
    </FieldFrame>
  );
}

interface PickerProps extends FieldProps {
  readonly options: readonly (readonly [string, string])[];
  readonly chosen: string | undefined;
  readonly onPick?: (option: string | undefined) => void;
}

export function Picker({ options, chosen, onPick, ...props }: PickerProps): JSX.Element {
  const { slot, shape } = props;
  const shown = chosen ?? textOf(slot.value ?? slot.fallback);
  const nameOf = (option: string): string => options.find(([one]) => one === option)?.[1] ?? option;
  const stranger = !options.some(([option]) => option === shown) && !(shown === "" && shape.optional);
  return (
    <FieldFrame {...props} show={nameOf}>
      {(control) => (
        <select
          {...control}
          value={shown}
          onChange={({ currentTarget }) => (onPick ?? slot.set)(currentTarget.value || undefined)}
        >
          {shape.optional && <option value="">{t("studio.form.none")}</option>}
          {stranger && <option value={shown}>{shown || t("studio.form.choose")}</option>}
          {options.map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}

export function OptionField(props: FieldProps<"option">): JSX.Element {
  const { slot, shape } = props;
  const options = shape.values.map((option) => [option, optionName(slot.path, option)] as const);
  return <Picker {...props} options={options} chosen={meantOption(shape.values, shape.aliases, slot.value)} />;
}

export function StringField(props: FieldProps<"string">): JSX.Element {
  const { slot, shape, label } = props;
  const form = useForm();
  const choices = shape.format === "id" ? form.choicesAt(slot.path) : undefined;
  if (choices) return <Picker {...props} options={choices} chosen={undefined} />;
  const read = (text: string): unknown => (text === "" ? emptied(slot, shape) : text);
  const held = textOf(slot.value ?? slot.fallback).trim();
  return (
    <FieldFrame {...props}>
      {(control) => (
        <div class="with-unit">
          <Typed {...control} slot={slot} read={read} dir={shape.format === "plain" ? "auto" : "ltr"} />
          {shape.format === "colour" && (
            <input
              type="color"
              aria-label={t("studio.form.pickColour", { label })}
              value={FORMATS.colour.test(held) ? held : "#000000"}
              onInput={({ currentTarget }) => slot.set(currentTarget.value, true)}
            />
          )}
        </div>
      )}
    </FieldFrame>
  );
}

export function FlagField(props: FieldProps<"flag">): JSX.Element {
  const { slot, shape } = props;
  const on = flag.safeParse(slot.value ?? slot.fallback).data;
  if (shape.optional) {
    const options = (["true", "false"] as const).map((option) => [option, optionName(slot.path, option)] as const);
    const pick = (option: string | undefined): void => slot.set(option === undefined ? option : option === "true");
    return <Picker {...props} options={options} chosen={on?.toString()} onPick={pick} />;
  }
  return (
    <FieldFrame {...props}>
      {(control) => (
        <label class="switch">
          <input
            type="checkbox"
            role="switch"
            {...control}
            checked={on === true}
            onChange={({ currentTarget }) => slot.set(currentTarget.checked)}
          />
        </label>
      )}
    </FieldFrame>
  );
}

/** For a value of any type. A text stays a text; anything else is shown, and read back, as JSON. */
export function FreeField(props: FieldProps): JSX.Element {
  const { slot } = props;
  const [isText] = useState(slot.value === undefined || typeof slot.value === "string");
  const read = (text: string): unknown => {
    try {
      return isText ? text : (JSON.parse(text) as unknown);
    } catch {
      return text;
    }
  };
  return <FieldFrame {...props}>{(control) => <Typed {...control} slot={slot} read={read} dir="auto" />}</FieldFrame>;
}
