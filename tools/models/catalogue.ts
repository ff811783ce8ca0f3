import { camel, jackal } from "./animals.ts";
import { attire } from "./attire.ts";
import { bug, troll, trollChieftain } from "./beasts.ts";
import { arcanist, archArcanist, shaman } from "./casters.ts";
import { castleParts } from "./castle.ts";
import { boulder, catapult } from "./catapult.ts";
import { rockBeetle, scorpion, scorpionQueen } from "./crawlers.ts";
import { fixtureParts } from "./fixtures.ts";
import { captive, FOLK, keepBanner } from "./folk.ts";
import { keepParts } from "./keep.ts";
import { kern } from "./kern.ts";
import { levelKit } from "./level/kit.ts";
import { ashKing, duneGhoul, marid } from "./lords.ts";
import { fireThrower, golem, jailer, overseer, raider, raiderChief, slinger } from "./outlaws.ts";
import type { Model } from "./part.ts";
import { propParts } from "./props.ts";
import { ruinParts } from "./ruins.ts";
import { archer, guard, shieldBearer, swordsman } from "./soldiers.ts";
import { ashKnight, boneArcher, boneGuard, wailer, wraith } from "./undead.ts";
import { dummy, hero } from "./warriors.ts";

/** Each becomes `public/models/<name>.glb`. A fighter's name is its card's `body.model`. */
export const MODELS: Readonly<Record<string, () => Model>> = {
  castle: () => ({ parts: [...castleParts(), ...propParts()] }),
  ruins: () => ({ parts: [...ruinParts(), ...fixtureParts()] }),
  keep: () => ({ parts: keepParts() }),
  level: levelKit,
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
  attire,
  jackal,
  raider,
  raider_chief: raiderChief,
  slinger,
  scorpion,
  jailer,
  overseer,
  fire_thrower: fireThrower,
  rock_beetle: rockBeetle,
  golem,
  bone_guard: boneGuard,
  bone_archer: boneArcher,
  wraith,
  wailer,
  ash_knight: ashKnight,
  scorpion_queen: scorpionQueen,
  marid,
  ash_king: ashKing,
  dune_ghoul: duneGhoul,
  camel,
  captive,
  keep_banner: keepBanner,
  ...FOLK,
};
