import { Mesh, Vector3, type BufferGeometry, type Material, type Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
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
  readonly faces: readonly Face[];
}

export interface Model {
  readonly name: string;
  readonly parts: readonly ModelPart[];
  readonly heightM: number;
}

function facesOf(holder: Object3D): Face[] {
  const faces: Face[] = [];
  holder.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry, material } = object as Mesh<BufferGeometry, Material>;
    const [points, colours] = [geometry.getAttribute("position"), geometry.getAttribute("color")];
    const surface = SURFACES.findIndex((name) => name === material.name);
    const cornerAt = (place: number): Corner => {
      const index = geometry.index?.getX(place) ?? place;
      const channel = (which: number): number => colours.getComponent(index, which) ** (1 / GAMMA);
      return {
        at: new Vector3().fromBufferAttribute(points, index).multiply(holder.scale).toArray(),
        colour: [channel(0), channel(1), channel(2)],
        alpha: colours.getW(index),
      };
    };
    for (let place = 0; place < (geometry.index ?? points).count; place += 3)
      faces.push({
        surface,
        trim: geometry.userData.trim === true,
        corners: [cornerAt(place), cornerAt(place + 1), cornerAt(place + 2)],
      });
  });
  return faces;
}

export async function parseModel(name: string, bytes: ArrayBuffer): Promise<Model> {
  const { scene } = await new GLTFLoader().parseAsync(bytes, "");
  const parts: ModelPart[] = [];
  const visit = (node: Object3D, parent: number): void => {
    const faces = node.children.filter((child) => !child.userData.part).flatMap(facesOf);
    const index = parts.push({ name: node.name, parent, pivot: node.position.toArray(), faces }) - 1;
    for (const child of node.children) if (child.userData.part) visit(child, index);
  };
  for (const node of scene.children) visit(node, -1);
  return { name, parts, heightM: Number(scene.userData.height_m ?? 1) };
}

/** Fetches each model once. A failure is forgotten, so that the next call tries again. */
export function modelLoader(baseUrl: string): (name: string) => Promise<Model> {
  const loads = new Map<string, Promise<Model>>();
  async function load(name: string): Promise<Model> {
    const url = `${baseUrl}models/${name}.glb`;
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return await parseModel(name, await response.arrayBuffer());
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
