/** How many readings in a row must show the same time before the clock counts as stalled. */
const FIRST_PATIENCE = 5;

export type Remedy = "restart" | "replace";

/**
 * After a call or a locked screen, iOS can leave an audio context "running" with a clock that stands still. Suspending
 * and resuming it often helps and needs no tap. When that fails, only a new context does.
 */
export class StallWatch {
  #lastS = 0;
  #stillReadings = 0;
  #patience = FIRST_PATIENCE;
  #next: Remedy = "restart";

  /** Takes a reading of a running context's clock, and says what to try if it has stalled. */
  read(clockS: number): Remedy | undefined {
    if (clockS > this.#lastS) {
      this.#stillReadings = 0;
      this.#patience = FIRST_PATIENCE;
      this.#next = "restart";
    }
    this.#lastS = clockS;
    if (this.#stillReadings++ < this.#patience) return undefined;
    const remedy = this.#next;
    this.#next = remedy === "restart" ? "replace" : "restart";
    this.#stillReadings = 0;
    // Headphones that are slow to wake also hold the clock, and must be given the time that they need.
    this.#patience *= 2;
    return remedy;
  }
}
