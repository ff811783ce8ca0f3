// Draws any level record. It is downloaded with the first level that is more than a plain castle. Start at
// `buildLevel`: survey.ts lays the level out, chunks.ts bakes and culls it, and shaders.ts paints it.
import { BufferGeometry, type Mesh, type PerspectiveCamera, type Vector3 } from "three";
import type { LevelRecord } from "../../../data/schemas/level.ts";
import type { Look } from "../../../data/schemas/look.ts";
import { isRegion, type Spot } from "../../../game/adventure/region-view.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import { levelOf, type Level } from "../../../world/level/level.ts";
import type { WorldView } from "../../../world/state.ts";
import { lensOf, type CameraShot } from "../../camera/lens.ts";
import type { Cast, FrameTime } from "../../fighters/cast.ts";
import { meshOf } from "../../gpu/shading.ts";
import { blend, rgb } from "../../maths.ts";
import type { Painter } from "../../painter.ts";
import { bake, Baker } from "../bake.ts";
import { firesOf } from "../life.ts";
import { Weather } from "../outdoors/weather.ts";
import { fittingsOf } from "../region/fittings.ts";
import { drawMarks } from "../region/marks.ts";
import { Rockfall } from "../region/rockfall.ts";
import { Scenery, type Kits, type SceneryAnimation } from "../scenery.ts";
import { bakeChunks, ChunkedGeometry, Sight } from "./chunks.ts";
import { Cutouts } from "./cutouts.ts";
import type { LevelPlan } from "./plan.ts";
import { levelShadersOf, replaceMap, type LevelShaders } from "./shaders.ts";
import { planStructures, readStructures } from "./structures.ts";
import { surveyLevel } from "./survey.ts";
import { bakeTerrain } from "./terrain.ts";
import { bakeWater, depthMapOf } from "./water.ts";

/** The most that the ground and what stands on it draw in a frame. The rest of the budget is the fighters'. */
export const SCENERY_TRIANGLES = 58_000;
const HORIZON_M = 400;
/** A look's haze is meant for a level of up to this half size. It thins in a wider one. */
const HAZE_FITS_M = 40;
const NO_SPOTS: readonly Spot[] = [];

/** Culls a level's chunks, and draws what changes in it: structures, ladders, chests, marks and weather. */
class LevelAnimation implements SceneryAnimation {
  readonly frameOrbit: SceneryAnimation["frameOrbit"];
  readonly solids: ChunkedGeometry;
  readonly terrain: ChunkedGeometry;
  /** The pieces that are baked again when a structure falls or a chest is opened, and their shadows. */
  readonly changing: Mesh;
  readonly changingCaster: Mesh;
  private readonly plan: LevelPlan;
  private readonly kits: Kits;
  private readonly painter: Painter;
  private readonly shaders: LevelShaders;
  private readonly cutouts = new Cutouts();
  private readonly sight = new Sight();
  private readonly weather: Weather;
  private readonly rockfall: Rockfall;
  private baked: { level: Level; spots: readonly Spot[]; fittings: string } | undefined;

  constructor(plan: LevelPlan, kits: Kits, painter: Painter) {
    const fires = firesOf(plan, plan.look);
    const baker = new Baker(kits, fires, plan.livery);
    const ground = bakeTerrain(plan, fires);
    this.plan = plan;
    this.kits = kits;
    this.painter = painter;
    this.shaders = levelShadersOf(painter);
    this.solids = new ChunkedGeometry(baker.mesher, bakeChunks(baker, plan.placements.splice(0)), SCENERY_TRIANGLES);
    this.terrain = new ChunkedGeometry(ground.mesher, ground.chunks, SCENERY_TRIANGLES);
    this.changing = meshOf(new BufferGeometry(), this.shaders.solids, 1);
    this.changingCaster = meshOf(this.changing.geometry, painter.materials.caster, 0);
    this.weather = new Weather(plan);
    this.rockfall = new Rockfall(plan);
    this.frameOrbit = plan.theme === "castle" ? undefined : this.circleOutdoors;
  }

  draw(world: WorldView, cast: Cast, frame: FrameTime, camera: PerspectiveCamera, watched: readonly Vector3[]): void {
    const { painter } = this;
    const { uCutouts, uStructures } = this.shaders.uniforms;
    const { timeS, calm } = frame;
    const hero = cast.actorOf(heroOf(world)).at;
    const eye = camera.position;
    this.update(world);
    if (this.sight.update(camera)) this.solids.cull(this.sight, this.terrain.cull(this.sight));
    this.cutouts.update(levelOf(world), eye, watched, timeS, uCutouts.value);
    readStructures(world, frame, uStructures.value);
    painter.shadows.follow(hero);
    if (this.plan.theme !== "castle") this.weather.draw(painter.brushes, hero, eye, timeS);
    if (!isRegion(world)) return;
    painter.uniforms.uGateLight.value = Number(world.spots.some(isOpenGate));
    drawMarks(painter.brushes, world, cast, eye, calm ? 0 : timeS);
    this.rockfall.draw(painter.brushes, world, cast, eye, timeS);
  }

