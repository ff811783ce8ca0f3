import type { World } from "../world.ts";
import { tendBraziers } from "./braziers.ts";
import { spreadCurse } from "./cursed-floor.ts";
import { moveLightRings } from "./light-rings.ts";

/** A bundle's `rules` are the mechanics that change at every step, which a trigger's separate moments cannot express. */
export function applyBundleRules(world: World): void {
  for (const rule of world.setup.bundle.rules) {
    switch (rule.kind) {
      case "braziers":
        tendBraziers(world, rule);
        break;
      case "cursed_floor":
        spreadCurse(world, rule);
        break;
      case "light_rings":
        moveLightRings(world, rule);
        break;
    }
  }
}
