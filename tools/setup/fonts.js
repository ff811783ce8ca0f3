import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";

const FONT_FILES = ["arabic-500", "arabic-800", "latin-500", "latin-800"].map((cut) => `cairo-${cut}-normal.woff2`);

/**
 * Puts Cairo and its licence in public/fonts, so that the game asks no other origin for a font.
 * @param {string} root
 */
export function copyFonts(root) {
  const from = join(root, "node_modules", "@fontsource", "cairo");
  const to = join(root, "public", "fonts");
  mkdirSync(to, { recursive: true });
  for (const file of FONT_FILES) copyFileSync(join(from, "files", file), join(to, file));
  copyFileSync(join(from, "LICENSE"), join(to, "OFL.txt"));
}
