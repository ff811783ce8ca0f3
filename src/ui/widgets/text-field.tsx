import type { InputHTMLAttributes, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { countCharacters } from "../../data/characters.ts";
import { t } from "../i18n.ts";

type InputProps = Omit<InputHTMLAttributes, "value" | "onInput" | "maxLength" | "maxlength" | "type" | "ref" | "role">;

export interface TextFieldProps extends InputProps {
  readonly value: string;
  /** Hears every change, also one that goes past the limit. */
  readonly onInput: (value: string) => void;
  /** In whole characters. */
  readonly limit: number;
  readonly role?: "searchbox" | undefined;
}

/** Spaces at either end are dropped wherever a text is kept, so they do not count. */
export function fitsLimit(text: string, limit: number): boolean {
  return countCharacters(text.trim()) <= limit;
}

/**
 * A line of text with a limit. It never cuts what is typed: past the limit it says so, and its form cannot be sent.
 * A button outside a form asks `fitsLimit`.
 */
export function TextField({ value, onInput, limit, ...attributes }: TextFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const problemId = useId();
  const problem = fitsLimit(value, limit) ? "" : t("widgets.tooLong", { length: countCharacters(value.trim()), limit });
  useLayoutEffect(() => input.current?.setCustomValidity(problem), [problem]);
  return (
    <div class="text-field">
      <input
        {...attributes}
        ref={input}
        type="text"
        value={value}
        aria-invalid={problem !== ""}
        aria-describedby={problem ? problemId : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
        // The problem stands under the field already, so the browser's own bubble would only cover it.
        onInvalid={(event) => {
          if (!problem) return;
          event.preventDefault();
          event.currentTarget.focus();
        }}
      />
      {problem && (
        <small id={problemId} class="caution" role="alert">
          {problem}
        </small>
      )}
    </div>
  );
}
