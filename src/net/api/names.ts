import { countCharacters } from "../../data/characters.ts";
import { Refused } from "./endpoint.ts";

export interface NameLength {
  readonly least: number;
  readonly most: number;
}

/** In whole characters: a letter with its vowel marks is one. */
export const NAME_LENGTH: NameLength = { least: 2, most: 20 };
const MOST_MARKS_IN_A_ROW = 2;

/** The half-space (U+200C), which Persian writes inside words. It is hidden anywhere but beside an Arabic letter. */
const HALF_SPACES = /(?<=\p{scx=Arabic} ?)\u200c|\u200c(?=\p{scx=Arabic})/gu;
/** One that does not stand between two letters does nothing, and keyboards leave many such. */
const IDLE_HALF_SPACES = /(?<![\p{L}\p{M}])\u200c|\u200c(?!\p{L})/gu;
const HIDDEN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** Two scripts only: Greek and Cyrillic have twins of most Latin letters. */
const ALLOWED = /(?=[\p{L}\p{M}\p{Nd}])[\p{scx=Arabic}\p{scx=Latin}]|[\d _.-]|\u200c/u;
const PILED_MARKS = new RegExp(`^\\p{M}|\\p{M}{${MOST_MARKS_IN_A_ROW + 1}}`, "u");

/** Each group counts as its first member. Hamza and madda are marks, and are gone before these are looked up. */
const LOOK_ALIKES = [
  "اٱٲٳ",
  "يىیېے",
  "هةہھەۃ",
  "كکڪ",
  "o0٠۰",
  "li1ı١۱",
  ...Array.from({ length: 8 }, (_, index) => String.fromCharCode(0x32 + index, 0x662 + index, 0x6f2 + index)),
];
const TWINS = new Map(
  LOOK_ALIKES.flatMap((group) => Array.from(group).map((twin) => [twin, group.charAt(0)] as const)),
);

/** In lower case, and with one letter or digit for all that look like it. */
export function foldLetters(text: string): string {
  return Array.from(text.toLowerCase(), (letter) => TWINS.get(letter) ?? letter).join("");
}

/** The form in which names are looked up: two that people type for each other are one. */
export function foldName(name: string): string {
  return foldLetters(name.normalize("NFKD")).replace(/[\p{M}\p{Cf}\s\u0640_.-]/gu, "");
}

/** A name as it is stored and shown. Throws `Refused`. */
export function readName(typed: string, { least, most }: NameLength = NAME_LENGTH): string {
  const text = typed.replace(/\u200c+/g, "\u200c");
  const hidden = HIDDEN.exec(text.replace(HALF_SPACES, ""))?.[0].codePointAt(0);
  if (hidden !== undefined) {
    throw new Refused("name_hidden", { code: `U+${hidden.toString(16).toUpperCase().padStart(4, "0")}` });
  }
  const name = text.normalize("NFKC").replace(IDLE_HALF_SPACES, "").trim().replace(/\s+/g, " ");
  const character = Array.from(name).find((each) => !ALLOWED.test(each));
  if (character !== undefined) throw new Refused("name_character", { character });
  if (PILED_MARKS.test(name)) throw new Refused("name_marks");
  if (Array.from(foldName(name)).length < least || countCharacters(name) > most) {
    throw new Refused("name_length", { least, most });
  }
  return name;
}
