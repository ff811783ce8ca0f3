import { effect } from "@preact/signals";
import type { Locales } from "../../data/compile-locales.ts";
import type { Language } from "../../data/schemas/fields.ts";
import { addTexts, language, loadTexts } from "../../ui/i18n.ts";

const REMEMBERED = "castle-war:studio-language";

function rememberedLanguage(): string | null {
  try {
    return localStorage.getItem(REMEMBERED);
  } catch {
    return null;
  }
}

/** The game's link names the player's language once. After that the studio keeps its own. */
function firstLanguage(): Language {
  const address = new URL(location.href);
  const asked = address.searchParams.get("lang");
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  return (asked ?? rememberedLanguage()) === "en" ? "en" : "ar";
}

/** Loads the game's texts and every `studio*.ar.json` with its English twin. */
export function startTexts(locales: Locales): void {
  loadTexts(locales);
  const files = import.meta.glob<object>("../../data/locales/studio*.json", { eager: true, import: "default" });
  for (const [file, ar] of Object.entries(files)) {
    if (file.endsWith(".ar.json")) addTexts({ ar, en: files[file.replace(".ar.json", ".en.json")] ?? {} });
  }
  language.value = firstLanguage();
  effect(() => {
    const { value } = language;
    document.documentElement.lang = value;
    document.documentElement.dir = value === "ar" ? "rtl" : "ltr";
    try {
      localStorage.setItem(REMEMBERED, value);
    } catch {
      // Without storage the choice lasts until the page closes.
    }
  });
}
