import { Languages } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Quoted } from "../studio/widgets/message.tsx";
import { language, t } from "../ui/i18n.ts";
import { Button } from "../ui/widgets/button.tsx";
import { FormField, useSubmission } from "./parts/form.tsx";
import { enter, findStaff, type Outside } from "./realm.ts";

export function LanguageButton(): JSX.Element {
  const other = language.value === "ar" ? "en" : "ar";
  return (
    <Button kind="quiet" icon={Languages} label={t("start.otherLanguage")} onPress={() => (language.value = other)} />
  );
}

function SignIn(): JSX.Element {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const { busy, failure, submit } = useSubmission(() => enter(name, password));
  return (
    <form class="stack" onSubmit={submit}>
      <FormField
        label={t("admin.door.name")}
        value={name}
        onChange={setName}
        input={{ required: true, autocomplete: "username", autocapitalize: "off" }}
      />
      <FormField
        label={t("admin.door.password")}
        value={password}
        onChange={setPassword}
        input={{
          required: true,
          type: "password",
          autocomplete: "current-password",
        }}
      />
      {failure}
      <button type="submit" class="button primary" aria-busy={busy}>
        {t("admin.door.enter")}
      </button>
    </form>
  );
}

/** All that is seen until a GM or an admin has signed in. */
export function Door({ stage }: { readonly stage: Outside }): JSX.Element {
  const title = t("admin.title");
  useEffect(() => void (document.title = title), [title]);
  return (
    <main class="door">
      <div class="panel stack">
        <header>
          <h1 class="brand">{title}</h1>
          <LanguageButton />
        </header>
        <div class={stage === "signedOut" ? "muted" : "note warning"}>
          <p>
            <Quoted text={t(`admin.door.${stage}`)} />
          </p>
        </div>
        {(stage === "signedOut" || stage === "notStaff") && <SignIn />}
        {stage === "unreachable" && <Button onPress={() => void findStaff()}>{t("admin.retry")}</Button>}
        <a class="button quiet" href="./">
          {t("admin.game")}
        </a>
      </div>
    </main>
  );
}
