import type { Paints } from "../paints.ts";
import type { Decals } from "./decals.ts";
import type { Hoops } from "./hoops.ts";
import type { Sprites } from "./sprites.ts";

/** All that an effect draws with. */
export interface Brushes {
  readonly sprites: Sprites;
  readonly decals: Decals;
  readonly hoops: Hoops;
  readonly paints: Paints;
}
