import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readNumeral } from "../../data/typed-text.ts";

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

/** Reports each number as it is typed, in any digits. Text that is no number is marked, and dropped on leaving. */
export function NumberBox({
  label,
  caption,
  value,
  step = 1,
  changed,
  placeholder,
  onChange,
  onClear,
}: NumberBoxProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const isClear = (text: string): boolean => onClear !== undefined && text.trim() === "";
  const type = (text: string): void => {
    setTyped(text);
    const number = readNumeral(text);
    if (isClear(text)) onClear?.();
    else if (number !== undefined && Number.isFinite(number)) onChange(number);
  };
  const nudge = (event: KeyboardEvent): void => {
    const sign = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (sign === 0) return;
    event.preventDefault();
    type(String(Math.max(0, Number(((value ?? 0) + sign * step * (event.shiftKey ? 10 : 1)).toFixed(9)))));
  };
  return (
    <label class={`number-box${changed ? " changed" : ""}`}>
      {caption !== "" && <span>{caption ?? label}</span>}
      <input
        type="text"
        inputMode="decimal"
        autocomplete="off"
        dir="ltr"
        aria-label={label}
        placeholder={placeholder}
        aria-invalid={typed !== null && !isClear(typed) && !Number.isFinite(readNumeral(typed))}
        value={typed ?? String(value ?? "")}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={nudge}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}
