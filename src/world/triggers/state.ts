import type { Position3, Text } from "../../data/schemas/fields.ts";
import type { ActionOf, Trigger, TriggerAction } from "../../data/schemas/trigger.ts";
import { isThere } from "../../data/levels.ts";
import type { Setup } from "../state.ts";

/** Names one action of one trigger, by their indexes in `triggersOf` and in its `then`. */
export interface ActionRef {
  readonly trigger: number;
  readonly action: number;
}

export interface TriggerState {
  timesFired: number;
  lastFiredTick: number;
  /** Those who have set it off already and still fit its `when`. Each must stop fitting before he counts again. */
  spentIds: number[];
  /** Those whom it has brought, as far as they lived when it last brought any. */
  spawnedIds: number[];
}

/** An action of a trigger that has fired, until its `after_s` has passed. */
export interface PendingAction extends ActionRef {
  readonly dueTick: number;
  /** Which firing of the trigger it belongs to, from 0. */
  readonly nth: number;
  readonly subjectIds: readonly number[];
}

/** An area of the data, found in the level. Its `y` is that of the floor at its centre. */
export interface PlacedArea extends Position3 {
  readonly radiusM: number;
  readonly heightM: number;
  readonly outside: boolean;
  /** It follows the terrain. Otherwise it lies level, on a platform or a structure. */
  readonly onTerrain: boolean;
}

/** An area that hurts or slows. It is a warning from `markTick`, and acts from `startTick`. */
export interface Zone extends ActionRef, PlacedArea {
  readonly markTick: number;
  readonly startTick: number;
  /** Null for one that lasts to the end. */
  readonly endTick: number | null;
}

/** A `slow` or an `effect` on one fighter. */
export interface TimedStatus extends ActionRef {
  readonly fighterId: number;
  readonly endTick: number;
}

const lists = new WeakMap<Setup, readonly Trigger[]>();

/** The bundle's triggers, then the encounter's, then those of the region in its present stage. */
export function triggersOf(setup: Setup): readonly Trigger[] {
  let list = lists.get(setup);
  if (!list) {
    const { bundle, encounter, ruleset } = setup;
    const ofRegion =
      ruleset.kind === "region" ? ruleset.region.triggers.filter((each) => isThere(each, ruleset.stage)) : [];
    list = [...bundle.triggers, ...encounter.triggers, ...ofRegion];
    lists.set(setup, list);
  }
  return list;
}

export function newTriggerStates(setup: Setup): TriggerState[] {
  return triggersOf(setup).map(() => ({ timesFired: 0, lastFiredTick: 0, spentIds: [], spawnedIds: [] }));
}

export function actionAt(setup: Setup, { trigger, action }: ActionRef): TriggerAction | undefined {
  return triggersOf(setup)[trigger]?.then[action];
}

/** Undefined if the action is of another kind, as it may be in a replay whose content had to be repaired. */
export function actionOfKind<K extends TriggerAction["kind"]>(
  setup: Setup,
  ref: ActionRef,
  kind: K,
): ActionOf<K> | undefined {
  const action = actionAt(setup, ref);
  return action?.kind === kind ? (action as ActionOf<K>) : undefined;
}

export function isSameAction(a: ActionRef, b: ActionRef): boolean {
  return a.trigger === b.trigger && a.action === b.action;
}

/** The name of the bundle, encounter or region that the trigger is written in. */
export function ownerNameOf({ bundle, encounter }: Setup, { trigger }: ActionRef): Text {
  return trigger < bundle.triggers.length ? bundle.name : encounter.name;
}
