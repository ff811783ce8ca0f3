// What effects are drawn with: sprites that face the camera, decals that lie on the level, upright hoops and solid
// blocks, each in one draw call. Start here. `bursts.ts` plays short effects, and `feedback.ts` starts those of hits.
import type { Level } from "../../world/level/level.ts";
import type { Batch } from "../gpu/batch.ts";
import type { Uniforms } from "../gpu/shading.ts";
import type { Paints } from "../paints.ts";
import { Blocks } from "./blocks.ts";
import { Decals } from "./decals.ts";
import { Hoops } from "./hoops.ts";
import { Sprites } from "./sprites.ts";

/** All that an effect draws with. */
export interface Brushes {
  readonly sprites: Sprites;
  readonly decals: Decals;
  readonly hoops: Hoops;
  readonly blocks: Blocks;
  readonly paints: Paints;
}

export function createBrushes(uniforms: Uniforms, paints: Paints): Brushes {
  return {
    sprites: new Sprites(uniforms),
    decals: new Decals(uniforms),
    hoops: new Hoops(uniforms),
    blocks: new Blocks(uniforms),
    paints,
  };
}

/** Each has a mesh for the scene, and is flushed once a frame. */
export function batchesOf({ sprites, decals, hoops, blocks }: Brushes): Batch[] {
  return [sprites, decals, hoops, blocks];
}

/** Gives the brushes the level that this frame's marks lie on. */
export function drapeOn({ decals, hoops }: Brushes, level: Level): void {
  decals.level = hoops.level = level;
}
