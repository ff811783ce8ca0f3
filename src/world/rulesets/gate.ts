import { floorHalfM } from "../../data/levels.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { LevelRecord } from "../../data/schemas/level.ts";
import { byDistance, livingOfRole } from "../fighters/fighters.ts";
import { distance } from "../vectors.ts";
import type { World } from "../world.ts";

const TOUCH_M = 0.1;
/** He must walk into the gate, not along the wall past it. */
const FACING_DOT = 0.7;

/** The middle of the gate, on the inner face of its wall. */
export function gateOf(level: LevelRecord): Point {
  return { x: 0, z: (level.gate === "north" ? -1 : 1) * floorHalfM(level) };
}

export function watchGate({ setup, state, events }: World): void {
  const gate = gateOf(setup.level);
  const [hero] = byDistance(livingOfRole(state, "hero"), gate);
  if (setup.mode.gate_to === undefined || !hero) return;
  const against =
    Math.abs(hero.x - gate.x) <= setup.level.gate_width_m / 2 &&
    Math.abs(hero.z - gate.z) <= hero.body.radius_m + TOUCH_M;
  if (against && state.gate === "touching") return;
  if (against && hero.faceZ * Math.sign(gate.z) > FACING_DOT) {
    state.gate = "touching";
    events.push({ type: "gate_touched" });
  } else {
    state.gate = distance(hero, gate) <= setup.tuning.gate_prompt_m ? "near" : "far";
  }
}
