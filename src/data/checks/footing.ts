import type { Point } from "../schemas/fields.ts";
import type { Land, RegionStage } from "../schemas/land.ts";
import { isThere, LAND_CORNER_M } from "../lands.ts";

const CELL_M = 0.5;
/** About a hero's radius: a narrower gap lets nobody through. */
const CLEARANCE_M = 0.4;

/** Tells whether a hero who starts at `from` can walk to a place, or right beside it. */
export function footingOn(land: Land, stage: RegionStage, from: Point): (at: Point) => boolean {
  const half = land.half_size_m;
  const size = Math.ceil((2 * half) / CELL_M);
  const cellOf = (metres: number): number => Math.floor((metres + half) / CELL_M);
  const middleOf = (cell: number): number => (cell + 0.5) * CELL_M - half;
  const [OPEN, SOLID, REACHED] = [0, 1, 2];
  const cells = new Uint8Array(size * size);
  for (const { at, width_m, depth_m } of land.props.filter((prop) => isThere(prop, stage))) {
    const span = (middle: number, lengthM: number): [number, number] => [
      Math.max(0, cellOf(middle - lengthM / 2 - CLEARANCE_M + CELL_M / 2)),
      Math.min(size, cellOf(middle + lengthM / 2 + CLEARANCE_M + CELL_M / 2)),
    ];
    const [[west, east], [north, south]] = [span(at.x, width_m), span(at.z, depth_m)];
    for (let row = north; row < south; row++) cells.fill(SOLID, row * size + west, row * size + Math.max(west, east));
  }
  const indexOf = (column: number, row: number): number =>
    Math.min(column, row) < 0 || Math.max(column, row) >= size ? -1 : row * size + column;
  const front: number[] = [];
  const step = (column: number, row: number): void => {
    const index = indexOf(column, row);
    const cornered = Math.abs(middleOf(column)) + Math.abs(middleOf(row)) > 2 * half - LAND_CORNER_M * Math.SQRT2;
    if (cells[index] !== OPEN || cornered) return;
    cells[index] = REACHED;
    front.push(index);
  };
  step(cellOf(from.x), cellOf(from.z));
  for (let index = front.pop(); index !== undefined; index = front.pop()) {
    const [column, row] = [index % size, Math.floor(index / size)];
    step(column - 1, row);
    step(column + 1, row);
    step(column, row - 1);
    step(column, row + 1);
  }
  const beside = [-1, 0, 1];
  return ({ x, z }) =>
    beside.some((east) => beside.some((south) => cells[indexOf(cellOf(x) + east, cellOf(z) + south)] === REACHED));
}
