import { isRegion } from "../../game/adventure/region-view.ts";
import { bossOf } from "../../world/fighters/fighters.ts";
import type { Fighter, WorldView } from "../../world/state.ts";

/** The boss whose bar is at the top of the screen. One who roams a region has it only while he fights. */
export function bossInPlay(world: WorldView): Fighter | undefined {
  const boss = bossOf(world.state);
  return isRegion(world) && boss?.aiState !== "chase" ? undefined : boss;
}