  /** Bakes the changing pieces if they differ from the world's, whichever way its time has moved. */
  update(world: WorldView): void {
    const { plan, baked, changing } = this;
    const level = levelOf(world);
    const spots = isRegion(world) ? world.spots : NO_SPOTS;
    if (baked?.level === level && baked.spots === spots) return;
    const fittings = fittingsOf(plan, spots);
    this.baked = { level, spots, fittings: fittings.map(({ piece, at }) => piece + at.join()).join() };
    if (baked?.level === level && baked.fittings === this.baked.fittings) return;
    const placements = [...fittings, ...plan.collect(() => planStructures(plan, level))];
    changing.geometry.dispose();
    changing.geometry = bake(this.kits, placements, [], plan.livery).fill(new BufferGeometry());
    this.changingCaster.geometry = changing.geometry;
    if (baked && baked.level !== level) this.painter.drawStillShadows();
  }

  /** Behind a menu, the camera circles over the level, above its hills and roofs. */
  private readonly circleOutdoors = (level: LevelRecord, aspect: number, timeS: number, shot: CameraShot): void => {
    const radiusM = Math.min(level.half_size_m + 4, 60);
    shot.yaw = 0.35 + timeS * 0.03;
    shot.x = -Math.sin(shot.yaw) * radiusM;
    shot.y = this.plan.heights.highestM + 13;
    shot.z = Math.cos(shot.yaw) * radiusM;
    shot.tanHalfHeight = lensOf(aspect).tanHalfHeight * 0.8;
    shot.pitch = Math.atan(shot.tanHalfHeight) - 0.1;
  };
}

function isOpenGate({ kind, state }: Spot): boolean {
  return kind === "gate" && state === "open";
}

function setGroundUniforms({ uniforms }: LevelShaders, plan: LevelPlan): void {
  const { map, style, paints, look, theme } = plan;
  const depths = depthMapOf(plan);
  replaceMap(uniforms.uGroundMap, map.toBytes());
  replaceMap(uniforms.uDepthMap, depths.bytes);
  uniforms.uMapM.value = map.halfM * 2;
  uniforms.uDepthMapM.value = depths.sideM;
  uniforms.uRoad.value = style.road;
  uniforms.uSlab.value = blend(style.masonry[0], style.soil[1], 0.4);
  uniforms.uSoil.value = blend(...style.soil, 0.5);
  uniforms.uGrass.value = style.green;
  uniforms.uRock.value = style.rock[0];
  uniforms.uPaleRock.value = style.rock[2] ?? style.rock[1] ?? style.rock[0];
  uniforms.uCobbled.value = Number(style.cobbled);
  uniforms.uSandy.value = Number(theme === "oasis");
  uniforms.uShallows.value = theme === "castle" ? rgb(look.sea.shallow) : blend(style.water, paints.white, 0.25);
  uniforms.uDeeps.value = theme === "castle" ? rgb(look.sea.deep) : blend(style.water, [0.02, 0.36, 0.7], 0.5);
}

export function buildLevel(world: WorldView, look: Look, kits: Kits, painter: Painter): Scenery {
  const plan = surveyLevel(world, look, painter.brushes.paints);
  const shaders = levelShadersOf(painter);
  const animation = new LevelAnimation(plan, kits, painter);
  const { solids, terrain, changing, changingCaster } = animation;
  const { half_size_m: halfM } = plan.level;
  const { lowestM, highestM } = plan.heights;
  animation.update(world);
  setGroundUniforms(shaders, plan);
  const meshes = [
    meshOf(solids.geometry, shaders.solids, 1),
    changing,
    meshOf(terrain.geometry, shaders.terrain, 2),
    meshOf(bakeWater(plan), shaders.water, 3),
  ];
  const shadows = {
    casters: [
      meshOf(solids.whole, painter.materials.caster, 0),
      meshOf(terrain.whole, shaders.hillCaster, 0),
      changingCaster,
    ],
    radiusM: halfM * Math.SQRT2 + 10,
    heightM: (lowestM + highestM) / 2,
  };
  const thinned = { ...look, fog_m: look.fog_m * Math.max(1, halfM / HAZE_FITS_M) };
  return new Scenery({ plan, meshes, shadows, horizonM: HORIZON_M, animation }, thinned, kits, painter);
}
