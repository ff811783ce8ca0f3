import type { World } from "../world.ts";
import { bombard } from "./bombardment.ts";
import { moveLightRings } from "./light-rings.ts";

export function applyBundleRules(world: World): void {
  for (const rule of world.setup.bundle.rules) {
    switch (rule.kind) {
      case "bombardment":
        bombard(world, rule);
        break;
      case "light_rings":
        moveLightRings(world, rule);
        break;
    }
  }
}
