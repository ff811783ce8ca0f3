import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import type { Path } from "../read/problem.ts";
import type { ReportProblem } from "../schemas/fields.ts";
import { BUILT_IN_SYMBOLS } from "../symbols.ts";
import type { Draft } from "./draft.ts";

/** As `refer`, but a built-in symbol needs no record. */
export function referToSymbol(draft: Draft, report: ReportProblem, path: Path, id: string): void {
  const { places, incomplete } = draft.shelves.symbols;
  const known = [...BUILT_IN_SYMBOLS, ...places.keys()];
  if (places.has(id)) draft.referrals.push({ report, path, kind: "symbols", id });
  if (known.includes(id) || incomplete) return;
  const record = `\`{ "id": "${id}", "path": "M3 12h18" }\``;
  const howToAdd = {
    ar: `أو ارسمه في ملف داخل \`symbols/\`: ${record}.`,
    en: `Or draw it, in a file in \`symbols/\`: ${record}.`,
  };
  report(path, sentences(say("unknown_id", { id, folder: "symbols/" }), suggest(id, known), howToAdd));
}
