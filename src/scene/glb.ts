import type { Triple } from "./maths.ts";

// Reads the part of binary glTF that the generator writes. A whole loader would not fit the first download.

export interface GlbNode {
  readonly name?: string;
  readonly translation?: Triple;
  readonly scale?: Triple;
  readonly mesh?: number;
  readonly children?: readonly number[];
  readonly extras?: { readonly part?: boolean };
}

interface Primitive {
  readonly attributes: { readonly POSITION: number; readonly COLOR_0: number };
  readonly indices: number;
  readonly material: number;
  readonly extras?: { readonly trim?: boolean };
}

interface Gltf {
  readonly scenes: readonly [{ nodes: number[]; extras?: { height_m?: number; rig?: string } }];
  readonly nodes: readonly GlbNode[];
  readonly meshes: readonly { primitives: Primitive[] }[];
  readonly materials: readonly { name: string }[];
  readonly accessors: readonly { bufferView: number; byteOffset?: number; componentType: number; count: number }[];
  readonly bufferViews: readonly { byteOffset?: number; byteStride?: number }[];
}

export interface Glb {
  readonly json: Gltf;
  /** One component of one element of an accessor, as it is stored. */
  readonly numberAt: (accessor: number, element: number, component: number) => number;
}

const MAGIC = 0x676c5446;
const JSON_STARTS = 20;
const CHUNK_HEAD = 8;
const UNSIGNED_BYTE = 5121;
const SHORT = 5122;

export function readGlb(bytes: ArrayBuffer): Glb {
  const data = new DataView(bytes);
  if (bytes.byteLength < JSON_STARTS || data.getUint32(0) !== MAGIC) throw new Error("it is not a GLB file");
  if (data.getUint32(8, true) !== bytes.byteLength) throw new Error("it is cut short");
  const jsonBytes = data.getUint32(JSON_STARTS - CHUNK_HEAD, true);
  const json = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, JSON_STARTS, jsonBytes))) as Gltf;
  function numberAt(index: number, element: number, component: number): number {
    const accessor = json.accessors[index];
    const view = json.bufferViews[accessor?.bufferView ?? -1];
    const type = accessor?.componentType;
    if (!accessor || !view || (type !== SHORT && type !== UNSIGNED_BYTE))
      throw new Error("it was not written by the generator");
    // Only a list of indices has no stride.
    const at =
      JSON_STARTS +
      jsonBytes +
      CHUNK_HEAD +
      (view.byteOffset ?? 0) +
      (accessor.byteOffset ?? 0) +
      element * (view.byteStride ?? 1);
    return type === SHORT ? data.getInt16(at + component * 2, true) : data.getUint8(at + component);
  }
  return { json, numberAt };
}
