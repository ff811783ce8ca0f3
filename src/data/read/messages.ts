import ar from "../locales/problems.ar.json" with { type: "json" };
import en from "../locales/problems.en.json" with { type: "json" };
import type { Language, Text } from "../schemas/fields.ts";
import { visible } from "./problem.ts";

export type MessageKey = keyof typeof en;
type Values = Readonly<Record<string, string | number | Text>>;

const TEMPLATES: Record<Language, Record<MessageKey, string>> = { ar, en };
const LONGEST_QUOTE = 64;
const LONGEST_LIST = 24;

function quote(text: string): string {
  const cut = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, "")}…` : text;
  return visible(cut).replaceAll("`", "'");
}

function inBoth(write: (language: Language) => string): Text {
  return { ar: write("ar"), en: write("en") };
}

/** The message `key` of locales/problems.*.json, with its placeholders filled in. */
export function say(key: MessageKey, values: Values = {}): Text {
  return inBoth((language) =>
    TEMPLATES[language][key].replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
      const value = values[name] ?? "";
      return typeof value === "object" ? value[language] : quote(String(value));
    }),
  );
}

export function sentences(...texts: readonly Text[]): Text {
  return inBoth((language) => texts.map((text) => text[language]).join(" "));
}

export function listOf(names: readonly string[]): Text {
  const shown = names.slice(0, LONGEST_LIST).map((name) => `\`${quote(name)}\``);
  if (names.length > LONGEST_LIST) shown.push("…");
  return { ar: shown.join("، "), en: shown.join(", ") };
}
