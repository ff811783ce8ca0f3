import type { HeadStart } from "../../data/schemas/head-start.ts";
import { heroOf, livingOfRole } from "../fighters/fighters.ts";
import type { WorldState, WorldView } from "../state.ts";
import { toSteps } from "../time.ts";
import type { World } from "../world.ts";

/** The wave that is being fought, or the next one from the moment that it is called. */
export function calledWave({ wave, nextWaveTick }: Readonly<WorldState>): number {
  return Math.max(1, nextWaveTick === null ? wave : wave + 1);
}

export function headStartOf(world: WorldView): HeadStart {
  const { state } = world;
  const { hp, mana, card } = heroOf(world);
  const shareOf = (amount: number, most: number): number => (amount < most ? amount / most : 1);
  return {
    wave: calledWave(state),
    upgrades: [...state.upgrades],
    hpShare: shareOf(hp, card.stats.hp_max),
    manaShare: shareOf(mana, card.stats.mana.mc),
  };
}

/** Calls the head start's wave in a new world. An upgrade that the content no longer has is left out. */
export function giveHeadStart({ setup, state }: World, { wave, upgrades, hpShare, manaShare }: HeadStart): void {
  state.wave = wave - 1;
  state.nextWaveTick = toSteps(setup.tuning.wave_pause_s);
  state.upgrades.push(...upgrades.filter((taken) => setup.upgrades.some(({ id }) => id === taken)));
  for (const hero of livingOfRole(state, "hero")) {
    hero.hp = Math.max(1, hero.card.stats.hp_max * hpShare);
    hero.mana = hero.card.stats.mana.mc * manaShare;
  }
}
