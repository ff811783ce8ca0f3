import { floorHalfM } from "../../data/levels.ts";
import { need } from "../../data/lookup.ts";
import type { LevelRecord } from "../../data/schemas/level.ts";
import type { Bundle, BundleRule } from "../../data/schemas/variant.ts";
import { livingOfRole } from "../fighters/fighters.ts";
import { spawnFighter } from "../fighters/spawning.ts";
import type { Breach } from "../state.ts";
import type { World } from "../world.ts";
import { beatOf } from "./beat.ts";

export function breachesOf(bundle: Bundle, level: LevelRecord): Breach[] {
  const half = floorHalfM(level);
  const written = bundle.rules.flatMap((rule) => (rule.kind === "flank_waves" ? rule.breaches : []));
  return written.map(({ wall, along }) => {
    const out = wall === "north" || wall === "west" ? -half : half;
    return wall === "north" || wall === "south" ? { wall, x: along * half, z: out } : { wall, x: out, z: along * half };
  });
}

/** A role's reserves come through each breach in turn. The first comes alone. */
export function sendFlankers(world: World, rule: Extract<BundleRule, { kind: "flank_waves" }>): void {
  const { setup, state } = world;
  const beat = beatOf(world, rule);
  const at = beat === null ? undefined : setup.breaches[beat % setup.breaches.length];
  if (beat === null || !at) return;
  const reserves = setup.bundle.roster.filter((member) => member.role === rule.role && !member.at);
  const count = Math.min(beat === 0 ? 1 : rule.count, rule.max_alive - livingOfRole(state, rule.role).length);
  for (let nth = 0; nth < count; nth++) {
    const member = reserves[(beat + nth) % reserves.length];
    if (member) spawnFighter(world, need(setup.cards, member.card), { at, side: member.side, role: member.role }, nth);
  }
}
