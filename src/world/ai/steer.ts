// How everyone but the heroes decides what to do. Start here; awareness.ts picks targets, and bot/ plays a hero.
import { randomIndex } from "../../combat/random.ts";
import type { Move } from "../../data/schemas/move.ts";
import { isEngaged } from "../fighters/fighters.ts";
import { isReady, startMove, summonRoom, targetOf } from "../fighters/moves.ts";
import { movesOf } from "../fighters/plain-attack.ts";
import { canGetAt, canStrike, hasClearShot } from "../fighters/reach.ts";
import type { Fighter } from "../state.ts";
import { direction, distance, dot, facingOf, turnToward } from "../vectors.ts";
import type { World } from "../world.ts";
import { thoseWaiting } from "./turns.ts";
import { backAway, circle, face, walkTo } from "./walking.ts";

const AT_PLACE_M = 0.6;
const PATROL_SPEED = 0.45;
/** One with a guard or a weak back must turn to its target before any blow but a circle: that is the time to be behind it. */
const SQUARED_UP_DOT = 0.5;

function suits(world: World, fighter: Fighter, target: Fighter, move: Move): boolean {
  const awayM = distance(fighter, target);
  const { use_m, for_allies_below_hp: hurt, summon, shape } = move;
  if (awayM < use_m.min || awayM > use_m.max || !isReady(world, fighter, move)) return false;
  if (summon && summonRoom(world, fighter, summon) <= 0) return false;
  if (!canGetAt(world, fighter, target, shape)) return false;
  const needsHealing = ({ side, hp, card }: Fighter): boolean =>
    side === fighter.side && hp > 0 && hp <= card.stats.hp_max * (hurt ?? 0);
  return hurt === undefined || world.state.fighters.some(needsHealing);
}

function chooseMove(world: World, fighter: Fighter, target: Fighter): Move | undefined {
  const { card } = fighter;
  if (world.state.tick < fighter.restsUntilTick) return undefined;
  const flanked = (card.guard ?? card.back) && dot(facingOf(fighter), direction(fighter, target)) < SQUARED_UP_DOT;
  const allowed = card.phases[fighter.phase]?.moves;
  const usable = movesOf(card).filter(
    (move) =>
      (allowed?.includes(move.id) ?? true) &&
      (!flanked || move.shape?.kind === "circle") &&
      suits(world, fighter, target, move),
  );
  const urgent = usable.find((move) => move.for_allies_below_hp !== undefined);
  return urgent ?? (usable.length > 1 ? usable[randomIndex(world.state, usable.length)] : usable[0]);
}

function fight(world: World, fighter: Fighter, target: Fighter, waiting: boolean): void {
  const { ai, stats } = fighter.card;
  const awayM = distance(fighter, target);
  const orders = fighter.emergencies.filter(({ active }) => active).map(({ rule }) => rule.action);
  const kites = orders.some((order) => order.enable_kite);
  const keepM = orders.some((order) => order.retreat)
    ? world.setup.tuning.retreat_m
    : kites
      ? Math.max(ai.keep_m, stats.range_m / 2)
      : ai.keep_m;
  const fleeing = orders.some((order) => order.retreat) && !kites && awayM < keepM;
  const move =
    fighter.owedMove ?? (waiting || fleeing || fighter.climbing ? undefined : chooseMove(world, fighter, target));
  if (move) {
    fighter.owedMove = null;
    startMove(world, fighter, move);
  } else if (fighter.climbing) walkTo(world, fighter, target);
  else if (waiting && ai.keep_m === 0) circle(world, fighter, target);
  else if (awayM < keepM && hasClearShot(world, fighter, target)) backAway(world, fighter, target);
  else if (awayM > stats.range_m || !(ai.keep_m > 0 ? hasClearShot : canStrike)(world, fighter, target))
    walkTo(world, fighter, target);
  else face(fighter, target);
}

/** Walks its round, or goes back to its post and takes it up again. */
function keepPost(world: World, fighter: Fighter): void {
  const { patrol: round, patrolIndex: roundIndex, aiState } = fighter;
  const place = round[roundIndex];
  if (!place || aiState === "idle" || aiState === "chase") return;
  const onItsFloor = Math.abs((place.y ?? fighter.y) - fighter.y) < fighter.body.height_m;
  if (distance(fighter, place) > AT_PLACE_M + fighter.body.radius_m || !onItsFloor) {
    walkTo(world, fighter, place, aiState === "home" ? 1 : PATROL_SPEED);
    return;
  }
  fighter.patrolIndex = (roundIndex + 1) % round.length;
  fighter.aiState = round.length > 1 ? "patrol" : "idle";
}

/** Everyone but the hero, on either side. Neutrals are fired by their bundle's rule. */
export function steerFighters(world: World): void {
  const { state } = world;
  const waiting = thoseWaiting(world);
  for (const fighter of state.fighters) {
    fighter.vx = 0;
    fighter.vz = 0;
    if (fighter.role === "hero" || state.tick < fighter.staggeredUntilTick) continue;
    const { action } = fighter;
    const target = targetOf(world, fighter);
    if (action) turnToward(fighter, { x: action.aimX, z: action.aimZ }, fighter.body.turn_dps);
    else if (!isEngaged(fighter)) continue;
    else if (target) fight(world, fighter, target, waiting.has(fighter));
    else keepPost(world, fighter);
  }
}
