import ar from "../../data/locales/fields.ar.json";
import en from "../../data/locales/fields.en.json";
import { find, valueAt } from "../../data/lookup.ts";
import type { Path } from "../../data/read/problem.ts";
import { language } from "../../ui/i18n.ts";

type Table = Readonly<Record<string, string>>;
type Section = "kinds" | "labels" | "options" | "units";

const TEXTS: Readonly<Record<"ar" | "en", Readonly<Record<Section, Table>>>> = { ar, en };

function lookUp(section: Section, ...keys: readonly string[]): string | undefined {
  return keys.flatMap((key) => find(TEXTS[language.value][section], key) ?? [])[0];
}

function namesIn(path: Path): string[] {
  return path.filter((step) => typeof step === "string");
}

export function kindName(kind: string): string {
  return lookUp("kinds", kind) ?? kind;
}

/** A field is named by `holder.key`, else by `key`, else it shows its key. A record's `kind` holds its top fields. */
export function labelOf(path: Path, kind = ""): string {
  const names = namesIn(path);
  const key = names.at(-1) ?? "";
  return lookUp("labels", [kind, ...names].slice(-2).join("."), key) ?? key;
}

/** `Abilities › 2 › Cooldown` */
export function trailOf(path: Path, kind?: string): string {
  return path.map((step, i) => (typeof step === "number" ? step + 1 : labelOf(path.slice(0, i + 1), kind))).join(" › ");
}

export function optionName(path: Path, option: string): string {
  return lookUp("options", `${namesIn(path).at(-1) ?? ""}:${option}`, option) ?? option;
}

/** From the end of the key: `cooldown_s` is in seconds. */
export function unitOf(path: Path): string | undefined {
  return lookUp("units", /(?<!_per)_[a-z]+\d?$/.exec(namesIn(path).at(-1) ?? "")?.[0] ?? "");
}

/** A schema's help is its English, and the key of its Arabic: reworded help is never shown in an outdated translation. */
export function helpIn(english: string): { text: string; lang: "ar" | "en" } {
  const arabic = language.value === "ar" ? find(ar.help, english) : undefined;
  return arabic ? { text: arabic, lang: "ar" } : { text: english, lang: "en" };
}

/** A record's or an item's own name in the page's language, if it has one. */
export function ownName(value: unknown): string | undefined {
  const names = [["name", language.value], ["title", language.value], [language.value]];
  return names
    .map((path) => valueAt(value, path))
    .find((name): name is string => typeof name === "string" && name.trim() !== "");
}
