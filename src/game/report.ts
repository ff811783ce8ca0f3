import { figuresOf, pressureHistory, type Figures, type PressurePoint } from "../combat/figures.ts";
import type { LedgerRow } from "../combat/hit.ts";
import type { Cap } from "../data/schemas/cap.ts";
import type { StarGoal } from "../data/schemas/encounter.ts";
import type { Text } from "../data/schemas/fields.ts";
import { bossOf, heroOf } from "../world/fighters/fighters.ts";
import { goalOf } from "../world/rulesets/goal.ts";
import type { Sum, WorldView } from "../world/state.ts";
import { toSeconds } from "../world/time.ts";

export interface BossReport {
  readonly name: Text;
  readonly hpShare: number;
  readonly weakBack: boolean;
  readonly cap: Cap | null;
  readonly figures: Figures;
  readonly ledger: readonly LedgerRow[];
  readonly pressure: readonly PressurePoint[];
  /** Of the damage that the boss took. */
  readonly heroShare: number;
}

/** How a fight went. */
export interface FightReport {
  readonly won: boolean;
  readonly timeS: number;
  readonly hitsTaken: number;
  readonly kills: number;
  readonly hpShare: number;
  /** The wave that the fight reached. */
  readonly wave: number;
  readonly usedAuto: boolean;
  /** One for a win and one for each goal met with it; one at most with auto mode. */
  readonly stars: number;
  readonly starGoals: readonly { readonly goal: StarGoal; readonly met: boolean }[];
  /** Health that the enemies lost, by the hero's move or other cause, and by who lost it. The largest first. */
  readonly dealtBy: readonly Sum[];
  readonly dealtTo: readonly Sum[];
  /** Health that the hero lost. */
  readonly takenFrom: readonly Sum[];
  readonly boss: BossReport | null;
}

function bossReportOf(world: WorldView): BossReport | null {
  const boss = bossOf(world.state);
  if (!boss) return null;
  const { cap, ledger, card } = boss;
  const figures = figuresOf(ledger, cap, card.stats.hp_max, card.phases);
  const pressure = cap ? pressureHistory(ledger, cap) : [];
  const hpShare = boss.hp / card.stats.hp_max;
  const heroId = String(heroOf(world).id);
  const heroShare = figures.attackers.find(({ sourceId }) => sourceId === heroId)?.share ?? 0;
  return { name: card.name, hpShare, weakBack: card.back !== undefined, cap, figures, ledger, pressure, heroShare };
}

function largestFirst(sums: readonly Sum[]): Sum[] {
  return sums
    .filter(({ amount }) => amount > 0)
    .map((sum) => ({ ...sum }))
    .sort((a, b) => b.amount - a.amount);
}

function isMet(goal: StarGoal, { timeS, hpShare, kills }: Pick<FightReport, "timeS" | "hpShare" | "kills">): boolean {
  // In whole seconds, as both are shown.
  if (goal.kind === "time") return Math.ceil(timeS) <= Math.ceil(goal.within_s);
  return goal.kind === "health" ? hpShare >= goal.share : kills >= goal.count;
}

export function reportOf(world: WorldView & { readonly usedAuto?: boolean }): FightReport {
  const { status, endedTick, tick, tally } = world.state;
  const hero = heroOf(world);
  const won = status === "won";
  const usedAuto = world.usedAuto ?? false;
  const outcome = {
    timeS: toSeconds(endedTick ?? tick),
    hpShare: hero.hp / hero.card.stats.hp_max,
    kills: tally.kills,
  };
  const starGoals = world.setup.encounter.stars.map((goal) => ({
    goal,
    met: won && !usedAuto && isMet(goal, outcome),
  }));
  return {
    won,
    ...outcome,
    // Damage over time is no blow: its source is a word, and a fighter's is its number.
    hitsTaken: hero.ledger.filter(({ sourceId }) => /^\d/.test(sourceId)).length,
    wave: goalOf(world).wave,
    usedAuto,
    stars: won ? 1 + starGoals.filter(({ met }) => met).length : 0,
    starGoals,
    dealtBy: largestFirst(tally.dealtBy),
    dealtTo: largestFirst(tally.dealtTo),
    takenFrom: largestFirst(tally.takenFrom),
    boss: bossReportOf(world),
  };
}
