import { Box3, BufferAttribute, BufferGeometry, DynamicDrawUsage, Frustum, Matrix4, PerspectiveCamera } from "three";
import type { Baker } from "../bake.ts";
import type { SceneryMesher } from "../mesher.ts";
import type { Placement } from "../plan.ts";

/** The side of a chunk of pieces. */
const CHUNK_M = 16;
/** A piece that is less than `sizeM` across is drawn only in chunks that are within `rangeM` of the camera. */
const DETAIL = { fine: { sizeM: 1.3, rangeM: 30 }, middling: { sizeM: 2.4, rangeM: 62 } };
/** The choice of chunks holds until the camera has moved or turned this much, and its view is widened to match. */
const SLACK = { moveM: 2, turn: 0.06, zoom: 1.28 };

/** The first corner of a run, and the one after its last. */
type Run = readonly [number, number];

export interface Chunk {
  readonly box: Box3;
  /** What is drawn of it, from the farthest level of detail to the nearest. */
  readonly details: readonly [Run, ...Run[]];
}

/** The box round the corners that a mesher has got since it had `first`. */
export function boxSince({ positions, count }: SceneryMesher, first: number): Box3 {
  return new Box3().setFromArray(positions.subarray(first * 3, count * 3));
}

/** Bakes pieces chunk by chunk. From afar, the kit's `<piece>_far` stands in for a piece, if there is one. */
export function bakeChunks(baker: Baker, placements: readonly Placement[]): Chunk[] {
  const { mesher } = baker;
  const boxes = new Map<string, Box3>();
  const sizeOf = (placement: Placement): number => {
    const { piece, scale = 1 } = placement;
    const box = boxes.get(piece) ?? new Box3().setFromArray(cornersOf(baker, placement));
    boxes.set(piece, box);
    const [x, y, z] = typeof scale === "number" ? [scale, scale, scale] : scale;
    return Math.max((box.max.x - box.min.x) * x, (box.max.y - box.min.y) * y, (box.max.z - box.min.z) * z);
  };
  // In this order, each level of detail is one run, or two for the middling one.
  const newLists = (): Record<"standIns" | "large" | "middling" | "fine", Placement[]> => ({
    standIns: [],
    large: [],
    middling: [],
    fine: [],
  });
  const chunks = new Map<string, ReturnType<typeof newLists>>();
  for (const placement of placements) {
    const key = `${Math.floor(placement.at[0] / CHUNK_M)} ${Math.floor(placement.at[2] / CHUNK_M)}`;
    const lists = chunks.get(key) ?? newLists();
    const sizeM = sizeOf(placement);
    const standIn = `${placement.piece.replace(/_\d$/, "")}_far`;
    chunks.set(key, lists);
    if (sizeM < DETAIL.fine.sizeM) lists.fine.push(placement);
    else if (sizeM < DETAIL.middling.sizeM) lists.middling.push(placement);
    else if (!baker.has(standIn)) lists.large.push(placement);
    else {
      lists.middling.push(placement);
      lists.standIns.push({ ...placement, piece: standIn });
    }
  }
  return [...chunks.values()].map(({ standIns, large, middling, fine }) => {
    const first = mesher.count;
    const add = (list: readonly Placement[]): number => {
      for (const placement of list) baker.add(placement);
      return mesher.count;
    };
    const near = add(standIns);
    return {
      details: [
        [first, add(large)],
        [near, add(middling)],
        [near, add(fine)],
      ],
      box: boxSince(mesher, first),
    };
  });
}

function cornersOf(baker: Baker, placement: Placement): number[] {
  return baker.facesOf(placement).flatMap(({ corners }) => corners.flatMap(({ at }) => at));
}

function indexOf(runs: readonly Run[], into: Uint32Array): number {
  let count = 0;
  for (const [first, end] of runs) for (let corner = first; corner < end; corner++) into[count++] = corner;
  return count;
}

function trianglesOf([first, end]: Run): number {
  return (end - first) / 3;
}

/** Tells which chunks the camera may see until it has moved on. */
export class Sight {
  private readonly wide = new PerspectiveCamera();
  private readonly frustum = new Frustum();
  private readonly seen = new PerspectiveCamera(0);

