import { ExternalLink } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { realmAddress } from "./address.ts";
import { t } from "../../i18n.ts";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";

/** For a page that no realm serves: what a realm is, and the way to one. */
export function AboutRealms({ onClose }: { onClose: () => void }): JSX.Element {
  const [wrong, setWrong] = useState(false);
  const open = (form: HTMLFormElement): void => {
    const address = realmAddress(new FormData(form).get("address") as string);
    setWrong(address === null);
    if (address !== null) location.assign(address);
  };
  return (
    <Dialog name="realm-form about-realms" title={t("realm.about.title")} onClose={onClose}>
      <p>{t("realm.about.what")}</p>
      <p class="aside">{t("realm.about.local")}</p>
      <form
        class="inline"
        onSubmit={(event) => {
          event.preventDefault();
          open(event.currentTarget);
        }}
      >
        <label class="field">
          <span>{t("realm.about.address")}</span>
          <input
            type="text"
            name="address"
            dir="ltr"
            inputmode="url"
            autocomplete="url"
            autocapitalize="none"
            enterkeyhint="go"
            spellcheck={false}
            placeholder="realm.example.org"
            aria-invalid={wrong}
          />
        </label>
        <button type="submit" class="button primary">
          <Icon shape={ExternalLink} />
          {t("realm.about.open")}
        </button>
      </form>
      {wrong && (
        <p class="caution" role="alert">
          {t("realm.about.wrong")}
        </p>
      )}
    </Dialog>
  );
}
