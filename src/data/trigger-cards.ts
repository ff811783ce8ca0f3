import type { Trigger } from "./schemas/trigger.ts";

/** The ids of the cards that these triggers can bring onto the field. */
export function cardIdsOfTriggers(triggers: readonly Trigger[]): string[] {
  return triggers.flatMap(({ then }) => then.flatMap((action) => (action.kind === "spawn" ? (action.card ?? []) : [])));
}
