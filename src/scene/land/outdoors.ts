import { BufferGeometry, type Mesh, type ShaderMaterial, type Vector3 } from "three";
import { outdoorThemeOf } from "../../data/levels.ts";
import type { LevelRecord } from "../../data/schemas/level.ts";
import type { Look } from "../../data/schemas/look.ts";
import { isRegion, type RegionView, type Spot } from "../../game/adventure/region-view.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import type { WorldView } from "../../world/state.ts";
import { lensOf, type CameraShot } from "../camera/lens.ts";
import { isOutside, type Cast, type FrameTime } from "../fighters/cast.ts";
import { meshOf } from "../gpu/shading.ts";
import type { Model } from "../models.ts";
import { lairOf } from "../needs.ts";
import type { Painter } from "../painter.ts";
import { bake } from "../place/bake.ts";
import { firesOf } from "../place/life.ts";
import { fittingsOf } from "./fittings.ts";
import { lairSite } from "./lair.ts";
import { drawMarks } from "./marks.ts";
import type { LandPlan, Site } from "./plan.ts";
import { Rockfall } from "./rockfall.ts";
import { narrowMovingShadows } from "./shadows.ts";
import { surveyLand } from "./survey.ts";
import { bakeTerrain } from "./terrain.ts";
import { bakeWater, waterMesh } from "./water.ts";
import { Weather } from "./weather.ts";

/** A land is about twice as wide as a castle's island. */
const SHADOW_DETAIL = 2;

interface Meshes {
  readonly water: Mesh;
  readonly fittings: Mesh;
}

/** They outlast regions, so that the water's shader is compiled once. */
const kept = new WeakMap<Painter, Meshes>();

function meshesOf(painter: Painter): Meshes {
  const meshes = kept.get(painter) ?? {
    water: waterMesh(painter.uniforms),
    fittings: meshOf(new BufferGeometry(), painter.scenery.buildings.material as ShaderMaterial, 1),
  };
  kept.set(painter, meshes);
  return meshes;
}

/** The picture of a region or a lair, in place of the castle's. It is downloaded when the first one is shown. */
export class Outdoors {
  readonly plan: LandPlan;
  private readonly world: WorldView;
  private readonly painter: Painter;
  private readonly kits: readonly Model[];
  private readonly meshes: Meshes;
  private readonly weather: Weather;
  private readonly rockfall: Rockfall;
  private fitted: readonly Spot[] | undefined;
  private fittedStates: string | undefined;
  private gateLight = 0;

  constructor(world: WorldView, site: Site, painter: Painter, kits: readonly [Model, ...Model[]]) {
    const { look } = site;
    const plan = surveyLand(site, painter.brushes.paints);
    for (const { x, z } of world.state.braziers) plan.put({ piece: "beacon", at: [x, 0, z] });
    const fires = firesOf(plan, look);
    this.plan = plan;
    this.world = world;
    this.painter = painter;
    this.kits = kits;
    this.weather = new Weather(plan);
    this.rockfall = new Rockfall(plan);
    this.meshes = meshesOf(painter);
    this.meshes.water.geometry = bakeWater(plan);
    painter.scenery.replace(bake(kits, plan.placements, fires, plan.livery), bakeTerrain(plan, fires));
    // They are in the mesh now, and a land has thousands.
    plan.placements.length = 0;
    painter.light(plan, look, kits[0], SHADOW_DETAIL);
    painter.backdrop.sea.visible = false;
    painter.scene.add(this.meshes.water);
    if (isRegion(world)) painter.scene.add(this.meshes.fittings);
  }

  /** Gives the stage back, for a castle or another region. */
  leave(): void {
    for (const mesh of [this.meshes.water, this.meshes.fittings]) mesh.removeFromParent().geometry.dispose();
    this.painter.backdrop.sea.visible = true;
  }

  /** Behind a menu, the camera circles inside the land's edge, above its roofs. */
  readonly frameOrbit = ({ half_size_m }: LevelRecord, aspect: number, timeS: number, shot: CameraShot): void => {
    const yaw = 0.35 + timeS * 0.03;
    shot.x = -Math.sin(yaw) * (half_size_m + 4);
    shot.y = 13;
    shot.z = Math.cos(yaw) * (half_size_m + 4);
    shot.yaw = yaw;
    shot.tanHalfHeight = lensOf(aspect).tanHalfHeight * 0.8;
    shot.pitch = Math.atan(shot.tanHalfHeight) - 0.04;
  };

  /** `eye` is where the camera is. */
  draw(cast: Cast, { timeS, calm }: FrameTime, eye: Vector3): void {
    const { world, painter } = this;
    const hero = cast.actorOf(heroOf(world)).at;
    this.weather.draw(painter.brushes, hero, eye, timeS);
    if (!isRegion(world)) return;
    if (world.spots !== this.fitted) this.fit(world.spots);
    painter.uniforms.uGateLight.value = this.gateLight;
    narrowMovingShadows(painter, hero);
    drawMarks(painter.brushes, world, cast, eye, calm ? 0 : timeS);
    this.rockfall.draw(painter.brushes, world, cast, eye, timeS);
  }

  private fit(spots: readonly Spot[]): void {
    const placements = fittingsOf(this.plan, spots);
    const states = placements.map(({ piece, at }) => piece + at.join()).join();
    this.fitted = spots;
    this.gateLight = Number(spots.some(({ kind, state }) => kind === "gate" && state === "open"));
    if (states === this.fittedStates) return;
    const { fittings } = this.meshes;
    this.fittedStates = states;
    fittings.geometry.dispose();
    fittings.geometry = bake(this.kits, placements, [], [1, 1, 1]).fill(new BufferGeometry());
  }
}

function regionSite({ setup, region, stage, look }: RegionView): Site {
  return { setup, region, stage, look, level: { ...setup.level, theme: outdoorThemeOf(setup.level) } };
}

/** Nothing for a world that is shown in the castle. */
export function outdoorsOf(
  world: WorldView,
  look: Look,
  painter: Painter,
  kits: readonly [Model, ...Model[]],
): Outdoors | undefined {
  const lair = lairOf(world);
  const engines = world.state.fighters.filter((fighter) => isOutside(world, fighter));
  const site = isRegion(world) ? regionSite(world) : lair && lairSite(lair, world.setup, look, engines);
  return site && new Outdoors(world, site, painter, kits);
}
