import { foldOption, readNumeral } from "../../../data/typed-text.ts";

/** Reads one word of a command. `undefined` if the word is not of its kind. */
type Reader<T> = (word: string) => T | undefined;

const WORD = /"([^"]*)"|«([^»]*)»|“([^”]*)”|\S+/g;
const MARKS = /\p{Bidi_Control}/gu;

export interface Word {
  readonly text: string;
  readonly quoted: boolean;
}

/** Split at spaces, but for what stands in quotation marks. */
export function wordsOf(line: string): Word[] {
  return Array.from(line.replace(MARKS, "").matchAll(WORD), ([whole, plain, angled, curled]) => {
    const inner = plain ?? angled ?? curled;
    return { text: inner ?? whole, quoted: inner !== undefined };
  });
}

/**
 * A name may have spaces, so it is the fewest leading words after which `readRest` understands the others. A name in
 * quotation marks is exactly that.
 */
export function nameAnd<T>(
  words: readonly Word[],
  readRest: (rest: readonly string[]) => T | undefined,
): { name: string; rest: T } | undefined {
  const texts = words.map(({ text }) => text);
  const longest = words[0]?.quoted ? 1 : words.length;
  for (let length = 1; length <= longest; length++) {
    const rest = readRest(texts.slice(length));
    if (rest !== undefined) return { name: texts.slice(0, length).join(" "), rest };
  }
  return undefined;
}

export function countUpTo(most: number): Reader<number> {
  return (word) => {
    const count = readNumeral(word);
    return count !== undefined && Number.isInteger(count) && count >= 1 && count <= most ? count : undefined;
  };
}

const UNIT_MINUTES = new Map(Object.entries({ m: 1, h: 60, d: 1440, د: 1, س: 60, ي: 1440 }));
const FOR_GOOD = ["forever", "دائم", "دائما"];

/** `30m`, `2h`, `7d` or `forever`, which is null. The unit is needed, or a name that ends in a number would be cut. */
export function minutesUpTo(most: number): Reader<number | null> {
  return (word) => {
    const folded = foldOption(word);
    if (FOR_GOOD.includes(folded)) return null;
    const unit = UNIT_MINUTES.get(folded.slice(-1));
    const count = unit && countUpTo(most / unit)(folded.slice(0, -1));
    return unit && count ? unit * count : undefined;
  };
}
