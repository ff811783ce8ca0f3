import * as z from "zod/mini";
import { charactersOf, countCharacters } from "../../data/characters.ts";
import { Refused } from "./endpoint.ts";

/** The longest emoji takes 15 UTF-16 units. A character of twice that is a chain that would be drawn as many. */
const MOST_UNITS_A_CHARACTER = 32;

/** Spaces, and what is drawn as one: the empty Braille cell, Hangul fillers, and the blanks of other scripts. */
const BLANKS = /[\s\u2800\u303f\u3164\uffa0\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
/** Controls, halves of characters, and what would turn the direction of the text around it. */
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[^ \p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

/** What a player typed, as one line. It is empty if nothing of it can be seen. */
export function plainLine(typed: string): string {
  const line = typed.replace(BLANKS, " ").replace(UNSAFE, "").replace(PILED_MARKS, "$1").replace(/ +/g, " ").trim();
  return VISIBLE.test(line) ? line : "";
}

/** The plain line, if it has `most` whole characters at most. Throws `Refused`. */
export function readTypedLine(typed: string, most: number): string {
  const line = plainLine(typed);
  const characters = charactersOf(line);
  if (characters.length > most || characters.some(({ length }) => length > MOST_UNITS_A_CHARACTER)) {
    throw new Refused("text_too_long", { most });
  }
  return line;
}

/** A text that is trimmed, and then has `most` whole characters at most, as a field of the page counts them. */
export function textUpTo(most: number): z.ZodMiniString<string> {
  return z.string().check(
    z.trim(),
    z.maxLength(most * MOST_UNITS_A_CHARACTER),
    z.refine((text) => countCharacters(text) <= most),
  );
}
