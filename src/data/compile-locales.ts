import { deepFreeze } from "./freeze.ts";
import { readDocument, type Source } from "./read/document.ts";
import { hasErrors, type Outcome } from "./read/problem.ts";
import type { Language } from "./schemas/fields.ts";

/** The player's texts in one language, nested as i18next takes them. */
export interface Texts {
  readonly [key: string]: string | Texts;
}
export type Locales = Readonly<Record<Language, Texts>>;

export function compileLocales(sources: Readonly<Record<Language, Source>>): Outcome<Locales> {
  const [ar, en] = [readDocument(sources.ar), readDocument(sources.en)];
  const problems = [...ar.problems, ...en.problems];
  if (hasErrors(problems)) return { ok: false, problems };
  return { ok: true, value: deepFreeze({ ar: ar.value, en: en.value } as Locales), problems };
}
