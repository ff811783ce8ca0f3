import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { PASSWORD_LENGTH, register, signIn, type Credentials, type SignedIn } from "../../../net/api/accounts.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { t } from "../../i18n.ts";
import { Dialog } from "../../widgets/dialog.tsx";
import { Choice } from "../../widgets/fields.tsx";
import type { LobbyClient } from "./client.ts";
import { FormAnswer, Form, PasswordField } from "./form.tsx";

const WAYS = { signIn, register };
type Way = keyof typeof WAYS;

interface SignInProps {
  readonly desk: LobbyClient;
  readonly title: string;
  /** He has come by a party's link. */
  readonly invited: boolean;
  readonly onClose: () => void;
}

export function SignIn({ desk, title, invited, onClose }: SignInProps): JSX.Element {
  const [way, setWay] = useState<Way>("signIn");
  /** The name of a registration whose answer was lost. If it is taken at the next try, he may have taken it himself. */
  const unanswered = useRef<string | null>(null);
  const send = (credentials: Credentials): Promise<SignedIn> =>
    desk.call(WAYS[way], credentials).catch((error: unknown) => {
      const reason = error instanceof Refused ? error.reason : undefined;
      if (reason === "unreachable") unanswered.current = credentials.name;
      if (reason !== "name_taken" || unanswered.current !== credentials.name) throw error;
      return desk.call(signIn, credentials).catch(() => Promise.reject(error as Refused));
    });
  const submit = (field: (name: string) => string): void =>
    desk.attempt(async () => {
      await send({ name: field("username"), password: field("password") });
      await desk.refresh();
    });
  return (
    <Dialog
      name="realm-form sign-in"
      title={title}
      subtitle={t(invited ? "realm.lobby.invited" : "realm.lobby.welcome")}
      onClose={onClose}
    >
      <Choice
        label={t("realm.account.title")}
        options={(Object.keys(WAYS) as Way[]).map((each) => [each, t(`realm.lobby.${each}`)] as const)}
        value={way}
        onChange={(chosen) => {
          setWay(chosen);
          desk.refusal.value = null;
        }}
      />
      <Form onSubmit={submit}>
        <label class="field">
          <span>{t("realm.account.name")}</span>
          <input
            type="text"
            name="username"
            dir="auto"
            autocomplete="username"
            autocapitalize="none"
            spellcheck={false}
            required
          />
        </label>
        <PasswordField name="password" label={t("realm.account.password")} isNew={way === "register"} />
        {way === "register" && <small>{t("realm.lobby.keepIt", { least: PASSWORD_LENGTH.least })}</small>}
        <FormAnswer desk={desk} />
        <button type="submit" class="button primary">
          {t(`realm.lobby.${way}Go`)}
        </button>
      </Form>
    </Dialog>
  );
}
