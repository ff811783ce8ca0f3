import type { JSX } from "preact";
import { t } from "../i18n.ts";
import type { AppModel } from "../model.ts";
import { Button } from "../widgets/button.tsx";

/** What to do about a save that the browser may clear. On iOS, installing alone would seem to lose it. */
export function EvictionAdvice({ model }: { readonly model: AppModel }): JSX.Element | null {
  const [home, install] = [model.iosHome.value, model.install.value];
  if (home === "browser" && install) {
    return (
      <div class="eviction-advice">
        <small>{t("saves.ios.after")}</small>
        <Button onPress={install}>{t("saves.ios.how")}</Button>
      </div>
    );
  }
  return home === null && model.evictable.value ? <small>{t("storage.evictable")}</small> : null;
}
