import type { Core } from "../data/schemas/cap.ts";
import { pressureOn, type Defender, type LedgerRow } from "./hit.ts";
import { reached } from "./tolerance.ts";

/** The weak point that makes a pause pay: it opens when the window drains to nothing after passing the threshold. */
export interface CoreState {
  /** The threshold has been passed since the core last opened. */
  primed: boolean;
  open: boolean;
  closesAtS: number;
}

export function newCoreState(): CoreState {
  return { primed: false, open: false, closesAtS: 0 };
}

export function primeCore(state: CoreState, row: LedgerRow): void {
  if (row.threshold !== null && row.recentSample + row.rawDamage > row.threshold) state.primed = true;
}

/** Opens or closes the core, and tells whether it did either. */
export function updateCore(state: CoreState, core: Core, defender: Defender, nowS: number): boolean {
  const wasOpen = state.open;
  if (state.primed && pressureOn(defender, nowS) === 0) {
    state.primed = false;
    state.closesAtS = nowS + core.open_s;
  }
  state.open = !reached(nowS, state.closesAtS);
  return state.open !== wasOpen;
}
