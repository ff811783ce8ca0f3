import type { Point } from "../../../data/schemas/fields.ts";
import { STAGES, type LevelRecord, type RegionStage } from "../../../data/schemas/level.ts";
import type { Look } from "../../../data/schemas/look.ts";
import type { Region } from "../../../data/schemas/region.ts";
import { isRegion } from "../../../game/adventure/region-view.ts";
import { levelWith, type Level } from "../../../world/level/level.ts";
import type { WorldView } from "../../../world/state.ts";
import { rgb, shaded, type Triple } from "../../maths.ts";
import type { Paints } from "../../paints.ts";
import { enginesOf } from "../castle/survey.ts";
import { Plan, SEA_LEVEL_M, type Placement } from "../plan.ts";
import { GroundMap } from "./ground-map.ts";
import { Outline, type Opening } from "./outline.ts";
import { heightAround, TIDE_M } from "./relief.ts";
import { blighted, THEME_STYLES, type ThemeStyle } from "./styles.ts";

const ENGINE_ROOM_M = 3;
/** Outside a region, a level looks ruined under a bundle with more `ruin` than this. */
const RUINED_FROM = 0.5;

/** A soft patch of colour on the ground. */
export interface Stain extends Point {
  readonly radiusM: number;
  readonly colour: Triple;
  readonly share: number;
}

/** The top of something built, which can carry a flag or a fire. */
export interface Perch {
  readonly at: Triple;
  readonly group: number;
}

function stageOf(world: WorldView): RegionStage {
  if (isRegion(world)) return world.stage;
  const { bundle, level } = world.setup;
  return bundle.ruin > RUINED_FROM ? "ruined" : level.theme === "castle" ? "intact" : "besieged";
}

function heightsOf({ ground }: Level): LevelPlan["heights"] {
  const heights = { lowestM: Infinity, highestM: -Infinity };
  for (let row = 0; row <= ground.cells; row++)
    for (let column = 0; column <= ground.cells; column++) {
      heights.lowestM = Math.min(heights.lowestM, ground.corner(column, row));
      heights.highestM = Math.max(heights.highestM, ground.corner(column, row));
    }
  return heights;
}

/** The exits and the gate: a region's own, or else the breaches that enemies come by and the level's rune gate. */
function waysOf(world: WorldView, halfM: number): Pick<Opening, "kind" | "spot">[] {
  const { level, breaches } = world.setup;
  if (level.theme === "castle") return [];
  const exits = isRegion(world) ? world.region.exits.map(({ at }) => at) : breaches;
  const gate = isRegion(world) ? world.region.gate?.at : { x: 0, z: level.gate === "north" ? -halfM : halfM };
  return [
    ...exits.map((spot) => ({ kind: "exit" as const, spot })),
    ...(gate ? [{ kind: "gate" as const, spot: gate }] : []),
  ];
}

/** What stands where in a level of any theme, with the colours and the ground that it is laid out by. */
export class LevelPlan extends Plan {
  /** The level's solids and heights while all of its structures stand. */
  readonly geometry: Level;
  readonly theme: LevelRecord["theme"];
  readonly style: ThemeStyle;
  readonly stage: RegionStage;
  readonly region: Region | undefined;
  readonly look: Look;
  readonly paints: Paints;
  readonly outline: Outline;
  readonly map: GroundMap;
  readonly engines: readonly Point[];
  /** Of the heightfield. */
  readonly heights: { readonly lowestM: number; readonly highestM: number };
  /** The height of the water beyond the edge, or −Infinity. */
  readonly seaM: number;
  /** From 0 when ruined to 1 when liberated. */
  readonly freedom: number;
  readonly atWar: boolean;
  /** The colour of flags. A region's are faded in ruins, the enemy's in a siege, and the look's own once it is free. */
  readonly livery: Triple;
  /** Where on the edge a boss's monument stands. `yaw` turns +z outward. */
  readonly monument: Pick<Opening, "x" | "z" | "yaw"> | undefined;
  readonly stains: Stain[] = [];
  readonly perches: Perch[] = [];
  /** Where water leaps, and where a lamp shines far. */
  readonly jets: Triple[] = [];
  readonly lamps: Triple[] = [];

  constructor(world: WorldView, look: Look, paints: Paints) {
    const { level } = world.setup;
    const { theme } = level;
    super(level, enginesOf(world));
    this.geometry = levelWith(level);
    this.theme = theme;
    this.stage = stageOf(world);
    this.region = isRegion(world) ? world.region : undefined;
    this.look = look;
    this.paints = paints;
    this.outline = new Outline(this.geometry, waysOf(world, this.floorM));
    this.map = new GroundMap(this.geometry, this.outline.roads);
    this.engines = enginesOf(world);
    this.heights = heightsOf(this.geometry);
    this.seaM = theme === "castle" ? SEA_LEVEL_M : (level.terrain.water_m ?? (theme === "town" ? TIDE_M : -Infinity));
    this.monument = this.region
      ? this.outline.openings.find(({ kind }) => kind === "gate")
      : { x: 0, z: -this.floorM, yaw: Math.PI };
    this.freedom = STAGES.indexOf(this.stage) / (STAGES.length - 1);
    this.atWar = this.freedom < 0.5;
    this.style = this.atWar ? blighted(THEME_STYLES[theme]) : THEME_STYLES[theme];
    const [ruined, besieged, liberated] = [paints.stone_dark, shaded(paints.danger, 0.72), rgb(look.banners)];
    const liveries = { ruined, besieged, intact: this.style.trim[0], liberated };
    this.livery = liveries[theme === "castle" ? "liberated" : this.stage];
  }

  /** The height of the ground, beyond the edge too. */
  heightAt(x: number, z: number): number {
    return heightAround(this, x, z);
  }

  /** The height of the water at a place, or −Infinity. A castle's moat need not be level with the sea round it. */
  waterAt(x: number, z: number): number {
    const within = this.theme === "castle" && Math.max(Math.abs(x), Math.abs(z)) < this.level.half_size_m;
    return within ? this.geometry.ground.waterM : this.seaM;
  }

  /** How much the ground rises for each metre east and south. */
  slopeAt(x: number, z: number): Point {
    const here = this.heightAt(x, z);
    return { x: (this.heightAt(x + 0.1, z) - here) * 10, z: (this.heightAt(x, z + 0.1) - here) * 10 };
  }

  nearEngine({ x, z }: Point): boolean {
    return this.engines.some((at) => Math.hypot(at.x - x, at.z - z) < ENGINE_ROOM_M);
  }

  /** Takes the pieces that `layOut` puts, and leaves them out of the plan. */
  collect(layOut: () => void): Placement[] {
    const before = this.placements.length;
    layOut();
    return this.placements.splice(before);
  }
}
