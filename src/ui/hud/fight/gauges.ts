import { signal, type Signal } from "@preact/signals";
import { pressureOn } from "../../../combat/hit.ts";
import type { Readiness } from "../../../world/fighters/kit.ts";
import type { Fighter } from "../../../world/state.ts";

// What changes every frame is a signal of text or of a style, which Preact writes straight to the page without a render.

const RING_STEPS = 120;
const BAR_STEPS = 500;
/** What was prevented stays on the health bar this long. */
const PREVENTED_TRAIL_S = 4;
/** The pressure meter is full at this many thresholds. */
export const METER_SPAN = 4;

/** Gives the style that sets a property to a share, rounded up to a step. Each step's is written once. */
function stepped(property: string, steps: number): (share: number) => string {
  const styles = new Array<string | undefined>(steps + 1);
  return (share) => {
    const step = Math.ceil(Math.min(1, share) * steps);
    return (styles[step] ??= `${property}:${step / steps}`);
  };
}

const barStyle = stepped("--share", BAR_STEPS);
const ringStyle = stepped("--wait", RING_STEPS);

export function shareStyle(part: number, whole: number): string {
  return barStyle(whole > 0 ? part / whole : 0);
}

/** A health bar with the barrier over it. */
export class HealthGauge {
  readonly hp: Signal<number> = signal(0);
  readonly hpStyle: Signal<string> = signal("");
  readonly barrierStyle: Signal<string> = signal("");
  /** `+300`, or nothing. */
  readonly barrier: Signal<string> = signal("");

  read({ hp, barrier, card }: Fighter): void {
    this.hp.value = Math.ceil(hp);
    this.hpStyle.value = shareStyle(hp, card.stats.hp_max);
    this.barrierStyle.value = shareStyle(barrier, card.stats.hp_max);
    this.barrier.value = barrier > 0 && hp > 0 ? `+${Math.ceil(barrier)}` : "";
  }
}

export type BossState = "coreOpen" | "barrier" | "shrouded" | "hardened";

function recentlyPrevented({ ledger }: Fighter, nowS: number): number {
  const since = ledger.findLastIndex((row) => row.t_s < nowS - PREVENTED_TRAIL_S) + 1;
  return ledger.slice(since).reduce((sum, row) => sum + row.preventedDamage, 0);
}

function stateOf(boss: Fighter, pressure: number): BossState | null {
  if (boss.hp <= 0) return null;
  if (boss.core.open) return "coreOpen";
  if (boss.shroud > 0) return "shrouded";
  if (boss.barrier > 0) return "barrier";
  return boss.cap && pressure > boss.cap.threshold ? "hardened" : null;
}

export class BossGauge {
  readonly who: Signal<Pick<Fighter, "card" | "cap"> | null> = signal(null);
  readonly health = new HealthGauge();
  readonly state: Signal<BossState | null> = signal(null);
  readonly unpreventedStyle: Signal<string> = signal("");
  readonly pressure: Signal<number> = signal(0);
  readonly pressureStyle: Signal<string> = signal("");

  read(boss: Fighter | undefined, hero: Fighter, nowS: number): void {
    this.who.value = boss ?? null;
    if (!boss) return;
    const pressure = pressureOn(boss, nowS, String(hero.id));
    this.health.read(boss);
    this.state.value = stateOf(boss, pressure);
    const unprevented = Math.max(0, boss.hp - recentlyPrevented(boss, nowS));
    this.unpreventedStyle.value = shareStyle(unprevented, boss.card.stats.hp_max);
    this.pressure.value = Math.round(pressure);
    this.pressureStyle.value = shareStyle(pressure, (boss.cap?.threshold ?? 0) * METER_SPAN);
  }
}

/** The button of the dodge or of a skill. */
export class MoveGauge {
  /** `poor`: off cooldown, but short of mana. */
  readonly state: Signal<"ready" | "cooling" | "poor"> = signal("ready");
  readonly affordable: Signal<boolean> = signal(true);
  readonly manaCost: Signal<number> = signal(0);
  readonly ringStyle: Signal<string> = signal("");
  readonly seconds: Signal<string> = signal("");
  /** Counts the presses that could not be acted on. */
  readonly refusals: Signal<number> = signal(0);

  read({ waitS, waitShare, manaCost, affordable }: Readiness): void {
    this.state.value = waitS > 0 ? "cooling" : affordable ? "ready" : "poor";
    this.affordable.value = affordable;
    this.manaCost.value = manaCost;
    this.ringStyle.value = ringStyle(waitShare);
    this.seconds.value = waitS > 0 ? String(Math.ceil(waitS)) : "";
  }
}
