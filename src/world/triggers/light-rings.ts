import { clamp, cos, sin, TAU } from "../../combat/exact-math.ts";
import type { BundleRule } from "../../data/schemas/variant.ts";
import { distance } from "../vectors.ts";
import { marginOf } from "../fighters/shapes.ts";
import type { LightRing } from "../state.ts";
import { toSeconds } from "../time.ts";
import type { World } from "../world.ts";

type Rule = Extract<BundleRule, { kind: "light_rings" }>;

const GROWS_S = 1;
/** The first ring starts beside the hero's end of the field, in sight, with the boss outside it. */
const FIRST_TURN = 0.08;

function ringsAt(rule: Rule, nowS: number): LightRing[] {
  const aloneS = rule.second_ring_s;
  // It gathers speed evenly while alone, which costs it half of that time.
  const travelledS = nowS < aloneS ? (nowS * nowS) / (2 * aloneS) : nowS - aloneS / 2;
  return Array.from({ length: nowS > aloneS ? rule.count : 1 }, (_, index) => {
    const angle = TAU * (FIRST_TURN + travelledS / rule.period_s + index / rule.count);
    const grown = index === 0 ? 1 : clamp((nowS - aloneS) / GROWS_S, 0, 1);
    return { x: rule.orbit_m * cos(angle), z: rule.orbit_m * sin(angle), radiusM: rule.radius_m * grown };
  });
}

/** Rings of light circle the field, and a role is shrouded while it stands in none. */
export function moveLightRings({ setup, state, events }: World, rule: Rule): void {
  if (state.lights.length === 0) events.push({ type: "lesson" });
  state.lights = ringsAt(rule, toSeconds(state.tick));
  for (const fighter of state.fighters) {
    if (fighter.role !== rule.role) continue;
    const lit = state.lights.some((ring) => distance(ring, fighter) <= ring.radiusM + marginOf(setup, fighter));
    fighter.shroud = lit ? 0 : rule.mitigate;
  }
}
