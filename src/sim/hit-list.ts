import * as z from "zod/mini";
import { HitTally, type Figures } from "../combat/figures.ts";
import { landHit, newDefender, type Hit, type LedgerRow } from "../combat/hit.ts";
import { say, sentences } from "../data/read/messages.ts";
import { cap } from "../data/schemas/cap.ts";
import { amount, lenient, number, positive, refined, type ReportProblem } from "../data/schemas/fields.ts";
import { foldCardName } from "./lookalike.ts";
import { FORMAT_VERSION } from "./output.ts";
import { formatVersion } from "./scenario.ts";

const name = lenient(
  (value) => (typeof value === "number" ? String(value) : value),
  z.string().check(z.trim(), z.normalize(), z.minLength(1)),
);

/** Two spellings of one attacker would each get a share, and a window of their own. */
function checkSpellings(hits: readonly Hit[], report: ReportProblem): void {
  const firsts = new Map<string, string>();
  const seen = new Set<string>();
  for (const [index, { sourceId }] of hits.entries()) {
    const folded = foldCardName(sourceId);
    const first = firsts.get(folded) ?? sourceId;
    firsts.set(folded, first);
    if (first !== sourceId && !seen.has(sourceId)) {
      const apart = { ar: "يُحسب هذا مهاجمًا آخر.", en: "This counts as another attacker." };
      report([index, "sourceId"], sentences(apart, say("did_you_mean", { meant: first })), "warning");
    }
    seen.add(sourceId);
  }
}

/** Hits on one capped defender, to try a cap without a battle. */
export const hitList = z.strictObject({
  format_version: formatVersion,
  cap,
  hp: positive(),
  hits: refined(
    z.array(z.strictObject({ hitId: name, sourceId: name, t_s: number(), rawDamage: amount })),
    checkSpellings,
  ),
});

/** Lands the hits in the order given. */
export function landHitList({ cap, hp, hits }: z.output<typeof hitList>): {
  ledger: LedgerRow[];
  figures: Figures & { format_version: number };
} {
  const defender = newDefender(hp, cap);
  const tally = new HitTally(cap, hp);
  for (const hit of hits) {
    const row = landHit(defender, hit, (nowS, sourceId) => tally.pressureAt(nowS, sourceId));
    if (row) tally.add(row);
  }
  return { ledger: defender.ledger, figures: { ...tally.finish(), format_version: FORMAT_VERSION } };
}
