import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { checkDocument } from "../../../data/read/check.ts";
import { readDocument } from "../../../data/read/document.ts";
import { amount } from "../../../data/schemas/fields.ts";
import { readNumeral } from "../../../data/typed-text.ts";
import { t } from "../../../ui/i18n.ts";
import { Message } from "../../widgets/message.tsx";

interface NumberBoxProps {
  /** Its full name, and the short one that is shown, if that differs. */
  readonly label: string;
  readonly caption?: string;
  readonly value: number | undefined;
  /** What ↑ and ↓ add and take away. */
  readonly step?: number;
  readonly changed?: boolean;
  readonly placeholder?: string;
  readonly onChange: (value: number) => void;
  /** Left out, the field may not be empty. */
  readonly onClear?: () => void;
}

interface Typed {
  readonly text: string;
  /** The value that this text has put in force. The text is dropped once something else changes the value. */
  readonly inForce: number | undefined;
  /** The value before the typing began. */
  readonly before: number | undefined;
  readonly focused: boolean;
}

/** A sign, a point or an exponent that still waits for its digits. */
const BEGUN = /^\s*[+−-]?[.٫]?$|\de[+-]?$/i;

function finiteIn(text: string): number | undefined {
  const number = readNumeral(text);
  return Number.isFinite(number) ? number : undefined;
}

/** Why a text is no number, in the words that the same mistake gets in a file. */
function Cause({ text }: { readonly text: string }): JSX.Element | null {
  const [problem] = checkDocument(readDocument({ file: "number.json", data: JSON.stringify(text) }), amount).problems;
  return problem ? <Message problem={problem} /> : null;
}

/**
 * Reports each number as it is typed, in any digits. Text that is no number, such as `1,200`, puts back the value from
 * before the typing, so that its first digits do not stay in force. It stays in the box with its cause until it is
 * mended, or dropped with Escape.
 */
export function NumberBox(props: NumberBoxProps): JSX.Element {
  const { label, caption, value, step = 1, changed, placeholder, onChange, onClear } = props;
  const [state, setTyped] = useState<Typed | null>(null);
  const faultId = useId();
  const typed = state?.inForce === value ? state : null;
  useLayoutEffect(() => setTyped((last) => (last?.inForce === value ? last : null)), [value]);
  const isWrong = (text: string): boolean => text.trim() !== "" && finiteIn(text) === undefined;
  const fault = typed && isWrong(typed.text) && !(typed.focused && BEGUN.test(typed.text)) ? typed.text : undefined;

  const type = (text: string): void => {
    const before = typed ? typed.before : value;
    const inForce = onClear && text.trim() === "" ? undefined : (finiteIn(text) ?? before);
    setTyped({ text, inForce, before, focused: true });
    if (inForce === value) return;
    if (inForce === undefined) onClear?.();
    else onChange(inForce);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") setTyped(null);
    const sign = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (sign === 0) return;
    event.preventDefault();
    type(String(Math.max(0, Number(((value ?? 0) + sign * step * (event.shiftKey ? 10 : 1)).toFixed(9)))));
  };
  return (
    <>
      <label class={`number-box${changed ? " changed" : ""}`}>
        {caption !== "" && <span>{caption ?? label}</span>}
        <input
          type="text"
          inputMode="decimal"
          autocomplete="off"
          dir="ltr"
          aria-label={label}
          placeholder={onClear ? placeholder : String(value ?? "")}
          aria-invalid={fault !== undefined}
          aria-describedby={fault === undefined ? undefined : faultId}
          value={typed?.text ?? String(value ?? "")}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onKey}
          onBlur={() => setTyped(typed && isWrong(typed.text) ? { ...typed, focused: false } : null)}
        />
      </label>
      {fault !== undefined && (
        <p id={faultId} class="fault error number-fault" role="alert">
          <Cause text={fault} />{" "}
          {value === undefined
            ? t("run.number.unset", { label })
            : t("run.number.stays", { label, value: String(value) })}
        </p>
      )}
    </>
  );
}
