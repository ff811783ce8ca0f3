// The bot, which is auto mode and the balance runs alike. Start at `commandAgainst`.
import type { Point } from "../../../data/schemas/fields.ts";
import { chooseEnemy, chooseSkill, chooseUpgrade, waitsForCore } from "./choices.ts";
import { isWaveClose, marksOn, seenAttacks, stepsToImpact, wayOut, waysLike } from "./danger.ts";
import { isGuarded, isInCover, wantedWay, wayBehind } from "./footwork.ts";
import { IDLE } from "../../command.ts";
import { heroOf, opponentsOf } from "../../fighters/fighters.ts";
import { along, direction, distance, dot, facingOf } from "../../vectors.ts";
import { dodgeOf } from "../../fighters/kit.ts";
import type { Command, Fighter, WorldView } from "../../state.ts";
import { toSeconds } from "../../time.ts";

/** A dodge this shortly before a blow is still safe when it lands. */
const DODGE_LEAD_STEPS = 10;

/** Plays the hero with a player's commands, from what a player could see. It keeps no memory of its own. */
export function botCommand(world: WorldView): Command {
  const hero = heroOf(world);
  return commandAgainst(world, hero, opponentsOf(world.state, hero.side));
}

/** The bot's play against these enemies alone. With none it runs by `heading`, and keeps out of harm's way. */
export function commandAgainst(world: WorldView, hero: Fighter, enemies: readonly Fighter[], heading?: Point): Command {
  const { state } = world;
  const enemy = chooseEnemy(world, hero, enemies);
  // Stepping aside would mean letting go of the ladder, so a climber climbs on whatever comes.
  const seen = hero.climbing ? [] : seenAttacks(world, hero);
  const jump = seen.some((attack) => isWaveClose(attack, hero, state.tick));
  const wanted = enemy ? wantedWay(world, hero, enemy) : heading;
  const toEnemy = direction(hero, enemy ?? hero);
  const idle = { ...IDLE, jump, choice: chooseUpgrade(world, hero) };

  const marks = marksOn(seen, hero);
  if (marks.length > 0) {
    const out = wayOut(world, hero, wanted ?? toEnemy, (at) => marksOn(seen, at).length === 0);
    const steps = Math.min(...marks.map((mark) => stepsToImpact(mark, hero, state.tick)));
    const late = !out || out.metres - 0.5 > hero.body.speed_mps * toSeconds(steps);
    const dodge = late && steps < DODGE_LEAD_STEPS && dodgeOf(world, hero)?.waitS === 0;
    return { ...idle, moveX: out?.x ?? 0, moveZ: out?.z ?? 0, dodge };
  }
  const isSafe = (way: Point): boolean => marksOn(seen, along(hero, way, 0.3)).length === 0;
  if (!enemy) {
    const ways = !heading ? [] : isSafe(heading) ? [heading] : waysLike(heading);
    const way = heading && ways.find((each) => dot(each, heading) > 0 && isSafe(each));
    return { ...idle, moveX: way?.x ?? 0, moveZ: way?.z ?? 0 };
  }

  const holding = waitsForCore(world, hero, enemy);
  // A strike in the air would bring him down on the wave that he is jumping.
  const free = !hero.action && hero.grounded && !hero.climbing && !jump;
  const skill =
    free && seen.every(({ shape }) => shape.kind !== "ring") ? chooseSkill(world, hero, enemy, enemies, holding) : null;
  if (skill !== null) return { ...idle, moveX: toEnemy.x, moveZ: toEnemy.z, skill };

  const way = wanted && isSafe(wanted) ? wanted : undefined;
  const inReach = distance(hero, enemy) <= hero.card.stats.range_m && !isInCover(world, hero, enemy);
  const facing = dot(toEnemy, facingOf(hero)) > 0.4;
  const flanking = way !== undefined && isGuarded(world, hero, enemy) && wayBehind(world, hero, enemy) !== undefined;
  const strike = free && inReach && !holding && !flanking && (facing || hero.card.kit !== undefined);
  const run = strike && !facing ? toEnemy : way;
  return { ...idle, moveX: run?.x ?? 0, moveZ: run?.z ?? 0, strike };
}
