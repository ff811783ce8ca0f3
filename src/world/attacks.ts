import { makesAreaAttack } from "../combat/effects.ts";
import { byDistance, fighterById, opponentsOf } from "./fighters.ts";
import { hitFighter } from "./hits.ts";
import { factorOf } from "./moves.ts";
import { marginOf, reaches } from "./shapes.ts";
import type { Attack, Fighter } from "./state.ts";
import type { World } from "./world.ts";

function strike(world: World, attack: Attack, maker: Fighter): void {
  const { setup, state } = world;
  const reached = opponentsOf(state, attack.side).filter(
    (fighter) =>
      state.tick >= fighter.safeUntilTick &&
      !attack.victimIds.includes(fighter.id) &&
      reaches(attack, fighter, marginOf(setup, fighter), state.tick),
  );
  const area = state.effects.some((effect) => effect.casterId === maker.id && makesAreaAttack(effect));
  // An area attack is shared out once, among all whom it reaches when it first lands.
  const room = area
    ? attack.victimIds.length > 0
      ? 0
      : Infinity
    : (attack.move.max_targets ?? Infinity) - attack.victimIds.length;
  const victims = byDistance(reached, attack).slice(0, Math.max(0, room));
  for (const victim of victims) {
    attack.victimIds.push(victim.id);
    hitFighter(world, attack, maker, victim, factorOf(attack.move, maker) / (area ? victims.length : 1));
  }
}

/** The hero's blow has no mark to stay true to, so it goes where he does. */
function follow(attack: Attack, hero: Fighter): void {
  attack.x = hero.x;
  attack.z = hero.z;
  attack.dirX = hero.faceX;
  attack.dirZ = hero.faceZ;
}

export function resolveAttacks(world: World): void {
  const { state, events } = world;
  for (const attack of state.attacks) {
    const maker = fighterById(state, attack.sourceId);
    if (!maker || maker.hp <= 0) continue;
    if (maker.role === "hero" && attack.shape.kind !== "projectile") follow(attack, maker);
    if (state.tick === attack.strikeTick) events.push({ type: "impact", attack });
    if (state.tick >= attack.strikeTick && state.status === "running") strike(world, attack, maker);
  }
  state.attacks = state.attacks.filter(
    (attack) => state.tick + 1 < attack.endTick && (fighterById(state, attack.sourceId)?.hp ?? 0) > 0,
  );
}
