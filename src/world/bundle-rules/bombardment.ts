import type { BundleRule } from "../../data/schemas/variant.ts";
import { heroOf } from "../fighters.ts";
import { movesOf, startMove } from "../moves.ts";
import { toSteps } from "../time.ts";
import type { World } from "../world.ts";

/** The members of a role take turns to shoot at where the hero stands. The first shot is slow, to teach the rule. */
export function bombard(world: World, rule: Extract<BundleRule, { kind: "bombardment" }>): void {
  const { state, events } = world;
  const since = state.tick - Math.max(1, toSteps(rule.first_s));
  const every = toSteps(rule.every_s);
  if (state.status !== "running" || since < 0 || since % every !== 0) return;
  const shot = since / every;
  const crew = state.fighters.filter((fighter) => fighter.role === rule.role && fighter.hp > 0 && !fighter.action);
  const shooter = crew[shot % crew.length];
  if (!shooter) return;
  shooter.targetId = heroOf(state).id;
  startMove(world, shooter, movesOf(shooter.card)[0], shot === 0 ? rule.first_slowdown : 1);
  if (shot === 0) events.push({ type: "lesson" });
}
