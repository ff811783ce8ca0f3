import type { AllContent } from "../kinds.ts";
import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import type { Path } from "../read/problem.ts";
import type { Card } from "../schemas/card.ts";
import type { ReportProblem } from "../schemas/fields.ts";
import { isSwamped, type Draft, type Kind } from "./draft.ts";

/** A field of one record that names, or may name, another. A table's `id` is its `kind`. */
export interface Reference {
  readonly from: { readonly kind: string; readonly id: string };
  readonly path: Path;
  readonly kind: string;
  readonly id: string | undefined;
}

export function referencesIn({ shelves, tables, referrals }: Draft): Reference[] {
  const owners = new Map<ReportProblem | undefined, Reference["from"]>();
  for (const [kind, { entries }] of Object.entries(shelves)) {
    for (const [id, { report }] of entries) owners.set(report, { kind, id });
  }
  for (const [kind, table] of Object.entries<{ report: ReportProblem } | undefined>(tables)) {
    owners.set(table?.report, { kind, id: kind });
  }
  return referrals.flatMap(({ report, ...to }) => {
    const from = owners.get(report);
    return from ? [{ from, ...to }] : [];
  });
}

/** The record that `id` names, if it is sound. An id that no record has is reported at `path`. */
export function refer<K extends Kind>(
  draft: Draft,
  report: ReportProblem,
  path: Path,
  kind: K,
  id: string | undefined,
): AllContent[K][string] | undefined {
  draft.referrals.push({ report, path, kind, id });
  if (id === undefined) return undefined;
  const { entries, places, incomplete } = draft.shelves[kind];
  if (!places.has(id) && !incomplete && !isSwamped(draft)) {
    report(path, sentences(say("unknown_id", { id, folder: `${kind}/` }), suggest(id, [...places.keys()])));
  }
  return entries.get(id)?.value;
}

/** As `refer`, for a card that has to stand in a level. */
export function referToFighter(draft: Draft, report: ReportProblem, path: Path, id: string): Card | undefined {
  const card = refer(draft, report, path, "cards", id);
  if (card && !card.body) report(path, say("needs_body", { id }));
  return card;
}
