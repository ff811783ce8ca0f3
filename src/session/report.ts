import { figuresOf, pressureHistory, type Figures, type PressurePoint } from "../combat/figures.ts";
import type { LedgerRow } from "../combat/hit.ts";
import type { Cap } from "../data/schemas/cap.ts";
import type { Text } from "../data/schemas/fields.ts";
import { bossOf, heroOf } from "../world/fighters.ts";
import type { WorldView } from "../world/state.ts";
import { toSeconds } from "../world/time.ts";

export interface BossReport {
  readonly name: Text;
  readonly hpShare: number;
  readonly cap: Cap | null;
  readonly figures: Figures;
  readonly ledger: readonly LedgerRow[];
  readonly pressure: readonly PressurePoint[];
  /** Of the damage that the boss took. */
  readonly heroShare: number;
}

/** How a fight went. */
export interface Report {
  readonly won: boolean;
  readonly timeS: number;
  readonly hitsTaken: number;
  readonly boss: BossReport | null;
}

function bossReportOf(world: WorldView): BossReport | null {
  const boss = bossOf(world.state);
  if (!boss) return null;
  const { cap, ledger, card } = boss;
  const figures = figuresOf(ledger, cap, card.stats.hp_max, card.phases);
  const pressure = cap ? pressureHistory(ledger, cap) : [];
  const hpShare = boss.hp / card.stats.hp_max;
  const heroId = String(heroOf(world.state).id);
  const heroShare = figures.attackers.find(({ sourceId }) => sourceId === heroId)?.share ?? 0;
  return { name: card.name, hpShare, cap, figures, ledger, pressure, heroShare };
}

export function reportOf(world: WorldView): Report {
  const { status, endedTick, tick } = world.state;
  return {
    won: status === "won",
    timeS: toSeconds(endedTick ?? tick),
    hitsTaken: heroOf(world.state).ledger.length,
    boss: bossReportOf(world),
  };
}
