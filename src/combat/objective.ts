import type { Config } from "../data/schemas/config.ts";

export type Victory = "bosses_dead" | "enemy_wiped_out" | "survived";

/** How the player's objective is met, if it is. `bossesLeft` and `wipedOut` count those still to come. */
export function victoryOf(
  objective: Config["objective"],
  bossesLeft: number,
  wipedOut: boolean,
  timeUp: boolean,
): Victory | null {
  if (objective === "kill_boss" && bossesLeft === 0) return "bosses_dead";
  if (wipedOut) return "enemy_wiped_out";
  return objective === "survive_T" && timeUp ? "survived" : null;
}
