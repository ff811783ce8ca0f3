import { Eye, EyeOff } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { refusedText } from "../refused-text.ts";
import type { LobbyClient } from "./client.ts";

interface FormProps {
  /** `field` gives what was typed under a name. */
  readonly onSubmit: (field: (name: string) => string) => void;
  readonly children: ComponentChildren;
}

/** Its fields keep their own values, so that what a password manager fills in is never overwritten. */
export function Form({ onSubmit, children }: FormProps): JSX.Element {
  return (
    <form
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const typed = new FormData(event.currentTarget);
        onSubmit((name) => typed.get(name) as string);
      }}
    >
      {children}
    </form>
  );
}

interface PasswordProps {
  readonly name: string;
  readonly label: string;
  readonly isNew?: boolean;
}

export function PasswordField({ name, label, isNew = false }: PasswordProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const id = useId();
  return (
    <div class="field password">
      <label for={id}>
        <span>{label}</span>
      </label>
      <input
        id={id}
        {...(shown ? { type: "text" } : { type: "password" })}
        name={name}
        autocomplete={isNew ? "new-password" : "current-password"}
        autocapitalize="none"
        enterkeyhint="go"
        spellcheck={false}
        required
      />
      <Button
        kind="quiet"
        icon={shown ? EyeOff : Eye}
        label={t(shown ? "realm.account.hide" : "realm.account.show")}
        onPress={() => setShown(!shown)}
      />
    </div>
  );
}

/** The wait for the realm, or its no. */
export function FormAnswer({ desk }: { desk: LobbyClient }): JSX.Element | null {
  const refusal = desk.refusal.value;
  if (!refusal && !desk.busy.value) return null;
  return refusal ? (
    <p key={refusal} class="caution answer" role="alert" ref={(line) => line?.scrollIntoView({ block: "nearest" })}>
      {refusedText(refusal)}
    </p>
  ) : (
    <p class="answer asking" role="status">
      {t("realm.lobby.asking")}
    </p>
  );
}
