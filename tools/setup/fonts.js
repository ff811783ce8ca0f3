import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WEIGHTS = [500, 800];
/**
 * The characters of the game's own texts and of most names, by script. A first visit fetches only these, and the whole
 * font when a text needs more. They match the ranges of the `core` faces in src/ui/styles/fonts.css.
 */
const CORE_RANGES = {
  arabic: "060C-066D 0670-0671 067E 0686 0698 06A9 06AF 06CC 200C-200E",
  latin: "0020-007E 00A0 00AB 00B0 00B7 00BB 00D7 2010-2027 2212",
};

/** @param {string} ranges */
function charactersIn(ranges) {
  return ranges
    .split(" ")
    .map((range) => range.split("-").map((hex) => parseInt(hex, 16)))
    .map(([first, last = first]) =>
      String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n)),
    )
    .join("");
}

/**
 * Another script may be building from the copy at this moment. Tells whether it had to copy.
 * @param {string} from
 * @param {string} to
 */
function copyIfChanged(from, to) {
  const changed = !existsSync(to) || !readFileSync(from).equals(readFileSync(to));
  if (changed) copyFileSync(from, to);
  return changed;
}

/**
 * Puts Cairo, its core subsets and its licence in public/fonts, so that the game asks no other origin for a font.
 * @param {string} root
 */
export async function copyFonts(root) {
  const from = join(root, "node_modules", "@fontsource", "cairo");
  const to = join(root, "public", "fonts");
  mkdirSync(to, { recursive: true });
  copyIfChanged(join(from, "LICENSE"), join(to, "OFL.txt"));
  for (const [script, ranges] of Object.entries(CORE_RANGES)) {
    for (const weight of WEIGHTS) {
      const [whole, core] = ["normal", "core"].map((cut) => `cairo-${script}-${weight}-${cut}.woff2`);
      if (!copyIfChanged(join(from, "files", whole), join(to, whole)) && existsSync(join(to, core))) continue;
      // This file is loaded before any package is installed.
      const { default: subsetFont } = await import("subset-font");
      const font = readFileSync(join(to, whole));
      writeFileSync(join(to, core), await subsetFont(font, charactersIn(ranges), { targetFormat: "woff2" }));
    }
  }
}
