import { valueAt } from "../../data/lookup.ts";
import type { Path } from "../../data/read/problem.ts";
import { number, position, type Position } from "../../data/schemas/fields.ts";
import { isPointShape, shapeOf, shapePartsOf, type Schema } from "../forms/shape.ts";

/** What stands at a place, seen from above. */
export type PlanFigure =
  | {
      readonly kind: "box";
      readonly width: number;
      readonly depth: number;
      readonly turnDeg: number;
      readonly rises: boolean;
    }
  | { readonly kind: "ladder"; readonly turnDeg: number }
  | { readonly kind: "circle"; readonly radiusM: number };

/** A place on the ground that a record names. */
export interface PlanPoint extends Position {
  readonly path: Path;
  readonly figure: PlanFigure | undefined;
  /** The spot before it, if it is a stop on a way. */
  readonly from: PlanPoint | undefined;
}

const WAYS: readonly unknown[] = ["patrol", "route", "through"];
/** A region's place on the island is not in metres. */
const OFF_THE_GROUND = "map_at";

function placesIn(schema: Schema, value: unknown, path: Path): (Position & { readonly path: Path })[] {
  const shape = shapeOf(schema);
  if (value === undefined || path[0] === OFF_THE_GROUND) return [];
  if (!isPointShape(shape)) {
    return shapePartsOf(shape, value).flatMap(([step, part]) =>
      placesIn(part, valueAt(value, [step]), [...path, step]),
    );
  }
  const { data } = position.safeParse(value);
  return data ? [{ ...data, path }] : [];
}

/** `path` leads to a place, and the figure is made of the fields beside it. */
function figureAt(record: unknown, path: Path): PlanFigure | undefined {
  const [width, depth, radiusM, riseM, turnDeg = 0] = ["width_m", "depth_m", "radius_m", "rise_m", "turn_deg"]
    .map((key) => valueAt(record, [...path.slice(0, -1), key]))
    .map((value) => number().safeParse(value).data);
  if (path[0] === "ladders") return { kind: "ladder", turnDeg };
  if (width && depth && width > 0 && depth > 0) return { kind: "box", width, depth, turnDeg, rises: Boolean(riseM) };
  return radiusM && radiusM > 0 ? { kind: "circle", radiusM } : undefined;
}

/** Every place that is written soundly, whatever else is wrong with the record. */
export function spotsIn(schema: Schema, record: unknown): PlanPoint[] {
  const spots = new Map<string, PlanPoint>();
  for (const place of placesIn(schema, record, [])) {
    const { path } = place;
    const [stop, holder] = [Number(path.at(-1)), path.slice(0, -2)];
    // A patrol sets out from where its holder stands.
    const before = stop > 0 ? path.with(-1, stop - 1) : [...holder, "at"];
    spots.set(path.join(), {
      ...place,
      figure: figureAt(record, path),
      from: WAYS.includes(path.at(-2)) ? spots.get(before.join()) : undefined,
    });
  }
  return [...spots.values()];
}
