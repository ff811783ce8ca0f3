import type { EventWindow, HitPayload, Run, SideName } from "../output.ts";
import type { Scenario } from "../scenario.ts";
import type { Lanes } from "./lanes.ts";

/** What takes its share of an attack, in the formula's order, and what is left. */
export const FATES = ["armour", "misses", "reductions", "cap", "overkill", "landed"] as const;
export type Fate = (typeof FATES)[number];

export interface LaneAccount {
  dealt: number;
  taken: number;
  healed: number;
}

export interface SideAccount {
  /** What became of this side's attacks. Together they are ATK × rate over all the time that it attacked. */
  readonly fates: Record<Fate, number>;
  healed: number;
  /** What the environment took from it. */
  burnt: number;
}

export interface Accounts {
  readonly lanes: LaneAccount[];
  readonly sides: Record<SideName, SideAccount>;
}

function newSideAccount(): SideAccount {
  return { fates: { armour: 0, misses: 0, reductions: 0, cap: 0, overkill: 0, landed: 0 }, healed: 0, burnt: 0 };
}

/** Books the differences between the figures that the row holds, for `seconds` of its attack. */
function book(
  { fates }: SideAccount,
  { pre_hit: pre, post_hit: post, ledger, damage }: HitPayload,
  seconds: number,
): void {
  if (!pre) return;
  const weight = pre.rate * seconds;
  fates.armour += (pre.ATK - pre.DPS_raw) * weight;
  fates.misses += pre.DPS_raw * (1 - pre.F_hit) * weight;
  fates.reductions += pre.DPS_raw * pre.F_hit * weight - post.DPS_final * seconds;
  fates.cap += ledger?.preventedDamage ?? 0;
  fates.overkill += ledger ? ledger.appliedDamage - damage : 0;
  fates.landed += damage;
}

/** Sums a log: who dealt, took and healed how much, and where each side's attack went. */
export function accountsOf({ entities }: Scenario, { result, windows, log }: Run, { all, ofUnit }: Lanes): Accounts {
  const lanes = all.map(() => ({ dealt: 0, taken: 0, healed: 0 }));
  const sides = { player: newSideAccount(), enemy: newSideAccount() };
  const accountOf = (id: number): LaneAccount => lanes[ofUnit[id - 1] as number] as LaneAccount;
  const hitsASecond = new Map(entities.map(({ id, stats }) => [id, stats.HPS]));
  for (const row of log) {
    const { actor, target } = row;
    if (!target) continue;
    if (row.event_type === "heal") {
      accountOf(target.run_entity_id).healed += row.payload.healed;
      sides[target.side].healed += row.payload.healed;
    }
    if (row.event_type !== "hit") continue;
    const { damage, ledger, aoe } = row.payload;
    accountOf(target.run_entity_id).taken += damage;
    if (!actor) {
      sides[target.side].burnt += damage;
      continue;
    }
    accountOf(actor.run_entity_id).dealt += damage;
    const seconds = ledger
      ? 1 / (hitsASecond.get(result.units[actor.run_entity_id - 1]?.entity_uid ?? "") as number)
      : row.t_s - (windows[row.window_idx] as EventWindow).t_start_s;
    book(sides[actor.side], row.payload, seconds / (aoe?.k_engage ?? 1));
  }
  return { lanes, sides };
}
