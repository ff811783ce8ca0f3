import type { Model } from "../part.ts";
import { buildingParts } from "./buildings.ts";
import { monumentParts } from "./monuments.ts";
import { plantParts } from "./plants.ts";
import { stoneParts } from "./stonework.ts";
import { wareParts } from "./wares.ts";

/** One kit serves every theme: its `tint` faces take the colour that each piece is placed with. */
export function levelKit(): Model {
  return { parts: [...stoneParts(), ...plantParts(), ...buildingParts(), ...wareParts(), ...monumentParts()] };
}
