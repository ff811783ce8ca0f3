import { isHolder, valueAt } from "../lookup.ts";
import { upgradeBundleV1 } from "./rules-v1.ts";

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return isHolder(value) ? value : {};
}

function obstaclesOf(holder: unknown): unknown[] {
  const obstacles = valueAt(holder, ["obstacles"]);
  return Array.isArray(obstacles) ? obstacles : [];
}

function without(value: unknown, ...keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fieldsOf(value)).filter(([key]) => !keys.includes(key)));
}

/**
 * The setup that a version 1 replay recorded, in today's shape but not yet checked. Its level is the arena that the
 * fight was played in, with the bundle's obstacles among the props. A setup without an arena is returned as it is.
 */
export function upgradeSetupV1(setup: Readonly<Record<string, unknown>>): Readonly<Record<string, unknown>> {
  const { arena, bundle, encounter } = setup;
  if (arena === undefined) return setup;
  return {
    ...without(setup, "arena", "obstacles"),
    level: { ...without(arena, "obstacles"), props: [...obstaclesOf(arena), ...obstaclesOf(bundle)] },
    encounter: { ...without(encounter, "arena"), level: valueAt(arena, ["id"]) },
    bundle: upgradeBundleV1(bundle),
  };
}
