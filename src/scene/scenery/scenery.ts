// The scenery is all of a level that does not fight. A theme lays it out as a `Plan` of kit pieces (plan.ts), which are
// baked into a few meshes (bake.ts). Start here. castle/ and outdoors/ are the themes: what closes the level and lies
// beyond it. level/ draws the level record itself, with its terrain, platforms, structures and props, and region/ what
// a quest adds. Only a plain castle, such as the courtyard, is in the first download; the rest comes with level/.
import { BufferGeometry, type Mesh, type PerspectiveCamera, type Vector3 } from "three";
import type { Look } from "../../data/schemas/look.ts";
import type { WorldView } from "../../world/state.ts";
import type { frameOrbit } from "../camera/lens.ts";
import type { Cast, FrameTime } from "../fighters/cast.ts";
import { meshOf, setLight } from "../gpu/shading.ts";
import { rgb } from "../maths.ts";
import type { Model } from "../models.ts";
import type { Painter } from "../painter.ts";
import { HORIZON_M } from "./backdrop.ts";
import { bake } from "./bake.ts";
import { bakeIsland } from "./castle/island.ts";
import { survey } from "./castle/survey.ts";
import { firesOf } from "./life.ts";
import type { Plan } from "./plan.ts";

/** The first has the clouds. */
export type Kits = readonly [Model, ...Model[]];

/** The part of a level's scenery that changes from frame to frame. */
export interface SceneryAnimation {
  /** Where the camera circles behind a menu, if not round the castle. */
  readonly frameOrbit: typeof frameOrbit | undefined;
  /** `watched` are the feet of those whom nothing may hide. */
  draw(world: WorldView, cast: Cast, frame: FrameTime, camera: PerspectiveCamera, watched: readonly Vector3[]): void;
}

export interface SceneryParts {
  readonly plan: Plan;
  readonly meshes: readonly Mesh[];
  /** What throws the still shadows. All of it is within `radiusM` of the point at `heightM` in the level's middle. */
  readonly shadows: { readonly casters: readonly Mesh[]; readonly radiusM: number; readonly heightM: number };
  /** Given when the level brings its own water and distance, in place of the backdrop's sea. */
  readonly horizonM?: number;
  readonly animation?: SceneryAnimation;
}

/** A level's scenery while it is on the stage, under its sky and sun. */
export class Scenery {
  readonly plan: Plan;
  readonly animation: SceneryAnimation | undefined;
  private readonly meshes: readonly Mesh[];

  constructor({ plan, meshes, shadows, horizonM, animation }: SceneryParts, look: Look, kits: Kits, painter: Painter) {
    const { uniforms, backdrop } = painter;
    this.plan = plan;
    this.animation = animation;
    this.meshes = [...meshes, ...shadows.casters];
    painter.scene.add(...meshes);
    backdrop.replace(plan, kits[0], look);
    backdrop.sea.visible = horizonM === undefined;
    setLight(uniforms, look);
    uniforms.uFloorM.value = plan.floorM;
    uniforms.uHorizonM.value = horizonM ?? HORIZON_M;
    painter.shadows.still.add(...shadows.casters);
    painter.shadows.aim(shadows.radiusM, shadows.heightM);
    painter.drawStillShadows();
  }

  /** Frees the stage for another level. */
  leave(): void {
    for (const mesh of this.meshes) mesh.removeFromParent().geometry.dispose();
  }
}

export function buildPlainCastle(world: WorldView, look: Look, kits: Kits, painter: Painter): Scenery {
  const { materials, brushes } = painter;
  const plan = survey(world);
  const fires = firesOf(plan, look);
  const buildings = bake(kits, plan.placements, fires, rgb(look.banners)).fill(new BufferGeometry());
  const ground = bakeIsland(plan, brushes.paints, fires).fill(new BufferGeometry());
  const meshes = [meshOf(buildings, materials.buildings, 1), meshOf(ground, materials.ground, 2)];
  const shadows = { casters: [meshOf(buildings, materials.caster, 0)], radiusM: plan.islandM + 3.5, heightM: 0 };
  return new Scenery({ plan, meshes, shadows }, look, kits, painter);
}
