import { charactersOf } from "../../data/characters.ts";

export const NAME_LIMIT = 18;

/** One character may carry vowel marks or be a family of emoji, but not a tower of marks. */
const UNITS_PER_CHARACTER = 32;
/** A backup's name may be megabytes long, and is fitted whenever it is shown. */
const MOST_UNITS_READ = 4 * NAME_LIMIT * UNITS_PER_CHARACTER;
/** Control characters, and those that would turn the direction of the text round the name. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;

/** The name as it may be kept and shown: cut only between whole characters. */
export function fitName(typed: string): string {
  return charactersOf(typed.slice(0, MOST_UNITS_READ).replace(UNSAFE, ""))
    .filter((character) => character.length <= UNITS_PER_CHARACTER)
    .slice(0, NAME_LIMIT)
    .join("");
}
