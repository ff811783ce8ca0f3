import { hypot } from "../combat/exact-math.ts";
import type { Point } from "../data/schemas/fields.ts";
import { changeCoins } from "./coins.ts";
import { byDistance, heroOf, opponentsOf } from "./fighters.ts";
import { direction, turnToward } from "./ground.ts";
import { isReady, movesOf, startMove } from "./moves.ts";
import { covers } from "./shapes.ts";
import type { Command, Fighter } from "./state.ts";
import { toSteps } from "./time.ts";
import type { World } from "./world.ts";

/** Running more directly away from an enemy than this lets go of it. */
const BACKING_OFF_DOT = -0.5;

function jumpIfWanted({ state, events }: World, hero: Fighter): void {
  if (state.tick > state.jumpWantedUntilTick || state.tick > hero.jumpsUntilTick) return;
  state.jumpWantedUntilTick = 0;
  hero.jumpsUntilTick = 0;
  hero.vy = hero.body.jump_mps;
  events.push({ type: "jump", fighter: hero });
}

function strikeIfWanted(world: World, hero: Fighter): void {
  const { setup, state } = world;
  const [strike] = movesOf(hero.card);
  if (state.tick > state.strikeWantedUntilTick || hero.action || !isReady(world, hero, strike)) return;
  state.strikeWantedUntilTick = 0;
  changeCoins(world, -(setup.mode.coins?.strike_cost ?? 0), hero);
  startMove(world, hero, strike);
}

/** The way to the nearest enemy that the blow under way already covers, so turning to it never turns a miss into a hit. */
function wayToVictim({ state }: World, hero: Fighter): Point | undefined {
  const shape = hero.action?.move.shape;
  if (!shape) return undefined;
  const placed = { shape, x: hero.x, z: hero.z, dirX: hero.faceX, dirZ: hero.faceZ };
  const victim = byDistance(opponentsOf(state, hero.side), hero).find((enemy) => covers(placed, enemy, 0));
  return victim && direction(hero, victim);
}

export function controlHero(world: World, command: Command): void {
  const { setup, state } = world;
  const hero = heroOf(state);
  if (hero.hp <= 0) return;
  const bufferEnd = state.tick + toSteps(setup.tuning.press_buffer_s);
  if (command.jump) state.jumpWantedUntilTick = bufferEnd;
  if (command.strike) state.strikeWantedUntilTick = bufferEnd;
  jumpIfWanted(world, hero);
  strikeIfWanted(world, hero);

  const tilt = hypot(command.moveX, command.moveZ);
  const speed = hero.body.speed_mps / Math.max(1, tilt);
  hero.vx = command.moveX * speed;
  hero.vz = command.moveZ * speed;

  const run = tilt > 0 ? { x: command.moveX / tilt, z: command.moveZ / tilt } : undefined;
  const toVictim = wayToVictim(world, hero);
  const recovering = hero.action !== null && state.tick >= hero.action.recoverTick;
  const backingOff = recovering && run && toVictim && run.x * toVictim.x + run.z * toVictim.z < BACKING_OFF_DOT;
  if (toVictim && !backingOff) turnToward(hero, toVictim, setup.tuning.strike_turn_dps);
  else if (run) turnToward(hero, run, hero.body.turn_dps);
}
