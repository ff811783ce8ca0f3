import * as z from "zod/mini";
import { figuresOf, type Figures } from "../combat/figures.ts";
import { landHit, newDefender, type LedgerRow } from "../combat/hit.ts";
import { cap } from "../data/schemas/cap.ts";
import { amount, lenient, number, positive } from "../data/schemas/fields.ts";
import { FORMAT_VERSION } from "./output.ts";
import { formatVersion } from "./scenario.ts";

const name = lenient((value) => (typeof value === "number" ? String(value) : value), z.string().check(z.minLength(1)));

/** Hits on one capped defender, to try a cap without a battle. */
export const hitList = z.strictObject({
  format_version: formatVersion,
  cap,
  hp: positive(),
  hits: z.array(z.strictObject({ hitId: name, sourceId: name, t_s: number(), rawDamage: amount })),
});

/** Lands the hits in the order given. */
export function landHitList({ cap, hp, hits }: z.output<typeof hitList>): {
  ledger: LedgerRow[];
  figures: Figures & { format_version: number };
} {
  const defender = newDefender(hp, cap);
  for (const hit of hits) landHit(defender, hit);
  const { ledger } = defender;
  return { ledger, figures: { ...figuresOf(ledger, cap, hp), format_version: FORMAT_VERSION } };
}
