const ARABIC_INDIC_ZERO = 0x660;
const PERSIAN_ZERO = 0x6f0;
const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/**
 * Reads a number as people type it: `200`, `٢٠٠`, `۱۲`, `١٢٫٥`, `−3`. Anything with a comma is refused, because
 * `1,200` means different numbers in different countries.
 */
export function readNumeral(text: string): number | undefined {
  const plain = text
    .replace(/[\u0660-\u0669]/g, (digit) => String(digit.charCodeAt(0) - ARABIC_INDIC_ZERO))
    .replace(/[\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) - PERSIAN_ZERO))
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
