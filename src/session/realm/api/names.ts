import { Refused } from "./endpoint.ts";

export interface NameLength {
  readonly least: number;
  readonly most: number;
}

/** In letters, digits and separators; vowel marks are not counted. */
const NAME_LENGTH: NameLength = { least: 2, most: 20 };
const MOST_MARKS_IN_A_ROW = 2;

const HIDDEN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** Two scripts only: Greek and Cyrillic have twins of most Latin letters. */
const ALLOWED = /(?=[\p{L}\p{M}\p{Nd}])[\p{scx=Arabic}\p{scx=Latin}]|[\d _.-]/u;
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

/** The form in which names are compared: two that a reader could take for each other are one. */
export function foldName(name: string): string {
  const bare = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\s\u0640_.-]/gu, "");
  return Array.from(bare)
    .map((letter) => TWINS.get(letter) ?? letter)
    .join("");
}

/** A name as it is stored and shown. Throws `Refused`. */
export function readName(typed: string, { least, most }: NameLength = NAME_LENGTH): string {
  const hidden = HIDDEN.exec(typed)?.[0].codePointAt(0);
  if (hidden !== undefined) {
    throw new Refused("name_hidden", { code: `U+${hidden.toString(16).toUpperCase().padStart(4, "0")}` });
  }
  const name = typed.normalize("NFKC").trim().replace(/\s+/g, " ");
  const character = Array.from(name).find((each) => !ALLOWED.test(each));
  if (character !== undefined) throw new Refused("name_character", { character });
  if (PILED_MARKS.test(name)) throw new Refused("name_marks");
  if (Array.from(foldName(name)).length < least || Array.from(name.replace(/\p{M}/gu, "")).length > most) {
    throw new Refused("name_length", { least, most });
  }
  return name;
}
