// Turns a player's command into what his hero does. Start here.
import { hypot } from "../../../combat/exact-math.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import { dot, turnToward } from "../../vectors.ts";
import type { Command, Fighter } from "../../state.ts";
import { toSteps } from "../../time.ts";
import { upgradeFactor } from "../upgrades.ts";
import type { World } from "../../world.ts";
import { wayToVictim } from "./aim.ts";
import { actOnBufferedInput, bufferInput } from "./buffered-input.ts";

/** Running more directly away from an enemy than this lets go of it. */
const BACKING_OFF_DOT = -0.5;

function jumpIfWanted({ setup, state, events }: World, hero: Fighter, pressed: boolean): void {
  if (pressed) hero.jumpWantedUntilTick = state.tick + toSteps(setup.tuning.press_buffer_s);
  if (state.tick > hero.jumpWantedUntilTick || state.tick > hero.jumpsUntilTick || state.tick < hero.staggeredUntilTick)
    return;
  hero.jumpWantedUntilTick = 0;
  hero.jumpsUntilTick = 0;
  hero.vy = hero.body.jump_mps;
  events.push({ type: "jump", fighter: hero });
}

function turn(world: World, hero: Fighter, run: Point | undefined): void {
  const { action } = hero;
  const recovering = action !== null && world.state.tick >= action.recoverTick;
  const aimed = action !== null && (action.move.dash_m > 0 || action.move.shape?.kind === "bolt");
  if (aimed && !recovering) return;
  const toVictim = wayToVictim(world, hero);
  const backingOff = recovering && run && toVictim && dot(run, toVictim) < BACKING_OFF_DOT;
  if (toVictim && !backingOff) turnToward(hero, toVictim, world.setup.tuning.strike_turn_dps);
  else if (run) turnToward(hero, run, hero.body.turn_dps);
}

export function controlHero(world: World, hero: Fighter, command: Command): void {
  const tilt = hypot(command.moveX, command.moveZ);
  const run = tilt > 0 ? { x: command.moveX / tilt, z: command.moveZ / tilt } : undefined;
  jumpIfWanted(world, hero, command.jump);
  bufferInput(world, hero, command);
  actOnBufferedInput(world, hero, run);
  if (world.state.tick < hero.staggeredUntilTick) return;

  const legs = hero.body.speed_mps * (hero.action?.move.mobility ?? 1) * upgradeFactor(world, hero, "speed_factor");
  const speed = legs / Math.max(1, tilt);
  hero.vx = command.moveX * speed;
  hero.vz = command.moveZ * speed;
  turn(world, hero, run);
}
