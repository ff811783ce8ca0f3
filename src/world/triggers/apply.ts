import type { World } from "../world.ts";
import { bombard } from "./bombardment.ts";
import { tendBraziers } from "./braziers.ts";
import { spreadCurse } from "./cursed-floor.ts";
import { sendFlankers } from "./flank-waves.ts";
import { moveLightRings } from "./light-rings.ts";

export function applyBundleRules(world: World): void {
  for (const rule of world.setup.bundle.rules) {
    switch (rule.kind) {
      case "bombardment":
        bombard(world, rule);
        break;
      case "braziers":
        tendBraziers(world, rule);
        break;
      case "cursed_floor":
        spreadCurse(world, rule);
        break;
      case "flank_waves":
        sendFlankers(world, rule);
        break;
      case "light_rings":
        moveLightRings(world, rule);
        break;
    }
  }
}
