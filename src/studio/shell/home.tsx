import type { JSX } from "preact";
import { t } from "../../ui/i18n.ts";

export function HomePage(): JSX.Element {
  return (
    <div class="page">
      <header class="page-head">
        <h1>{t("studio.title")}</h1>
        <p>{t("studio.home.lead")}</p>
      </header>
    </div>
  );
}
