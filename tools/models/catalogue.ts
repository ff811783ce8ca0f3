import { bug, troll, trollChieftain } from "./beasts.ts";
import { arcanist, archArcanist, shaman } from "./casters.ts";
import { castleParts } from "./castle.ts";
import { boulder, catapult } from "./catapult.ts";
import { fixtureParts } from "./fixtures.ts";
import { keepParts } from "./keep.ts";
import { kern } from "./kern.ts";
import type { Model } from "./part.ts";
import { propParts } from "./props.ts";
import { ruinParts } from "./ruins.ts";
import { archer, guard, shieldBearer, swordsman } from "./soldiers.ts";
import { dummy, hero } from "./warriors.ts";

/** Each becomes `public/models/<name>.glb`. A fighter's name is its card's `body.model`. */
export const MODELS: Readonly<Record<string, () => Model>> = {
  castle: () => ({ parts: [...castleParts(), ...propParts()] }),
  ruins: () => ({ parts: [...ruinParts(), ...fixtureParts()] }),
  keep: () => ({ parts: keepParts() }),
  boulder,
  hero,
  dummy,
  kern,
  catapult,
  swordsman,
  shield_bearer: shieldBearer,
  archer,
  guard,
  shaman,
  arcanist,
  bug,
  troll,
  troll_chieftain: trollChieftain,
  arch_arcanist: archArcanist,
};
