import { need } from "../../../data/lookup.ts";
import type { GameEvent } from "../../../data/schemas/adventure.ts";
import { fighterById } from "../../fighters/fighters.ts";
import { dismiss, spawnFighter } from "../../fighters/spawning.ts";
import { toSteps } from "../../time.ts";
import type { World } from "../../world.ts";
import { regionOf, type EventBoss } from "./state.ts";

/** An event that is running now, with its boss if it has one. */
export interface RunningEvent {
  readonly event: Pick<GameEvent, "id" | "boss">;
  readonly occurrence: number;
}

/** Brings the bosses of these events who are due, and sends away the others, unless they are fighting. */
export function holdEventBosses(world: World, running: readonly RunningEvent[]): void {
  const { setup, state } = regionOf(world);
  const { tick } = world.state;
  const isOf = ({ event, occurrence }: RunningEvent, listed: EventBoss): boolean =>
    event.id === listed.event && occurrence === listed.occurrence;
  state.eventBosses = state.eventBosses.filter((listed) => {
    const boss = fighterById(world.state, listed.fighterId);
    if (!boss || boss.hp <= 0) listed.backTick ??= tick + toSteps(setup.roaming.boss_return_s);
    const isWanted = running.some((each) => isOf(each, listed)) || boss?.aiState === "chase";
    if (isWanted && tick < (listed.backTick ?? Infinity)) return true;
    dismiss(world, boss ? [boss] : []);
    return false;
  });
  for (const each of running) {
    const { id, boss } = each.event;
    if (boss?.region !== setup.region.id || state.eventBosses.some((listed) => isOf(each, listed))) continue;
    const fighter = spawnFighter(world, need(world.setup.cards, boss.card), { at: boss.at, side: "enemy", patrol: [] });
    if (fighter)
      state.eventBosses.push({ event: id, occurrence: each.occurrence, fighterId: fighter.id, backTick: null });
  }
}
