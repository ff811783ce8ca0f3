const ARABIC_INDIC_ZERO = 0x660;
const PERSIAN_ZERO = 0x6f0;
const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function withWesternDigits(text: string): string {
  return text
    .replace(/[\u0660-\u0669]/g, (digit) => String(digit.charCodeAt(0) - ARABIC_INDIC_ZERO))
    .replace(/[\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) - PERSIAN_ZERO));
}

/**
 * Reads a number as people type it: `200`, `٢٠٠`, `۱۲`, `١٢٫٥`, `−3`. Anything with a comma is refused, because
 * `1,200` means different numbers in different countries.
 */
export function readNumeral(text: string): number | undefined {
  const plain = withWesternDigits(text)
    .replace(/[\u061c\u200e\u200f]/g, "")
    .replace("٫", ".")
    .replace("−", "-")
    .trim();
  return PLAIN_NUMBER.test(plain) ? Number(plain) : undefined;
}

/** The form in which options are compared: `"Kill Boss "`, `"kill-boss"` and `"kill_boss"` are one. */
export function foldOption(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u064b-\u0652\u0640\u061c\u200e\u200f]/g, "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
}

/** Letters that people type for one another, Persian keyboards' forms among them. Each group counts as its first. */
const INTERCHANGEABLE = ["اٱ", "هةە", "يىی", "كک"];
const STANDARD_LETTER = new Map(
  INTERCHANGEABLE.flatMap((group) => Array.from(group, (letter) => [letter, group.charAt(0)] as const)),
);

/** The form in which texts are searched: without case, hamza, vowel marks, accents, tatweel or Arabic digits. */
export function foldForSearch(text: string): string {
  const bare = withWesternDigits(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\u0621\u0640]/gu, "");
  return Array.from(bare, (letter) => STANDARD_LETTER.get(letter) ?? letter).join("");
}

/** Whether every word of the query is in the text, in any order. An empty query matches every text. */
export function matchesSearch(text: string, query: string): boolean {
  const folded = foldForSearch(text);
  return foldForSearch(query)
    .split(/[\s_-]+/)
    .every((word) => folded.includes(word));
}
