import { signal } from "@preact/signals";
import { createInstance, type ParseKeys } from "i18next";
import type { Locales } from "../data/compile-locales.ts";
import type panelsEnglish from "../data/locales/adventure-panels.en.json";
import type adventureEnglish from "../data/locales/adventure.en.json";
import type english from "../data/locales/en.json";
import type realmEnglish from "../data/locales/realm.en.json";
import type replayEnglish from "../data/locales/replay.en.json";
import type savesEnglish from "../data/locales/saves.en.json";
import type accountEnglish from "../data/locales/realm-account.en.json";
import type socialEnglish from "../data/locales/realm-social.en.json";
import widgetsArabic from "../data/locales/widgets.ar.json";
import widgetsEnglish from "../data/locales/widgets.en.json";
import { find } from "../data/lookup.ts";
import type { Language, Text } from "../data/schemas/fields.ts";

/** The studio names its sections in `studio/shell/text-keys.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface StudioTexts {}

declare module "i18next" {
  interface CustomTypeOptions {
    resources: {
      translation: typeof english &
        typeof widgetsEnglish &
        typeof accountEnglish &
        typeof socialEnglish &
        Omit<StudioTexts, never> &
        typeof replayEnglish &
        typeof savesEnglish &
        typeof realmEnglish &
        typeof adventureEnglish &
        typeof panelsEnglish;
    };
  }
}

export type TextKey = ParseKeys;

const texts = createInstance();

/** Reading it in a component, as `t` and `inLanguage` do, redraws the component when it changes. */
export const language = signal<Language>("ar");

/** A name or a number inside a sentence keeps its own direction, and cannot turn the sentence's. */
function isolate(value: string): string {
  return `\u2068${value}\u2069`;
}

/** A sentence's own words at the even places, and the values that were put into it at the odd ones. */
export function partsOf(sentence: string): string[] {
  return sentence.split(/[\u2068\u2069]/);
}

export function loadTexts(locales: Locales): void {
  void texts.init({
    resources: {
      ar: { translation: { ...locales.ar, ...widgetsArabic } },
      en: { translation: { ...locales.en, ...widgetsEnglish } },
    },
    lng: language.value,
    fallbackLng: false,
    initAsync: false,
    interpolation: { escape: isolate },
  });
}

/** For whole sections that are fetched with the code that shows them. `refusals` alone is shared among files. */
export function addTexts(more: Readonly<Record<Language, object>>): void {
  for (const [name, bundle] of Object.entries<{ refusals?: object }>(more)) {
    const refusals = {
      ...(texts.getResource(name, "translation", "refusals") as object | undefined),
      ...bundle.refusals,
    };
    texts.addResourceBundle(name, "translation", { ...bundle, refusals });
  }
}

export function t(key: TextKey, values: Record<string, string | number> = {}): string {
  return texts.t(key, { ...values, lng: language.value });
}

export function inLanguage(text: Text): string {
  return text[language.value];
}

/** What has no name is shown by its id. */
export function nameOf({ id, name }: { readonly id: string; readonly name?: Text | undefined }): string {
  return name ? inLanguage(name) : id;
}

/** What the content no longer has is shown by its id. */
export function nameIn(records: Readonly<Record<string, { readonly name: Text }>>, id: string): string {
  return nameOf({ id, name: find(records, id)?.name });
}

export function setLanguage(next: Language): void {
  language.value = next;
  document.documentElement.lang = next;
  document.documentElement.dir = next === "ar" ? "rtl" : "ltr";
  document.title = t("app.title");
}
