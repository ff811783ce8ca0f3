import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import palette from "../../src/data/content/palette.json" with { type: "json" };
import { mix, ramp, shaded, type Triple } from "../../src/scene/maths.ts";
import { mixPaints, type Surface } from "../../src/scene/paints.ts";
import type { Solid } from "./solids.ts";

export const paint = mixPaints(palette);

export const TINT = { surface: "tint" } as const;
export const METAL = { surface: "metal" } as const;
export const GLOW = { surface: "glow" } as const;
/** Lit at any pressure. */
export const EMBER = { surface: "rune", alpha: (): number => 0 } as const;
export const DARK_TINT = shaded(paint.white, 0.68);

interface Placing {
  /** Radians about x, y and z; the turn about y comes last. */
  readonly turn?: Triple;
  readonly scale?: Triple;
}

export interface Finish extends Placing {
  readonly surface?: Surface;
  /** The alpha of a point of the solid; see `SURFACES`. */
  readonly alpha?: (point: Triple) => number;
}

export interface Piece {
  readonly surface: Surface;
  readonly trim: boolean;
  readonly points: readonly Triple[];
  readonly colours: readonly (readonly [number, number, number, number])[];
  readonly faces: Solid["faces"];
}

export const ORIGIN: Triple = [0, 0, 0];
/** Baked occlusion: every lit solid is this much darker at its foot. */
const FOOT_SHADE = 0.9;

function matrixOf(at: Triple, { turn = ORIGIN, scale = [1, 1, 1] }: Placing): Matrix4 {
  const rotation = new Quaternion().setFromEuler(new Euler(...turn, "YXZ"));
  return new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...scale));
}

/** A named node of a model: a piece of a kit, or a joint of a fighter that turns about `pivot`. */
export class Part {
  readonly pieces: Piece[] = [];
  readonly children: Part[] = [];
  readonly name: string;
  readonly pivot: Triple;
  private frame = new Matrix4();
  private trimming = false;

  constructor(name: string, pivot: Triple = ORIGIN) {
    this.name = name;
    this.pivot = pivot;
  }

  add(solid: Solid, colour: Triple, at: Triple = ORIGIN, finish: Finish = {}): this {
    const { surface = "plain", alpha } = finish;
    const matrix = this.frame.clone().multiply(matrixOf(at, finish));
    const points = solid.points.map((point): Triple => new Vector3(...point).applyMatrix4(matrix).toArray());
    const heights = points.map(([, y]) => y);
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    const colours = solid.points.map((point, index) => {
      const raised = Math.round(ramp(low - 1e-3, high, heights[index] ?? high) * 2) / 2;
      const shade = surface === "plain" || surface === "tint" ? mix(FOOT_SHADE, 1, raised) : 1;
      return [...shaded(colour, shade), alpha?.(point) ?? 1] as const;
    });
    this.pieces.push({ surface, trim: this.trimming, points, colours, faces: solid.faces });
    return this;
  }

  /** Whatever `build` adds is moved and turned as one. */
  within(at: Triple, placing: Placing, build: () => void): this {
    const outer = this.frame;
    this.frame = outer.clone().multiply(matrixOf(at, placing));
    build();
    this.frame = outer;
    return this;
  }

  /** Whatever `build` adds is left out far away in a crowd. */
  trim(build: () => void): this {
    this.trimming = true;
    build();
    this.trimming = false;
    return this;
  }

  /** Builds `count` times, evenly turned about y. */
  around(count: number, build: (index: number) => void, offset = 0): this {
    for (let index = 0; index < count; index++)
      this.within(ORIGIN, { turn: [0, ((index + offset) / count) * Math.PI * 2, 0] }, () => build(index));
    return this;
  }

  joint(name: string, pivot: Triple): Part {
    const child = new Part(name, pivot);
    this.children.push(child);
    return child;
  }
}

export interface Model {
  readonly parts: readonly Part[];
  /** A fighter is scaled from this to its card's height. */
  readonly heightM?: number;
  /** Its way of moving, if not a swordsman's: a name in `src/scene/fighters/rigs/`. */
  readonly rig?: string;
}

/** A fighter faces +z, so its left is +x. */
export const SIDES = [
  ["left", 1],
  ["right", -1],
] as const;
