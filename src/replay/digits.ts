// Whole numbers as text: five bits to a character, the lowest first, so that the many small ones take one each.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 32;
const WORTH = new Map(Array.from(ALPHABET, (character, index) => [character.charCodeAt(0), index]));
/** No number of a replay is larger, so sums of them stay exact. */
const LARGEST = 1e12;

/** A part of a replay that says what cannot be. The message names the part. */
export class DamagedReplayError extends Error {}

export function toDigits(numbers: readonly number[]): string {
  return numbers
    .map((number) => {
      let text = "";
      let rest = number < 0 ? -2 * number - 1 : 2 * number;
      for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += ALPHABET.charAt(BASE + (rest % BASE));
      return text + ALPHABET.charAt(rest);
    })
    .join("");
}

/** Reads what `toDigits` wrote, and throws `Damage` at whatever it could not have written. */
export class Digits {
  readonly #text: string;
  readonly #part: string;
  #at = 0;

  constructor(text: string, part: string) {
    this.#text = text;
    this.#part = part;
  }

  get ended(): boolean {
    return this.#at >= this.#text.length;
  }

  /** The next number added to `base`, which must come to between `min` and `max`. */
  next(min: number, max: number, base = 0): number {
    let folded = 0;
    for (let scale = 1, more = true; more; scale *= BASE) {
      const worth = WORTH.get(this.#text.charCodeAt(this.#at++));
      if (worth === undefined || scale > BASE * LARGEST) throw new DamagedReplayError(this.#part);
      folded += (worth % BASE) * scale;
      more = worth >= BASE;
    }
    const number = base + (folded % 2 ? -(folded + 1) / 2 : folded / 2);
    if (number < min || number > max) throw new DamagedReplayError(this.#part);
    return number;
  }
}
