import { readGlb, type Glb, type GlbNode } from "./glb.ts";
import type { Triple } from "./maths.ts";
import { GAMMA, SURFACES } from "./paints.ts";

export interface Corner {
  readonly at: Triple;
  readonly colour: Triple;
  readonly alpha: number;
}

export interface Face {
  readonly corners: readonly [Corner, Corner, Corner];
  /** An index into `SURFACES`. */
  readonly surface: number;
  /** A detail that a fighter far away in a crowd goes without. */
  readonly trim: boolean;
}

/** A piece of a kit, or a joint of a fighter. Parents come before their children. */
export interface ModelPart {
  readonly name: string;
  readonly parent: number;
  readonly pivot: Triple;
  /** Read from the file afresh each time: kept as objects, the faces would fill half of the game's heap. */
  readonly faces: readonly Face[];
}

export interface Model {
  readonly name: string;
  readonly parts: readonly ModelPart[];
  readonly heightM: number;
  /** Its way of moving, if not a swordsman's. */
  readonly rig?: string | undefined;
}

function facesOf({ json, numberAt }: Glb, { mesh = -1, scale = [1, 1, 1] }: GlbNode): Face[] {
  return (json.meshes[mesh]?.primitives ?? []).flatMap(({ attributes, indices, material, extras }) => {
    const surface = SURFACES.findIndex((name) => name === json.materials[material]?.name);
    const cornerAt = (place: number): Corner => {
      const index = numberAt(indices, place, 0);
      const along = (axis: 0 | 1 | 2): number => numberAt(attributes.POSITION, index, axis) * scale[axis];
      const channel = (which: number): number => numberAt(attributes.COLOR_0, index, which) / 255;
      return {
        at: [along(0), along(1), along(2)],
        colour: [channel(0) ** (1 / GAMMA), channel(1) ** (1 / GAMMA), channel(2) ** (1 / GAMMA)],
        alpha: channel(3),
      };
    };
    return Array.from({ length: (json.accessors[indices]?.count ?? 0) / 3 }, (_, face): Face => ({
      surface,
      trim: extras?.trim === true,
      corners: [cornerAt(face * 3), cornerAt(face * 3 + 1), cornerAt(face * 3 + 2)],
    }));
  });
}

function nodesOf({ json }: Glb, indices: readonly number[] = []): GlbNode[] {
  return indices.flatMap((index) => json.nodes[index] ?? []);
}

/** Gives the file's tables, which are read again once they have been collected: only a bake needs them. */
function rereader(bytes: ArrayBuffer): () => Glb {
  let last: WeakRef<Glb> | undefined;
  return () => {
    const glb = last?.deref() ?? readGlb(bytes);
    last = new WeakRef(glb);
    return glb;
  };
}

function partsOf(read: () => Glb): ModelPart[] {
  const parts: ModelPart[] = [];
  const visit = ({ name = "", translation = [0, 0, 0], children }: GlbNode, parent: number): void => {
    const index = parts.length;
    parts.push({
      name,
      parent,
      pivot: translation,
      get faces() {
        return nodesOf(read(), children).flatMap((child) => facesOf(read(), child));
      },
    });
    for (const child of nodesOf(read(), children)) if (child.extras?.part) visit(child, index);
  };
  for (const node of nodesOf(read(), read().json.scenes[0].nodes)) visit(node, -1);
  return parts;
}

export function parseModel(name: string, bytes: ArrayBuffer): Model {
  const read = rereader(bytes);
  const [{ extras }] = read().json.scenes;
  return { name, parts: partsOf(read), heightM: extras?.height_m ?? 1, rig: extras?.rig };
}

/** Fetches each model once. A failure is forgotten, so that the next call tries again. */
export function modelLoader(baseUrl: string): (name: string) => Promise<Model> {
  const loads = new Map<string, Promise<Model>>();
  async function load(name: string): Promise<Model> {
    const url = `${baseUrl}models/${name}.glb`;
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return parseModel(name, await response.arrayBuffer());
    } catch (cause) {
      loads.delete(name);
      throw new Error(`Could not load the model ${url}: ${cause instanceof Error ? cause.message : String(cause)}`, {
        cause,
      });
    }
  }
  return (name) => {
    const pending = loads.get(name) ?? load(name);
    loads.set(name, pending);
    return pending;
  };
}
