import { batch, signal, type Signal } from "@preact/signals";
import { pressureOn } from "../../combat/hit.ts";
import { bossOf, heroOf } from "../../world/fighters.ts";
import type { Fighter, WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";

export type BossState = "coreOpen" | "shrouded" | "hardened";

/** What was prevented stays on the health bar this long. */
const PREVENTED_TRAIL_S = 4;

function recentlyPrevented({ ledger }: Fighter, nowS: number): number {
  const since = ledger.findLastIndex((row) => row.t_s < nowS - PREVENTED_TRAIL_S) + 1;
  return ledger.slice(since).reduce((sum, row) => sum + row.preventedDamage, 0);
}

function stateOf(boss: Fighter, pressure: number): BossState | null {
  if (boss.hp <= 0) return null;
  if (boss.core.open) return "coreOpen";
  if (boss.shroud > 0) return "shrouded";
  return boss.cap && pressure > boss.cap.threshold ? "hardened" : null;
}

/** The HUD's numbers. Each is a signal, so a component is redrawn when its number changes and not every frame. */
export class Readout {
  readonly coins: Signal<number> = signal(0);
  readonly hp: Signal<number> = signal(0);
  readonly clockS: Signal<number> = signal(0);
  readonly atGate: Signal<boolean> = signal(false);
  readonly boss: Signal<Pick<Fighter, "card" | "cap"> | null> = signal(null);
  readonly bossHp: Signal<number> = signal(0);
  readonly bossPrevented: Signal<number> = signal(0);
  readonly bossPressure: Signal<number> = signal(0);
  readonly bossState: Signal<BossState | null> = signal(null);
  /** The line that teaches. */
  readonly line: Signal<(() => string) | null> = signal(null);

  read({ setup, state }: WorldView): void {
    const boss = bossOf(state);
    const nowS = toSeconds(state.tick);
    const elapsedS = Math.floor(toSeconds(state.endedTick ?? state.tick));
    const { countdown_s } = setup.mode;
    batch(() => {
      this.coins.value = state.coins;
      this.hp.value = Math.ceil(heroOf(state).hp);
      this.clockS.value = countdown_s === undefined ? elapsedS : Math.max(0, countdown_s - elapsedS);
      this.atGate.value = state.gate !== "far";
      this.boss.value = boss ?? null;
      if (!boss) return;
      const pressure = pressureOn(boss, nowS, String(heroOf(state).id));
      this.bossHp.value = Math.ceil(boss.hp);
      this.bossPrevented.value = recentlyPrevented(boss, nowS);
      this.bossPressure.value = pressure;
      this.bossState.value = stateOf(boss, pressure);
    });
  }
}
