import type { Use } from "../../data/schemas/item.ts";
import type { Fighter } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";

/** Whether it would only heal or give mana that the hero does not lack. */
export function isWasted({ heal_share, mana_share, effects, move }: Use, { hp, mana, card }: Fighter): boolean {
  const heals = heal_share > 0 && hp < card.stats.hp_max;
  return !heals && !(mana_share > 0 && mana < card.stats.mana.mc) && effects.length === 0 && !move;
}

export interface PotionCooldowns {
  readonly step: number;
  /** The last use of each item. */
  readonly used: Map<string, { readonly step: number; readonly use: Use }>;
}

/** The cooldowns of what the hero has used lately. It counts steps of its own, since it goes with him from world to world. */
export class Potions {
  #step: number;
  readonly #used: PotionCooldowns["used"];

  constructor({ step, used }: PotionCooldowns = { step: 0, used: new Map() }) {
    this.#step = step;
    this.#used = used;
  }

  get cooldowns(): PotionCooldowns {
    return { step: this.#step, used: this.#used };
  }

  tick(): void {
    this.#step++;
  }

  waitShare(item: string): number {
    const last = this.#used.get(item);
    return last ? Math.max(0, 1 - (this.#step - last.step) / Math.max(1, toSteps(last.use.cooldown_s))) : 0;
  }

  /** The `waitShare` of each that is not ready, rounded up to one of so many parts. */
  waits(parts: number): Record<string, number> {
    const waits: Record<string, number> = {};
    for (const item of this.#used.keys()) {
      const share = Math.ceil(this.waitShare(item) * parts) / parts;
      if (share > 0) waits[item] = share;
    }
    return waits;
  }

  noteUse(item: string, use: Use): void {
    this.#used.set(item, { step: this.#step, use });
  }
}
