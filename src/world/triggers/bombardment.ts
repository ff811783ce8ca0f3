import type { BundleRule } from "../../data/schemas/variant.ts";
import { livingOfRole } from "../fighters/fighters.ts";
import { startMove } from "../fighters/moves.ts";
import { movesOf } from "../fighters/plain-attack.ts";
import type { World } from "../world.ts";
import { beatOf } from "./beat.ts";

/** The members of a role take turns to shoot at where a hero stands. The first shot is slow, to teach the rule. */
export function bombard(world: World, rule: Extract<BundleRule, { kind: "bombardment" }>): void {
  const shot = beatOf(world, rule);
  if (shot === null) return;
  const crew = livingOfRole(world.state, rule.role).filter((fighter) => !fighter.action);
  const shooter = crew[shot % crew.length];
  const heroes = livingOfRole(world.state, "hero");
  const hero = heroes[shot % heroes.length];
  if (!shooter || !hero) return;
  shooter.targetId = hero.id;
  startMove(world, shooter, movesOf(shooter.card)[0], shot === 0 ? rule.first_slowdown : 1);
}
