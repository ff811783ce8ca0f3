import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { AllContent } from "../../src/data/kinds.ts";
import { find } from "../../src/data/lookup.ts";
import { nearest } from "../../src/data/read/nearest.ts";
import { CURRENCY_ICONS, SLOT_ICONS } from "../../src/data/icons.ts";
import { inWholeUnits } from "./outline.ts";

type IconSet = Readonly<Partial<Record<string, { readonly body: string }>>>;

let iconSet: IconSet | undefined;

function allIcons(): IconSet {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  return (iconSet ??= (JSON.parse(readFileSync(file, "utf8")) as { icons: IconSet }).icons);
}

/** The outline of each icon that the content names, on a square of 512, and a warning for each name that has none. */
export function iconsOf(content: AllContent): { outlines: Record<string, string>; warnings: string[] } {
  const icons = allIcons();
  const named = [content.items, content.outfits, content.events].flatMap((records) =>
    Object.values<{ icon: string }>(records).map(({ icon }) => icon),
  );
  const outlines: Record<string, string> = {};
  const warnings: string[] = [];
  for (const name of new Set([...named, ...Object.values(CURRENCY_ICONS), ...Object.values(SLOT_ICONS)])) {
    const body = find(icons, name)?.body;
    if (body === undefined) {
      const meant = nearest(name, Object.keys(icons));
      const mend = meant === undefined ? "Choose one at game-icons.net." : `Did you mean \`${meant}\`?`;
      warnings.push(`There is no icon \`${name}\`, so a question mark is shown. ${mend}`);
    } else {
      outlines[name] = Array.from(body.matchAll(/ d="([^"]+)"/g), ([, outline = ""]) => inWholeUnits(outline)).join("");
    }
  }
  return { outlines, warnings };
}
