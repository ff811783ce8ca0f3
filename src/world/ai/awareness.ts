import { isActiveIn } from "../../combat/emergency.ts";
import { isTaunting, pickTarget, ruleInForce } from "../../combat/targeting.ts";
import { fighterById, isEngaged, opponentsOf } from "../fighters/fighters.ts";
import { canSee, hasClearShot } from "../fighters/reach.ts";
import { structureBefore } from "../fighters/structures.ts";
import type { Fighter, Side } from "../state.ts";
import { toSteps } from "../time.ts";
import { distance, distance3 } from "../vectors.ts";
import type { World } from "../world.ts";

/** Each thinks again at this interval, at a step of its own, and at once when it has no target. */
const THINK_STEPS = 8;

export function thinksNow({ state }: World, fighter: Fighter): boolean {
  return (state.tick + fighter.id) % THINK_STEPS === 0;
}

function alarm(world: World, fighter: Fighter): void {
  fighter.aiState = "chase";
  world.events.push({ type: "noticed", fighter });
}

function isProvoked({ setup, state }: World, fighter: Fighter, opponents: readonly Fighter[]): boolean {
  const sore = fighter.lastHurtTick !== null && state.tick < fighter.lastHurtTick + toSteps(setup.tuning.grudge_s);
  return sore || opponents.some(isTaunting);
}

/** For one with a post: notice an opponent and call the others, or give up on those who have drawn it too far. */
function keepWatch(world: World, fighter: Fighter, opponents: readonly Fighter[]): void {
  const [post] = fighter.patrol;
  if (!post) return;
  const { notice_m, leash_m } = fighter.card.ai;
  const provoked = isProvoked(world, fighter, opponents);
  const intruders = opponents.filter((opponent) => distance(post, opponent) <= leash_m);
  if (fighter.aiState === "chase") {
    if (provoked || intruders.length > 0) return;
    fighter.aiState = "home";
    fighter.patrolIndex = 0;
    return;
  }
  const isNoticed = (opponent: Fighter): boolean =>
    distance(fighter, opponent) <= notice_m && canSee(world, fighter, opponent);
  if (!provoked && !intruders.some(isNoticed)) return;
  alarm(world, fighter);
  for (const other of world.neighbours.near(fighter, world.setup.tuning.call_m)) {
    const called =
      other.side === fighter.side && other.aiState !== "chase" && distance(other, fighter) <= world.setup.tuning.call_m;
    if (called && isEngaged(other)) alarm(world, other);
  }
}

/** The structure that must fall before a fighter who can walk gets at its target. */
function obstacleBefore(world: World, fighter: Fighter, target: Fighter): Fighter | undefined {
  const { role, body, card } = fighter;
  if (world.setup.level.structures.length === 0 || role === "hero" || body.speed_mps === 0) return undefined;
  return card.ai.keep_m > 0 && hasClearShot(world, fighter, target)
    ? undefined
    : structureBefore(world, fighter, target);
}

function updateEmergencies({ state }: World, fighter: Fighter, enemyCount: number): void {
  for (const emergency of fighter.emergencies) {
    emergency.active = isActiveIn(emergency, {
      hpShare: fighter.hp / fighter.card.stats.hp_max,
      enemyCount,
      nowS: state.clockS,
    });
  }
}

/** Who notices, who gives up, and whom each attacks: by the simulator's resolver, with real distances. */
export function pickTargets(world: World): void {
  const { state } = world;
  const bySide: Partial<Record<Side, Fighter[]>> = {};
  for (const fighter of state.fighters) {
    if (!isEngaged(fighter) || fighter.role === "ward" || fighter.sway) continue;
    const opponents = state.status === "running" ? (bySide[fighter.side] ??= opponentsOf(state, fighter.side)) : [];
    updateEmergencies(world, fighter, opponents.length);
    const held = fighterById(state, fighter.targetId);
    const wanting = fighter.aiState === "chase" && (!held || held.hp <= 0);
    if (!wanting && !thinksNow(world, fighter) && fighter.lastHurtTick !== state.tick - 1) continue;
    keepWatch(world, fighter, opponents);
    const seen = fighter.aiState !== "chase" ? [] : fighter.needsLight ? opponents.filter(({ lit }) => lit) : opponents;
    const rule = ruleInForce(fighter.card, fighter.emergencies);
    const target = pickTarget(rule, seen, (opponent) => distance3(fighter, opponent));
    fighter.targetId = target ? (obstacleBefore(world, fighter, target) ?? target).id : null;
  }
}
