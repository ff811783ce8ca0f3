// The geometry of a level. Rules, navigation, validation and the picture all ask it the same few questions:
// `surfaceAt` (surface.ts), `sweep` (sweep.ts), `lineOfSight` (sight.ts), and `findPath` in ../navigation.
// Start here: a `Level` is a level record with its heights worked out, as it stands once some structures have fallen.
import { clamp } from "../../combat/exact-math.ts";
import { floorHalfM } from "../../data/levels.ts";
import type { LevelRecord, Prop, Structure, Terrain } from "../../data/schemas/level.ts";
import { buildSolids, type Built, type Ladder } from "./build.ts";
import { Heightfield } from "./heightfield.ts";
import { distanceToFootprint, type Solid } from "./solid.ts";

/** The level is cut into square tiles, each with a list of the solids near it. */
export const TILE_M = 2;
/** A tile lists every solid within this distance of it. */
const TILE_MARGIN_M = 1.25;
/** How many states of one record's structures are kept built. */
const KEPT_STATES = 6;

const heightfields = new WeakMap<Terrain, Heightfield>();

/** The stages of a region share their terrain, so it is worked out once for all of them. */
function heightfieldOf({ terrain, half_size_m }: LevelRecord): Heightfield {
  const known = heightfields.get(terrain);
  if (known?.halfM === half_size_m) return known;
  const made = new Heightfield(terrain, half_size_m);
  heightfields.set(terrain, made);
  return made;
}

interface Tile {
  readonly solids: readonly Solid[];
  /** No solid, cliff or deep water is near. */
  readonly open: boolean;
}

export class Level {
  readonly record: LevelRecord;
  /** The ids of the structures that have fallen. */
  readonly fallen: readonly string[];
  readonly ground: Heightfield;
  readonly solids: readonly Solid[];
  readonly ladders: readonly Ladder[];
  /** From the centre to the edge that nobody can pass. */
  readonly halfM: number;
  /** The corners are cut off where |x| + |z| passes this. */
  readonly cornerM: number;
  readonly #bases: Built["bases"];
  readonly #tilesAcross: number;
  /** Each is filled in when it is first asked for. */
  readonly #tiles: (Tile | undefined)[];

  constructor(record: LevelRecord, fallen: readonly string[]) {
    this.record = record;
    this.fallen = [...fallen];
    this.ground = heightfieldOf(record);
    ({ solids: this.solids, ladders: this.ladders, bases: this.#bases } = buildSolids(record, this.ground, fallen));
    this.halfM = floorHalfM(record);
    this.cornerM = 2 * record.half_size_m - record.tower_radius_m * Math.SQRT2;
    this.#tilesAcross = Math.ceil((2 * record.half_size_m) / TILE_M);
    this.#tiles = new Array<Tile | undefined>(this.#tilesAcross * this.#tilesAcross).fill(undefined);
  }

  /** The height at which one of the record's props or structures stands. */
  baseOf(thing: Prop | Structure): number {
    return this.#bases.get(thing) ?? 0;
  }

  /** How far inside the level's edge a place is. It is negative outside. */
  distanceToEdge(x: number, z: number): number {
    const east = Math.abs(x);
    const south = Math.abs(z);
    return Math.min(this.halfM - Math.max(east, south), (this.cornerM - east - south) * Math.SQRT1_2);
  }

  /** Every solid within `reachM` of a place, and perhaps some more. */
  solidsNear(x: number, z: number, reachM: number): readonly Solid[] {
    return reachM > TILE_MARGIN_M ? this.solids : this.#tileAt(x, z).solids;
  }

  /** Whether there is surely nothing but walkable ground within `reachM` of a place. Most queries end here. */
  isOpenAround(x: number, z: number, reachM: number): boolean {
    return reachM <= TILE_MARGIN_M && this.#tileAt(x, z).open && this.distanceToEdge(x, z) >= reachM;
  }

  #tileAt(x: number, z: number): Tile {
    const { half_size_m: halfM } = this.record;
    const last = this.#tilesAcross - 1;
    const column = clamp(Math.floor((x + halfM) / TILE_M), 0, last);
    const row = clamp(Math.floor((z + halfM) / TILE_M), 0, last);
    return (this.#tiles[row * this.#tilesAcross + column] ??= this.#makeTile(
      (column + 0.5) * TILE_M - halfM,
      (row + 0.5) * TILE_M - halfM,
    ));
  }

  #makeTile(x: number, z: number): Tile {
    const reachM = TILE_M * Math.SQRT1_2 + TILE_MARGIN_M;
    const solids = this.solids.filter((solid) => distanceToFootprint(solid, x, z) <= reachM);
    return { solids, open: solids.length === 0 && this.ground.isWalkableAround(x, z, TILE_M / 2 + TILE_MARGIN_M) };
  }
}

/** A level follows from its record and the fallen structures alone, so keeping it is no part of a world's state. */
const built = new WeakMap<LevelRecord, Level[]>();

/** The level of a record once these structures have fallen. */
export function levelWith(record: LevelRecord, fallen: readonly string[] = []): Level {
  const known = built.get(record) ?? [];
  for (const level of known)
    if (level.fallen.length === fallen.length && fallen.every((id) => level.fallen.includes(id))) return level;
  const level = new Level(record, fallen);
  built.set(record, [level, ...known.slice(0, KEPT_STATES - 1)]);
  return level;
}

/** The level that a world is played in, as it stands now. */
export function levelOf(world: {
  readonly setup: { readonly level: LevelRecord };
  readonly state: { readonly fallenStructures: readonly string[] };
}): Level {
  return levelWith(world.setup.level, world.state.fallenStructures);
}

/** The level with all of its structures fallen. */
export function ruinOf({ record }: Level): Level {
  return levelWith(
    record,
    record.structures.map(({ id }) => id),
  );
}
