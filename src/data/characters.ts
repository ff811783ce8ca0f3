/** A flag, or a character with the marks and the joined emoji that follow it. */
const CHARACTER =
  /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\u200c]|\u200d\p{Extended_Pictographic}?)*/gsu;

/**
 * Splits a text into the characters that a reader sees: a letter with its vowel marks is one, and so is a flag or a
 * family of emoji. Text fields and the realm both count their limits in these. `Intl.Segmenter` is not used, because
 * its rules differ between engines, and because Node 20 takes quadratic time over a long text.
 */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

export function countCharacters(text: string): number {
  return charactersOf(text).length;
}
