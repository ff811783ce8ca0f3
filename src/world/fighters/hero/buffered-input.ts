import type { Point } from "../../../data/schemas/fields.ts";
import type { Move } from "../../../data/schemas/move.ts";
import { levelOf } from "../../level/level.ts";
import { surfaceAt } from "../../level/surface.ts";
import { changeCoins } from "../../rulesets/coins.ts";
import type { BufferedInput, Command, Fighter, WorldView } from "../../state.ts";
import { toSteps } from "../../time.ts";
import type { World } from "../../world.ts";
import { heroOf } from "../fighters.ts";
import { moveById, readinessOf } from "../kit.ts";
import { isReady, startMove } from "../moves.ts";
import { movesOf } from "../plain-attack.ts";
import { aimFor } from "./aim.ts";

/** Above this, the feet are far enough off the ground for a strike to be a jumping one. */
const AIRBORNE_M = 0.3;

function moveFor(world: World, hero: Fighter, action: BufferedInput["action"]): Move | undefined {
  const { state } = world;
  const { card } = hero;
  if (typeof action === "number") return hero.skills[action];
  if (action === "dodge") return moveById(card, card.kit?.dodge);
  if (!card.kit) return movesOf(card)[0];
  if (!hero.grounded && hero.y > surfaceAt(levelOf(world), hero.x, hero.z, hero.y) + AIRBORNE_M)
    return moveById(card, card.kit.jump_strike);
  return moveById(card, card.kit.chain[state.tick <= hero.chain.untilTick ? hero.chain.next : 0]);
}

/** Keeps a press for a moment. One that could not be acted on by then is refused at once, so that the player knows. */
export function bufferInput(world: World, hero: Fighter, command: Command): void {
  const { setup, state, events } = world;
  const bufferS = setup.tuning.press_buffer_s;
  const untilTick = state.tick + toSteps(bufferS);
  if (hero.bufferedInput && state.tick > hero.bufferedInput.untilTick) hero.bufferedInput = null;
  // Mashing the strike must not push out a dodge or a skill that is waiting.
  if (command.strike && (hero.bufferedInput?.action ?? "strike") === "strike")
    hero.bufferedInput = { action: "strike", untilTick };
  const action = command.dodge ? "dodge" : command.skill;
  const move = action === null ? undefined : moveFor(world, hero, action);
  if (action === null || !move) return;
  const { waitS, affordable } = readinessOf(world, move, hero);
  if (waitS > bufferS || !affordable)
    events.push({ type: "refused", action, reason: waitS > bufferS ? "cooldown" : "mana" });
  // A blow that is still winding up goes out first, and the press outlasts it.
  else hero.bufferedInput = { action, untilTick: Math.max(untilTick, hero.action?.recoverTick ?? 0) };
}

/** A dodge breaks off anything but a dash. A skill cuts a recovery short. A strike waits for the end. */
function isFreeFor(hero: Fighter, action: BufferedInput["action"], tick: number): boolean {
  if (tick < hero.staggeredUntilTick) return false;
  if (!hero.action) return true;
  const recovering = tick >= hero.action.recoverTick;
  return action === "dodge" ? recovering || hero.action.move.dash_m === 0 : action !== "strike" && recovering;
}

/** Whether the hero's move, if he is making one, is over by the next step. */
export function isFreeNextStep(world: WorldView): boolean {
  const { action } = heroOf(world);
  return !action || action.endTick <= world.state.tick + 1;
}

export function actOnBufferedInput(world: World, hero: Fighter, run: Point | undefined): void {
  const { setup, state } = world;
  const { bufferedInput } = hero;
  if (!bufferedInput || !isFreeFor(hero, bufferedInput.action, state.tick)) return;
  const move = moveFor(world, hero, bufferedInput.action);
  if (!move || !isReady(world, hero, move)) return;
  hero.bufferedInput = null;
  if (bufferedInput.action === "strike") changeCoins(world, -(setup.mode.coins?.strike_cost ?? 0), hero);
  const { kit } = hero.card;
  if (kit) ({ x: hero.faceX, z: hero.faceZ } = aimFor(world, hero, move, run));
  startMove(world, hero, move);
  if (!kit || !hero.action) return;
  const link = kit.chain.indexOf(move.id);
  hero.chain = { next: (link + 1) % kit.chain.length, untilTick: hero.action.endTick + toSteps(kit.chain_window_s) };
}
