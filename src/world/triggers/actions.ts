import type { ActionOf, TriggerAction } from "../../data/schemas/trigger.ts";
import { fighterById, isEngaged, livingOfRole } from "../fighters/fighters.ts";
import { healFighter } from "../fighters/healing.ts";
import { dealDamage, fall, knockBack } from "../fighters/hits.ts";
import { startMove } from "../fighters/moves.ts";
import { movesOf } from "../fighters/plain-attack.ts";
import type { Fighter } from "../state.ts";
import { direction, distance } from "../vectors.ts";
import type { World } from "../world.ts";
import { placesOf } from "./areas.ts";
import { holderOf, selectFighters } from "./selection.ts";
import { spawnByAction } from "./spawns.ts";
import { actionAt, ownerNameOf, type ActionRef, type PendingAction } from "./state.ts";
import { giveStatus } from "./statuses.ts";
import { openZones } from "./zones.ts";

function hurt(world: World, ref: ActionRef, victim: Fighter, action: ActionOf<"damage" | "structure">): void {
  const name = ("name" in action ? action.name : undefined) ?? ownerNameOf(world.setup, ref);
  const hitId = `trigger ${world.state.nextId++}`;
  dealDamage(world, victim, "trigger", hitId, name, victim.card.stats.hp_max * action.hp_share);
}

function victimsOf(
  world: World,
  action: ActionOf<"damage" | "slow" | "effect" | "push" | "pull">,
  subjects: readonly Fighter[],
): Fighter[] {
  return selectFighters(world, action, subjects).filter(isEngaged);
}

/** A pull stops at its centre. */
function pushOrPull(world: World, action: ActionOf<"push" | "pull">, subjects: readonly Fighter[]): void {
  const centres = placesOf(world, action, subjects);
  for (const victim of victimsOf(world, action, subjects)) {
    const [centre] = centres.toSorted((a, b) => distance(a, victim) - distance(b, victim));
    if (!centre || distance(centre, victim) === 0) continue;
    if (action.kind === "push") knockBack(world, victim, direction(centre, victim), action.distance_m);
    else knockBack(world, victim, direction(victim, centre), Math.min(action.distance_m, distance(centre, victim)));
  }
}

/** The members of the role take turns, and so do the heroes. One who set the trigger off is aimed at first. */
function attack(world: World, nth: number, action: ActionOf<"attack">, subjects: readonly Fighter[]): void {
  const crew = livingOfRole(world.state, action.role).filter((fighter) => !fighter.action);
  const heroes = livingOfRole(world.state, "hero");
  const attacker = crew[nth % crew.length];
  const hero = heroes.find((each) => subjects.includes(each)) ?? heroes[nth % heroes.length];
  if (!attacker || !hero) return;
  attacker.targetId = hero.id;
  startMove(world, attacker, movesOf(attacker.card)[0], nth === 0 ? action.first_slowdown : 1);
}

/** A region is wide, so there a line that heroes set off is for them alone. */
function say({ state, events }: World, { trigger, action }: ActionRef, subjects: readonly Fighter[]): void {
  const listeners = state.region ? subjects.filter(({ role }) => role === "hero").map(({ id }) => id) : [];
  for (const heroId of listeners.length > 0 ? listeners : [null]) events.push({ type: "say", trigger, action, heroId });
}

function changeStructure(world: World, ref: ActionRef, action: ActionOf<"structure">): void {
  const holder = holderOf(world, action.structure);
  if (!holder || holder.hp === 0) return;
  if (action.change === "repair") healFighter(holder, holder.card.stats.hp_max * action.hp_share);
  else if (action.change === "damage") hurt(world, ref, holder, action);
  else {
    holder.hp = 0;
    fall(world, holder);
  }
}

function run(world: World, pending: PendingAction, action: TriggerAction): void {
  const { state } = world;
  const subjects = pending.subjectIds.flatMap((id) => fighterById(state, id) ?? []);
  switch (action.kind) {
    case "zone":
      openZones(world, pending, action, subjects);
      break;
    case "damage":
      for (const victim of victimsOf(world, action, subjects)) hurt(world, pending, victim, action);
      break;
    case "slow":
    case "effect":
      for (const victim of victimsOf(world, action, subjects)) giveStatus(world, pending, victim, action.for_s);
      break;
    case "push":
    case "pull":
      pushOrPull(world, action, subjects);
      break;
    case "spawn":
      spawnByAction(world, pending, action, subjects);
      break;
    case "attack":
      attack(world, pending.nth, action, subjects);
      break;
    case "say":
      say(world, pending, subjects);
      break;
    case "flag":
      state.flags = [...state.flags.filter((flag) => flag !== action.flag), ...(action.set ? [action.flag] : [])];
      break;
    case "structure":
      changeStructure(world, pending, action);
      break;
  }
}

/** In the order in which their triggers fired. */
export function runDueActions(world: World): void {
  const { setup, state } = world;
  const due = state.pendingActions.filter(({ dueTick }) => dueTick <= state.tick);
  if (due.length === 0) return;
  state.pendingActions = state.pendingActions.filter(({ dueTick }) => dueTick > state.tick);
  for (const pending of due) {
    const action = actionAt(setup, pending);
    if (action) run(world, pending, action);
  }
}
