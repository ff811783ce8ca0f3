// Triggers are rules written as data (src/data/schemas/trigger.ts): when → if → then. Start at `runTriggers`, which
// decides what fires; actions.ts carries the actions out, and state.ts has all that is kept between steps.
// A trigger is looked at once a step and no action fires another, so no chain of them can loop within a step.
import type { Trigger, TriggerCondition, TriggerEvent } from "../../data/schemas/trigger.ts";
import { repeats } from "../../data/trigger-repeats.ts";
import type { Fighter, WorldView } from "../state.ts";
import { toSteps } from "../time.ts";
import type { World } from "../world.ts";
import { runDueActions } from "./actions.ts";
import { holderOf, selectFighters } from "./selection.ts";
import { triggersOf, type TriggerState } from "./state.ts";
import { updateStatuses } from "./statuses.ts";
import { updateZones } from "./zones.ts";

type EventOf<K> = Extract<TriggerEvent, { kind: K }>;

function holds(world: WorldView, condition: TriggerCondition, subjects: readonly Fighter[]): boolean {
  switch (condition.kind) {
    case "flag":
      return world.state.flags.includes(condition.flag) === condition.set;
    case "structure":
      return (holderOf(world, condition.structure)?.hp ?? 0) > 0 === condition.standing;
    case "count": {
      const { length } = selectFighters(world, condition, subjects).filter(({ hp }) => hp > 0);
      return length >= condition.at_least && length <= (condition.at_most ?? Infinity);
    }
  }
}

/** A repeating timer is due on its beats alone. Another stays due, and so waits for its conditions. */
function isTimerDue({ state }: WorldView, { first_s, every_s }: EventOf<"timer">): boolean {
  const since = state.tick - state.startTick - Math.max(1, toSteps(first_s));
  return since >= 0 && (every_s === undefined || since % toSteps(every_s) === 0);
}

function thoseWhoFit(world: WorldView, when: Exclude<TriggerEvent, EventOf<"timer">>): Fighter[] {
  switch (when.kind) {
    case "enter":
      return selectFighters(world, when).filter(({ hp }) => hp > 0);
    case "health":
      return selectFighters(world, when).filter(({ hp, card }) => hp > 0 && hp < card.stats.hp_max * when.below_share);
    case "death":
      return selectFighters(world, when).filter(({ hp }) => hp === 0);
    case "structure_fell": {
      const holder = holderOf(world, when.structure);
      return holder?.hp === 0 ? [holder] : [];
    }
  }
}

function timesAllowed(trigger: Trigger): number {
  return repeats(trigger) ? (trigger.times ?? Infinity) : 1;
}

/** Those who set the trigger off in this step (none for a timer), or null if it does not fire. */
function poll(world: WorldView, trigger: Trigger, own: TriggerState): Fighter[] | null {
  const { when, again_after_s = 0 } = trigger;
  const rested = own.timesFired === 0 || world.state.tick >= own.lastFiredTick + toSteps(again_after_s);
  const mayFire = (subjects: readonly Fighter[]): boolean =>
    rested && trigger.if.every((condition) => holds(world, condition, subjects));
  if (when.kind === "timer") return isTimerDue(world, when) && mayFire([]) ? [] : null;
  const fitting = thoseWhoFit(world, when);
  const subjects = fitting.filter(({ id }) => !own.spentIds.includes(id));
  const fires = subjects.length > 0 && mayFire(subjects);
  // A death is one moment. The others last, so whoever still fits sets it off as soon as it may fire.
  const spent = fires || when.kind === "death" ? fitting : fitting.filter((each) => !subjects.includes(each));
  own.spentIds = spent.map(({ id }) => id);
  return fires ? subjects : null;
}

function fire(
  { setup, state, events }: World,
  index: number,
  trigger: Trigger,
  own: TriggerState,
  subjects: Fighter[],
): void {
  const nth = own.timesFired++;
  const subjectIds = subjects.map(({ id }) => id);
  own.lastFiredTick = state.tick;
  // A bundle's first hazard is its first rule, or else its first trigger.
  if (nth === 0 && trigger === setup.bundle.triggers[0] && setup.bundle.rules.length === 0)
    events.push({ type: "lesson" });
  trigger.then.forEach(({ after_s }, action) => {
    state.pendingActions.push({ trigger: index, action, dueTick: state.tick + toSteps(after_s), nth, subjectIds });
  });
}

export function runTriggers(world: World): void {
  const { setup, state } = world;
  const triggers = triggersOf(setup);
  if (triggers.length === 0) return;
  if (state.status === "running" && !state.offer && state.tick > state.startTick) {
    runDueActions(world);
    triggers.forEach((trigger, index) => {
      const own = state.triggers[index];
      const subjects = own && own.timesFired < timesAllowed(trigger) ? poll(world, trigger, own) : null;
      if (!own || !subjects) return;
      fire(world, index, trigger, own, subjects);
      runDueActions(world);
    });
  }
  updateStatuses(world);
  updateZones(world);
}
