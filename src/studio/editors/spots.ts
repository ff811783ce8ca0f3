import { valueAt } from "../../data/lookup.ts";
import type { Path } from "../../data/read/problem.ts";
import { position, type Point } from "../../data/schemas/fields.ts";
import { isPointShape, shapeOf, shapePartsOf, type Schema } from "../forms/shape.ts";

/** A place on the ground that a record names. */
export interface PlanPoint extends Point {
  readonly path: Path;
  /** The size of what stands there, if it is a box. */
  readonly box: { readonly width: number; readonly depth: number } | undefined;
  /** The spot before it, if it is a stop on a way. */
  readonly from: PlanPoint | undefined;
}

const WAYS: readonly unknown[] = ["patrol", "route", "through"];
/** A region's place on the island is not in metres. */
const OFF_THE_GROUND = "map_at";

function placesIn(schema: Schema, value: unknown, path: Path): (Point & { readonly path: Path })[] {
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

/** Every place that is written soundly, whatever else is wrong with the record. */
export function spotsIn(schema: Schema, record: unknown): PlanPoint[] {
  const spots = new Map<string, PlanPoint>();
  for (const place of placesIn(schema, record, [])) {
    const { path } = place;
    const [width, depth] = ["width_m", "depth_m"].map((key) => valueAt(record, [...path.slice(0, -1), key]));
    const [stop, holder] = [Number(path.at(-1)), path.slice(0, -2)];
    // A patrol sets out from where its holder stands.
    const before = stop > 0 ? path.with(-1, stop - 1) : [...holder, "at"];
    spots.set(path.join(), {
      ...place,
      box: typeof width === "number" && typeof depth === "number" ? { width, depth } : undefined,
      from: WAYS.includes(path.at(-2)) ? spots.get(before.join()) : undefined,
    });
  }
  return [...spots.values()];
}
