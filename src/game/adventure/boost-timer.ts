import type { Deed } from "../../progress/hero/commands.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { STEPS_PER_S } from "../../world/time.ts";

/** The time that a boost has left is stored this often, so a reload gives back less than this. */
const STORED_EVERY_S = 5;

/** Counts the play since the hero's boosts were last stored. They run down in play alone, and not by the clock. */
export class BoostTimer {
  #steps = 0;

  /** Once a step. Gives the deed that stores the time, when that is due or a boost has run out. */
  tick({ boosts }: Hero): Deed | undefined {
    const leftS = Object.values(boosts);
    this.#steps = leftS.length > 0 ? this.#steps + 1 : 0;
    return this.#steps >= Math.ceil(Math.min(STORED_EVERY_S, ...leftS)) * STEPS_PER_S ? this.flush() : undefined;
  }

  /** Gives the deed that stores the whole seconds counted so far, and counts from nothing again. */
  flush(): Deed | undefined {
    const seconds = this.#seconds;
    this.#steps = 0;
    return seconds > 0 ? { type: "run_boosts", seconds } : undefined;
  }

  /** By item, rounded up. */
  secondsLeft({ boosts }: Hero): Record<string, number> {
    const left = Object.entries(boosts).map(([item, leftS]) => [item, Math.ceil(leftS) - this.#seconds] as const);
    return Object.fromEntries(left.filter(([, leftS]) => leftS > 0));
  }

  get #seconds(): number {
    return Math.floor(this.#steps / STEPS_PER_S);
  }
}
