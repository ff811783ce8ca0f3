import type { Point } from "../../data/schemas/fields.ts";
import type { Roaming } from "../../data/schemas/roaming.ts";
import { distance } from "../../world/vectors.ts";
import { toSteps } from "../../world/time.ts";

/** A fight is behind a hero who has got this much nearer to his goal than he was when it began. */
const PROGRESS_M = 3;

function lengthOf(from: Point, route: readonly Point[]): number {
  return route.reduce((sum, corner, index) => sum + distance(route[index - 1] ?? from, corner), 0);
}

/**
 * A fight that a walk runs into on its way. The hero breaks it off when it lasts too long or draws him too far away,
 * and starts no other until he has got ahead and shaken off his pursuers. So camps that come back never hold him.
 */
export class Skirmish {
  #begun: { readonly tick: number; readonly at: Point; readonly aheadM: number; brokenOff: boolean } | undefined;
  readonly #tuning: Roaming["auto"];

  constructor(tuning: Roaming["auto"]) {
    this.#tuning = tuning;
  }

  forget(): void {
    this.#begun = undefined;
  }

  /** Whether the hero should fight now, and not run on. `route` is the way that is left to his goal. */
  holds(tick: number, { x, z }: Point, route: readonly Point[], attacked: boolean): boolean {
    const at = { x, z };
    if (!attacked) {
      if (this.#begun && lengthOf(at, route) <= this.#begun.aheadM - PROGRESS_M) this.forget();
      return false;
    }
    const begun = (this.#begun ??= { tick, at, aheadM: lengthOf(at, route), brokenOff: false });
    const { break_off_s, stray_m } = this.#tuning;
    begun.brokenOff ||= tick >= begun.tick + toSteps(break_off_s) || distance(at, begun.at) > stray_m;
    return !begun.brokenOff;
  }
}
