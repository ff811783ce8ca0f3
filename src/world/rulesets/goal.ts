import { BOSS_TAG } from "../../data/fielded-cards.ts";
import { need } from "../../data/lookup.ts";
import type { WorldView } from "../state.ts";
import { toSeconds } from "../time.ts";
import { enemiesLeft } from "./waves.ts";

/** What the player is to do now. `wave` and `waves` count the enemies that an encounter starts with as its first. */
export interface Goal {
  readonly kind: "kill_boss" | "survive_T" | "clear_all" | "endless";
  readonly enemiesLeft: number;
  readonly wave: number;
  /** Null when they have no end. */
  readonly waves: number | null;
  /** Null unless the goal is to survive. */
  readonly secondsLeft: number | null;
}

/** Alive, or in a wave that has not come. */
export function bossesLeft({ setup, state }: WorldView): number {
  const toCome = setup.encounter.waves.slice(state.wave).flatMap(({ enemies }) => enemies);
  const alive = state.fighters.filter(({ boss, hp }) => boss && hp > 0);
  return alive.length + toCome.filter(({ card }) => need(setup.cards, card).tags.includes(BOSS_TAG)).length;
}

export function goalOf(world: WorldView): Goal {
  const { setup, state } = world;
  const { endless, enemies, waves } = setup.encounter;
  const { objective, T_s = 0 } = setup.config;
  const opening = enemies.length > 0 && !endless ? 1 : 0;
  const surviving = objective === "survive_T" && !endless;
  return {
    kind: endless ? "endless" : objective,
    enemiesLeft: enemiesLeft(world),
    wave: Math.max(1, state.wave + opening),
    waves: endless ? null : waves.length + opening,
    secondsLeft: surviving ? Math.max(0, T_s - toSeconds(state.endedTick ?? state.tick)) : null,
  };
}
