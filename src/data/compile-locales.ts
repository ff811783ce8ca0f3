import { checkTexts } from "./checks/texts.ts";
import { deepFreeze } from "./freeze.ts";
import { readDocument, type Source } from "./read/document.ts";
import { hasErrors, inReadingOrder, type Outcome } from "./read/problem.ts";
import type { Language } from "./schemas/fields.ts";

/** The player's texts in one language, nested as i18next takes them. */
export interface Texts {
  readonly [key: string]: string | Texts;
}
export type Locales = Readonly<Record<Language, Texts>>;

/** The player's texts, frozen, or every problem in them. */
export function compileLocales(sources: Readonly<Record<Language, Source>>): Outcome<Locales> {
  const [ar, en] = [readDocument(sources.ar), readDocument(sources.en)];
  const readable = ar.value !== undefined && en.value !== undefined;
  const problems = inReadingOrder([...ar.problems, ...en.problems, ...(readable ? checkTexts({ ar, en }) : [])]);
  if (hasErrors(problems)) return { ok: false, problems };
  return { ok: true, value: deepFreeze({ ar: ar.value, en: en.value } as Locales), problems };
}
