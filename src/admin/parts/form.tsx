import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { readNumeral } from "../../data/typed-text.ts";
import { NOTE_LIMIT } from "../../net/api/admin.ts";
import { Modal } from "../../studio/widgets/modal.tsx";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { TextField } from "../../ui/widgets/text-field.tsx";
import { refresh } from "../realm.ts";
import { failureText } from "../texts.ts";

interface ControlProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

interface SelectProps extends ControlProps {
  readonly options: readonly (readonly [string, string])[];
  /** Its label is heard, but not seen. */
  readonly bare?: boolean;
}

export function Select({ label, value, onChange, options, bare }: SelectProps): JSX.Element {
  const id = useId();
  return (
    <div class="entry">
      <label for={id} class={bare ? "visually-hidden" : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface EntryProps extends ControlProps {
  readonly fault?: string | undefined;
  readonly input?: JSX.IntrinsicElements["input"];
}

export function FormField({ label, value, onChange, fault, input }: EntryProps): JSX.Element {
  const id = useId();
  return (
    <div class="entry">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        aria-invalid={fault !== undefined}
        aria-describedby={fault && `${id}-fault`}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        ref={(field) => field?.setCustomValidity(fault ?? "")}
        {...input}
      />
      {fault && (
        <p id={`${id}-fault`} class="fault error">
          {fault}
        </p>
      )}
    </div>
  );
}

/** For words that the realm keeps. Its form cannot be sent while they are too long. */
export function TextEntry({
  label,
  value,
  onChange,
  limit = NOTE_LIMIT,
}: ControlProps & { readonly limit?: number }): JSX.Element {
  const id = useId();
  return (
    <div class="entry">
      <label for={id}>{label}</label>
      <TextField id={id} autocomplete="off" limit={limit} value={value} onInput={onChange} />
    </div>
  );
}

/** Nothing typed is 0. */
export function countIn(text: string): number {
  return text.trim() === "" ? 0 : (readNumeral(text) ?? NaN);
}

/** It takes Arabic digits too, which a number field would not. Its form cannot be sent while it is wrong. */
export function CountEntry(props: ControlProps & { readonly least?: number; readonly most: number }): JSX.Element {
  const { least = 0, most, ...control } = props;
  const count = countIn(control.value);
  const fits = Number.isInteger(count) && count >= least && count <= most;
  const fault = fits ? undefined : t("admin.countRange", { least, most });
  return <FormField {...control} fault={fault} input={{ inputMode: "numeric", placeholder: least ? "" : "0" }} />;
}

export interface Submission {
  readonly busy: boolean;
  readonly failure: JSX.Element | null;
  readonly submit: (event: Event) => void;
}

/** Runs `action` once at a time, and keeps what was typed if it is refused. */
export function useSubmission(action: () => Promise<void>): Submission {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    void action()
      .then(refresh, setFailure)
      .finally(() => setBusy(false));
  };
  const shown = (
    <p class="note error" role="alert">
      {failure !== undefined && failureText(failure)}
    </p>
  );
  return { busy, failure: failure === undefined ? null : shown, submit };
}

interface ActionDialogProps {
  readonly title: string;
  /** On the button that does it. */
  readonly verb: string;
  readonly grave?: boolean;
  readonly action: () => Promise<void>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Asks before something is done, and closes once it is. */
export function ActionDialog({ title, verb, grave, action, onClose, children }: ActionDialogProps): JSX.Element {
  const id = useId();
  const { busy, failure, submit } = useSubmission(() => action().then(onClose));
  const footer = (
    <>
      <Button onPress={onClose}>{t("admin.cancel")}</Button>
      <button type="submit" form={id} class={grave ? "button grave" : "button primary"} aria-busy={busy}>
        {verb}
      </button>
    </>
  );
  return (
    <Modal title={title} onClose={onClose} footer={footer}>
      <form id={id} class="stack" onSubmit={submit}>
        {children}
        {failure}
      </form>
    </Modal>
  );
}
