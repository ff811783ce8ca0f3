import { locales } from "virtual:content";
import adminAr from "../data/locales/admin.ar.json";
import adminEn from "../data/locales/admin.en.json";
import panelsAr from "../data/locales/adventure-panels.ar.json";
import panelsEn from "../data/locales/adventure-panels.en.json";
import gmAr from "../data/locales/gm.ar.json";
import gmEn from "../data/locales/gm.en.json";
import accountAr from "../data/locales/realm-account.ar.json";
import accountEn from "../data/locales/realm-account.en.json";
import { refusals as socialAr } from "../data/locales/realm-social.ar.json";
import { refusals as socialEn } from "../data/locales/realm-social.en.json";
import type { GmAnswer } from "../net/api/admin-gm.ts";
import { Refused, type Details } from "../net/api/endpoint.ts";
import { startTexts } from "../studio/shell/texts.ts";
import { addTexts, t, type TextKey } from "../ui/i18n.ts";

declare module "../ui/i18n.ts" {
  interface StudioTexts {
    admin: typeof adminEn.admin;
  }
}

/** The studio's texts come too, for the form of an item. */
export function startAdminTexts(): void {
  startTexts(locales);
  addTexts({
    ar: { ...panelsAr, ...gmAr, ...adminAr, refusals: { ...accountAr.refusals, ...socialAr } },
    en: { ...panelsEn, ...gmEn, ...adminEn, refusals: { ...accountEn.refusals, ...socialEn } },
  });
}

/** The text of the first of these keys that has one. For keys that the realm chooses. */
export function firstTextOf(keys: readonly string[], details: Details = {}): string | undefined {
  return keys
    .map((key) => t(key as TextKey, { ...details, defaultValue: "" }))
    .find((text, index) => text && text !== keys[index]);
}

export function answerText({ key, details }: Pick<GmAnswer, "key" | "details">): string {
  return firstTextOf([key], details) ?? key;
}

export function failureText(failure: unknown): string {
  if (!(failure instanceof Refused)) return String(failure);
  const keys = ["admin.refusals", "gm.refusals", "refusals"].map((section) => `${section}.${failure.reason}`);
  return firstTextOf(keys, failure.details) ?? failure.message;
}
