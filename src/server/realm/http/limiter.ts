import { Refused } from "../../../net/api/endpoint.ts";

/** At most `most` in a window that opens with the first and lasts `perS` seconds. */
export interface Rate {
  readonly most: number;
  readonly perS: number;
}

const SWEEP_MS = 60_000;
/** Beyond this many the oldest window is forgotten, so that memory stays bounded. */
const MOST_WINDOWS = 200_000;

export class Limiter {
  readonly #windows = new Map<string, { used: number; readonly endsMs: number }>();
  #sweptMs = 0;

  /** Counts one use, or throws `Refused`. Gives the way to take the use back. `ms` must never go back. */
  take(key: string, { most, perS }: Rate, ms: number): () => void {
    this.#sweep(ms);
    const open = this.#windows.get(key);
    const window = open && open.endsMs > ms ? open : { used: 0, endsMs: ms + perS * 1000 };
    if (window.used >= most) {
      throw new Refused("too_often", { most, perS, waitS: Math.ceil((window.endsMs - ms) / 1000) });
    }
    window.used++;
    this.#windows.set(key, window);
    return () => {
      window.used--;
    };
  }

  #sweep(ms: number): void {
    const [oldest] = this.#windows.size >= MOST_WINDOWS ? this.#windows.keys() : [];
    if (oldest !== undefined) this.#windows.delete(oldest);
    if (ms - this.#sweptMs < SWEEP_MS) return;
    this.#sweptMs = ms;
    for (const [key, { endsMs }] of this.#windows) if (endsMs <= ms) this.#windows.delete(key);
  }
}
