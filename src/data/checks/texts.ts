import { problemAt } from "../read/check.ts";
import type { Document } from "../read/document.ts";
import { listOf, say, sentences } from "../read/messages.ts";
import { nearest } from "../read/nearest.ts";
import type { Path, Problem } from "../read/problem.ts";
import type { Language, ReportProblem } from "../schemas/fields.ts";

const PLURAL_FORMS: Record<Language, readonly string[]> = {
  ar: ["zero", "one", "two", "few", "many", "other"],
  en: ["one", "other"],
};
const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;
const PLACEHOLDER = /\{\{\s*(\w[\w.]*)\s*(?:,[^{}]+)?\}\}/g;

interface Wording {
  path: Path;
  text: string;
  /** Its plural form, if it is one. */
  form: string | undefined;
}

/** A language's texts by the key that the game asks for, which has no plural suffix. */
type Catalogue = Map<string, Wording[]>;

function catalogue(value: unknown, report: ReportProblem, path: Path = [], found: Catalogue = new Map()): Catalogue {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    for (const [key, inner] of Object.entries(value)) catalogue(inner, report, [...path, key], found);
    return found;
  }
  if (typeof value !== "string" || path.length === 0) report(path, say("not_a_wording"));
  else if (!value.trim()) report(path, say("empty_string"));
  else if (/[{}]/.test(value.replace(PLACEHOLDER, ""))) report(path, say("bad_placeholder"));
  if (path.length === 0) return found;
  const name = path.join(".");
  const key = name.replace(PLURAL_SUFFIX, "");
  const wording = { path, text: String(value), form: PLURAL_SUFFIX.exec(name)?.[1] };
  return found.set(key, [...(found.get(key) ?? []), wording]);
}

function placeholders({ text }: Wording): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]) => name);
}

/** A lone `tab_other` is a name like any other. */
function isPlural(wordings: readonly Wording[]): boolean {
  const forms = wordings.filter(({ form }) => form);
  return new Set(forms.map(({ form }) => form)).size > 1 || forms.flatMap(placeholders).includes("count");
}

function checkKey(language: Language, own: Wording[], other: Wording[], report: ReportProblem): void {
  const plural = isPlural([...own, ...other]);
  // English may do with one text for every count; Arabic may not.
  if (plural && (language === "ar" || own.some(({ form }) => form))) {
    const absent = PLURAL_FORMS[language].filter((needed) => !own.some(({ form }) => form === needed));
    const names = listOf(absent.map((form) => `_${form}`));
    if (absent.length) report(own[0]?.path ?? [], say("missing_plurals", { names }));
  }
  const known = new Set([...other.flatMap(placeholders), ...(plural ? ["count"] : [])]);
  for (const wording of own) {
    for (const name of new Set(placeholders(wording).filter((used) => !known.has(used)))) {
      const meant = nearest(name, known);
      const mend = meant === undefined ? say("match_placeholders") : say("did_you_mean", { meant });
      report(wording.path, sentences(say("unknown_placeholder", { name }), mend));
    }
  }
}

/** Both languages say the same things: the same keys, every plural form, the same placeholders. */
export function checkTexts(documents: Readonly<Record<Language, Document>>): Problem[] {
  const problems: Problem[] = [];
  const reportIn =
    (language: Language): ReportProblem =>
    (path, message) =>
      void problems.push(problemAt(documents[language], path, message));
  const texts = {
    ar: catalogue(documents.ar.value, reportIn("ar")),
    en: catalogue(documents.en.value, reportIn("en")),
  };
  for (const [language, otherLanguage] of [["ar", "en"] as const, ["en", "ar"] as const]) {
    const unmatched = [...texts[otherLanguage].keys()].filter((key) => !texts[language].has(key));
    for (const [key, own] of texts[language]) {
      const other = texts[otherLanguage].get(key);
      if (other) {
        checkKey(language, own, other, reportIn(language));
        continue;
      }
      const absent = say("untranslated", { key, file: `${otherLanguage}.json` });
      const meant = nearest(key, unmatched);
      const message = meant === undefined ? absent : sentences(absent, say("did_you_mean", { meant }));
      reportIn(language)(own[0]?.path ?? [], message);
    }
  }
  return problems;
}
