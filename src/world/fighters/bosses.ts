import { updateCore } from "../../combat/core.ts";
import { phaseAt } from "../../combat/phases.ts";
import { bossOf, isEngaged } from "./fighters.ts";
import { toSeconds } from "../time.ts";
import type { World } from "../world.ts";

export function updateCores({ state, events }: World): void {
  for (const fighter of state.fighters) {
    const { core } = fighter.card;
    if (core && isEngaged(fighter) && updateCore(fighter.core, core, fighter, toSeconds(state.tick))) {
      events.push({ type: fighter.core.open ? "core_opened" : "core_closed", fighter });
    }
  }
}

/** Phases only go forward, even for one who heals. */
export function updatePhases({ state, events }: World): void {
  for (const fighter of state.fighters) {
    const { phases, moves, stats } = fighter.card;
    if (phases.length < 2) continue;
    const phase = phaseAt(phases, fighter.hp / stats.hp_max);
    if (phase <= fighter.phase || !isEngaged(fighter)) continue;
    fighter.phase = phase;
    fighter.owedMove = moves.find((move) => move.id === phases[phase]?.opening_move) ?? null;
    events.push({ type: "phase", fighter });
  }
}

/** A tester's short cut, outside the rules: no hit, so no row in the ledger. */
export function skipToPhase({ state }: World, phase: number): void {
  const boss = bossOf(state);
  const share = boss?.card.phases[phase]?.below_hp;
  if (boss && share !== undefined) boss.hp = Math.min(boss.hp, share * boss.card.stats.hp_max);
}
