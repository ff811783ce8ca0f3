import { batch, signal, type Signal } from "@preact/signals";
import type { WorldEvent } from "../../world/events.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import type { WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";

/** A part of the HUD that follows the world by itself while it is shown. */
export interface Watcher {
  read(world: WorldView): void;
  afterStep(world: WorldView, events: readonly WorldEvent[]): void;
}

/** The numbers of every room's HUD. Each is a signal, so only what shows it changes, and only when it does. */
export class Readout {
  readonly coins: Signal<number> = signal(0);
  readonly hp: Signal<number> = signal(0);
  readonly clockS: Signal<number> = signal(0);
  readonly atGate: Signal<boolean> = signal(false);
  /** The line that teaches. */
  readonly line: Signal<(() => string) | null> = signal(null);
  readonly #watchers = new Set<Watcher>();
  #world: WorldView | undefined;

  /** Gives the function that ends the watch. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    if (this.#world) watcher.read(this.#world);
    return () => this.#watchers.delete(watcher);
  }

  afterStep(world: WorldView, events: readonly WorldEvent[]): void {
    for (const watcher of this.#watchers) watcher.afterStep(world, events);
  }

  read(world: WorldView): void {
    const { setup, state } = (this.#world = world);
    // A clock that has stopped shows the fight's time as its result does.
    const elapsedS =
      state.endedTick === null ? Math.floor(toSeconds(state.tick)) : Math.ceil(toSeconds(state.endedTick));
    const { countdown_s } = setup.mode;
    batch(() => {
      this.coins.value = state.coins;
      this.hp.value = Math.ceil(heroOf(world).hp);
      this.clockS.value = countdown_s === undefined ? elapsedS : Math.max(0, countdown_s - elapsedS);
      this.atGate.value = state.gate !== "far";
      for (const watcher of this.#watchers) watcher.read(world);
    });
  }
}
