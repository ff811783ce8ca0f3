import type { Encounter } from "./schemas/encounter.ts";

export const BOSS_TAG = "boss";

/** Every card that the encounter itself can set against the player. */
export function cardIdsOf({ enemies, waves, endless }: Encounter): string[] {
  const named = [...enemies, ...waves.flatMap((wave) => wave.enemies), ...(endless?.pool ?? [])];
  return [...named.map(({ card }) => card), ...(endless?.bosses ?? [])];
}
