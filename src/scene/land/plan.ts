import type { OutdoorTheme } from "../../data/levels.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { STAGES, type LevelRecord, type Prop } from "../../data/schemas/level.ts";
import type { RegionView } from "../../game/adventure/region-view.ts";
import { rgb, shaded, type Triple } from "../maths.ts";
import type { Paints } from "../paints.ts";
import { Plan } from "../place/plan.ts";
import { fromBox, Outline, type Opening } from "./outline.ts";
import { heightAt } from "./relief.ts";
import { blighted, THEME_STYLES, type Theme } from "./themes.ts";

const TOWERING_M = 4.4;
const ENGINE_ROOM_M = 3;

/** A place on the edge. `yaw` turns +z outward. */
type Bearing = Pick<Opening, "x" | "z" | "yaw">;

/** What of a region never changes while it is shown. */
export interface Site extends Pick<RegionView, "setup" | "region" | "stage" | "look"> {
  readonly level: LevelRecord & { readonly theme: OutdoorTheme };
  /** Where less of each corner is out of reach than in a region. */
  readonly cornerM?: number;
  /** Where on the edge the boss's monument stands, if not behind the gate. */
  readonly monument?: Bearing;
  /** Where siege engines stand, beyond the edge. */
  readonly engines?: readonly Point[];
}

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

/** What stands where in a region. */
export class LandPlan extends Plan {
  readonly site: Site;
  readonly theme: Theme;
  readonly paints: Paints;
  readonly outline: Outline;
  /** From 0 when ruined to 1 when liberated. */
  readonly freedom: number;
  readonly atWar: boolean;
  /** The colour of flags: faded in ruins, the enemy's in a siege, and the look's own once the land is free. */
  readonly livery: Triple;
  readonly monument: Bearing | undefined;
  readonly stains: Stain[] = [];
  readonly perches: Perch[] = [];
  /** Where water leaps, and where a lamp shines far. */
  readonly jets: Triple[] = [];
  readonly lamps: Triple[] = [];
  /** The group that each opening's arch fades with. */
  readonly arches = new Map<Opening, number>();

  constructor(site: Site, paints: Paints) {
    super(site.setup.level, 0);
    this.site = site;
    this.paints = paints;
    this.outline = new Outline(site.level, site.region, site.cornerM);
    this.monument = site.monument ?? this.outline.openings.find(({ kind }) => kind === "gate");
    this.freedom = STAGES.indexOf(site.stage) / (STAGES.length - 1);
    this.atWar = this.freedom < 0.5;
    this.theme = this.atWar ? blighted(THEME_STYLES[site.level.theme]) : THEME_STYLES[site.level.theme];
    const [ruined, besieged] = [paints.stone_dark, shaded(paints.danger, 0.72)];
    this.livery = { ruined, besieged, intact: this.theme.trim[0], liberated: rgb(site.look.banners) }[site.stage];
  }

  /** What is this tall also fades while it hides those who fight beside the hero. */
  override blocker(at: Triple, halfX: number, height: number, halfZ: number, nearM: number): number {
    const group = super.blocker(at, halfX, height, halfZ, nearM);
    const blocker = this.blockers[group - 1];
    if (blocker && height > TOWERING_M) this.blockers[group - 1] = { ...blocker, wide: true };
    return group;
  }

  heightAt(x: number, z: number): number {
    return heightAt(this.site.level.theme, this.outline, x, z);
  }

  nearEngine({ x, z }: Point): boolean {
    return this.site.engines?.some((at) => Math.hypot(at.x - x, at.z - z) < ENGINE_ROOM_M) ?? false;
  }

  /** Negative inside one. */
  fromProps(x: number, z: number, props: readonly Prop[] = this.site.level.props): number {
    let nearest = Infinity;
    for (const prop of props) nearest = Math.min(nearest, fromBox(prop, x, z));
    return nearest;
  }
}
