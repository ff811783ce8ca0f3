import * as z from "zod/mini";
import { figuresOf, pressureHistory, type Figures, type PressurePoint } from "../../../combat/figures.ts";
import { landHit, newDefender, type LedgerRow } from "../../../combat/hit.ts";
import { checkDocument } from "../../../data/read/check.ts";
import { readDocument } from "../../../data/read/document.ts";
import type { Outcome } from "../../../data/read/problem.ts";
import { cap } from "../../../data/schemas/cap.ts";
import { number, positive, whole } from "../../../data/schemas/fields.ts";
import type { JobProgress } from "../../jobs/job.ts";
import { PATTERNS, type Pattern } from "./patterns.ts";

const ABOUT_S = 20;
/** A burst packs a cycle's hits into this share of it. */
const BURST_SHARE = 0.2;
const CURVE_STEPS = 30;

const capQuestion = z.strictObject({
  cap,
  /** Of each attacker, on average, in every pattern. */
  dps: positive(),
  hits_per_s: number(0.1, 20),
  cycle_s: number(0.5, 30),
  team: whole(2, 40),
});
export type CapQuestion = z.output<typeof capQuestion>;

export interface PatternAnswer {
  /** Applied damage a second of each attacker, at each of `rawDps`. */
  readonly curve: readonly number[];
  readonly figures: Figures;
  /** The sums so far, from 0 and after each hit. */
  readonly totals: readonly { readonly t_s: number; readonly raw: number; readonly applied: number }[];
  readonly pressure: readonly PressurePoint[];
}

export interface CapAnswer {
  readonly durationS: number;
  readonly rawDps: readonly number[];
  readonly patterns: Readonly<Record<Pattern, PatternAnswer>>;
}

function cyclesOf({ cycle_s }: CapQuestion): number {
  return Math.ceil(ABOUT_S / cycle_s);
}

function attackersOf({ team }: CapQuestion, pattern: Pattern): number {
  return pattern === "team" ? team : 1;
}

/** The pattern's hits on one who cannot fall. A team strikes steadily, each in turn. */
function ledgerOf(question: CapQuestion, pattern: Pattern, dps: number): LedgerRow[] {
  const { cycle_s, hits_per_s } = question;
  const attackers = attackersOf(question, pattern);
  const eachOne = Math.max(1, Math.round(hits_per_s * cycle_s));
  const perCycle = eachOne * attackers;
  const gapS = (cycle_s * (pattern === "burst" ? BURST_SHARE : 1)) / perCycle;
  const defender = newDefender(Infinity, question.cap);
  for (let nth = 0; nth < perCycle * cyclesOf(question); nth++) {
    const t_s = Math.floor(nth / perCycle) * cycle_s + (nth % perCycle) * gapS;
    landHit(defender, {
      hitId: String(nth),
      sourceId: String(nth % attackers),
      t_s,
      rawDamage: (dps * cycle_s) / eachOne,
    });
  }
  return defender.ledger;
}

function totalsOf(ledger: readonly LedgerRow[]): PatternAnswer["totals"] {
  let [raw, applied] = [0, 0];
  return ledger.map((row) => ({ t_s: row.t_s, raw: (raw += row.rawDamage), applied: (applied += row.appliedDamage) }));
}

export function tryCap(asked: CapQuestion, progress: JobProgress): Outcome<CapAnswer> {
  const checked = checkDocument(readDocument({ file: "cap.json", data: JSON.stringify(asked) }), capQuestion);
  if (!checked.ok) return checked;
  const question = checked.value;
  const durationS = cyclesOf(question) * question.cycle_s;
  const mostDps = Math.max(2 * question.dps, (3 * question.cap.threshold) / question.cap.window_s);
  const rawDps = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => (mostDps * step) / CURVE_STEPS);
  const answers = PATTERNS.map((pattern, place): [Pattern, PatternAnswer] => {
    const curve = rawDps.map((dps, step) => {
      progress((place + step / CURVE_STEPS) / PATTERNS.length);
      const applied = ledgerOf(question, pattern, dps).reduce((sum, row) => sum + row.appliedDamage, 0);
      return applied / durationS / attackersOf(question, pattern);
    });
    const ledger = ledgerOf(question, pattern, question.dps);
    const figures = figuresOf(ledger, question.cap, Infinity, [], durationS);
    const pressure = pressureHistory(ledger, question.cap).filter(({ t_s }) => t_s < durationS);
    return [pattern, { curve, figures, totals: totalsOf(ledger), pressure }];
  });
  const patterns = Object.fromEntries(answers) as CapAnswer["patterns"];
  return { ok: true, value: { durationS, rawDps, patterns }, problems: [] };
}