  /** Whether the chunks must be chosen again. */
  update(camera: PerspectiveCamera): boolean {
    const { wide, seen } = this;
    const same = Math.abs(seen.fov - camera.fov) < 1 && seen.aspect === camera.aspect;
    if (
      same &&
      seen.position.distanceTo(camera.position) < SLACK.moveM &&
      seen.quaternion.angleTo(camera.quaternion) < SLACK.turn
    )
      return false;
    seen.copy(camera);
    wide.copy(camera).translateZ(SLACK.moveM * 2);
    wide.zoom = 1 / SLACK.zoom;
    wide.updateProjectionMatrix();
    wide.updateMatrixWorld();
    this.frustum.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(wide.projectionMatrix, wide.matrixWorldInverse),
    );
    return true;
  }

  /** The nearest come first. */
  visible(chunks: readonly Chunk[]): { chunk: Chunk; awayM: number }[] {
    return chunks
      .filter(({ box }) => this.frustum.intersectsBox(box))
      .map((chunk) => ({ chunk, awayM: chunk.box.distanceToPoint(this.seen.position) }))
      .sort((a, b) => a.awayM - b.awayM);
  }
}

/** A mesh of many chunks, of which only those in sight are drawn. They share one draw call, through one index. */
export class ChunkedGeometry {
  readonly geometry: BufferGeometry;
  /** All of it but the fine details, for the still shadows. */
  readonly whole = new BufferGeometry();
  private readonly chunks: readonly Chunk[];
  private readonly mostTriangles: number;
  private readonly indices: Uint32Array;
  private shown: readonly Run[] = [];

  constructor(mesher: SceneryMesher, chunks: readonly Chunk[], mostTriangles: number) {
    this.chunks = chunks;
    this.mostTriangles = mostTriangles;
    this.indices = new Uint32Array(Math.min(mesher.count, mostTriangles * 3));
    this.geometry = mesher.fill(new BufferGeometry());
    this.geometry.setIndex(new BufferAttribute(this.indices, 1).setUsage(DynamicDrawUsage)).setDrawRange(0, 0);
    const all = new Uint32Array(mesher.count);
    const runs = chunks.map(({ details }) => details[1] ?? details[0]);
    this.whole.setAttribute("position", this.geometry.getAttribute("position"));
    this.whole.setIndex(new BufferAttribute(all.slice(0, indexOf(runs, all)), 1));
  }

  /**
   * Chooses what to draw, and gives its count of triangles. Where those in sight have more than it may draw, less the
   * `spent` ones, the farthest lose their details first, and then are left out.
   */
  cull(sight: Sight, spent = 0): number {
    const visible = sight.visible(this.chunks);
    const runs = new Map<Chunk, Run>();
    let triangles = 0;
    const raise = (detail: number, rangeM: number): void => {
      for (const { chunk, awayM } of visible) {
        const [run, before] = [chunk.details[detail], runs.get(chunk)];
        const more = run ? trianglesOf(run) - (before ? trianglesOf(before) : 0) : 0;
        if (awayM > rangeM || spent + triangles + more > this.mostTriangles) return;
        if (!run || (before && chunk.details.indexOf(before) > detail)) continue;
        runs.set(chunk, run);
        triangles += more;
      }
    };
    raise(0, DETAIL.middling.rangeM);
    raise(2, DETAIL.fine.rangeM / 2);
    raise(0, Infinity);
    raise(1, DETAIL.fine.rangeM);
    raise(2, DETAIL.fine.rangeM);
    raise(1, DETAIL.middling.rangeM);
    this.show([...runs.values()]);
    return triangles;
  }

  private show(runs: readonly Run[]): void {
    const { geometry, shown } = this;
    const known = new Set(shown);
    if (!geometry.index || (runs.length === shown.length && runs.every((run) => known.has(run)))) return;
    const count = indexOf(runs, this.indices);
    this.shown = runs;
    geometry.setDrawRange(0, count);
    geometry.index.addUpdateRange(0, count);
    geometry.index.needsUpdate = true;
  }
}
