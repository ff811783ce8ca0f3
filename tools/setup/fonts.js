import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FONT_FILES = ["arabic-500", "arabic-800", "latin-500", "latin-800"].map((cut) => `cairo-${cut}-normal.woff2`);

/**
 * Another script may be building from the copy at this moment.
 * @param {string} from
 * @param {string} to
 */
function copyIfChanged(from, to) {
  if (!existsSync(to) || !readFileSync(from).equals(readFileSync(to))) copyFileSync(from, to);
}

/**
 * Puts Cairo and its licence in public/fonts, so that the game asks no other origin for a font.
 * @param {string} root
 */
export function copyFonts(root) {
  const from = join(root, "node_modules", "@fontsource", "cairo");
  const to = join(root, "public", "fonts");
  mkdirSync(to, { recursive: true });
  for (const file of FONT_FILES) copyIfChanged(join(from, "files", file), join(to, file));
  copyIfChanged(join(from, "LICENSE"), join(to, "OFL.txt"));
}
