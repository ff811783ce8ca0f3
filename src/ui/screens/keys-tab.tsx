import { RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n.ts";
import { ACTIONS, isReserved, keyCap, keysWith, rebind, type InputAction } from "../input/bindings.ts";
import type { ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";

export function KeysTab({ model, actions: { setSettings } }: ScreenProps): JSX.Element {
  const keys = keysWith(model.save.value.settings.keys);
  const [waiting, setWaiting] = useState<InputAction | null>(null);
  const [news, setNews] = useState<string | null>(null);

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const take = (event: KeyboardEvent): void => {
      const { code, repeat } = event;
      // Escape gives up on this key, and must not close the dialog as well.
      event.stopPropagation();
      event.preventDefault();
      if (repeat) return;
      if (code !== "Escape" && isReserved(code)) {
        setNews(t("settings.reservedKey", { key: keyCap(code) }));
        return;
      }
      // Firefox clicks the focused button when Space comes up.
      addEventListener("keyup", (release) => release.preventDefault(), { once: true });
      setWaiting(null);
      setNews(null);
      if (code === "Escape") return;
      const { keys: next, swapped } = rebind(keys, waiting, code);
      setSettings({ keys: next });
      if (swapped) setNews(t("settings.swappedKey", { action: t(`actions.${swapped}`), key: keyCap(next[swapped]) }));
    };
    addEventListener("keydown", take, { capture: true });
    return () => removeEventListener("keydown", take, { capture: true });
  });

  const waitFor = (action: InputAction | null): void => {
    setWaiting(action);
    setNews(null);
  };
  const reset = (): void => {
    setSettings({ keys: {} });
    setNews(t("settings.keysReset"));
  };
  return (
    <>
      <div class="bindings">
        {ACTIONS.map((action) => (
          <button
            key={action}
            type="button"
            class="button"
            aria-pressed={waiting === action}
            onClick={() => waitFor(waiting === action ? null : action)}
            onBlur={() => setWaiting(null)}
          >
            {t(`actions.${action}`)} <kbd>{waiting === action ? "…" : keyCap(keys[action])}</kbd>
          </button>
        ))}
        <Button kind="quiet" icon={RotateCcw} onPress={reset}>
          {t("settings.resetKeys")}
        </Button>
      </div>
      <p class={`key-news${news || waiting ? " live" : ""}`} role="status">
        {news ?? t(waiting ? "settings.pressKey" : "settings.keysAbout")}
      </p>
    </>
  );
}
