import { Document, NodeIO, type Material, type Mesh, type Node, type Primitive } from "@gltf-transform/core";
import { KHRMeshQuantization } from "@gltf-transform/extensions";
import { GAMMA, SURFACES, type Surface } from "../../src/scene/paints.ts";
import type { Model, Part, Piece } from "./part.ts";

/** Points snap to a grid, which also hides the last-bit differences between engines' sines. */
const STEPS_PER_M = 128;
/** Indices of one byte repeat from primitive to primitive, so they gzip to almost nothing. */
const POINTS_PER_PRIMITIVE = 255;

function toByte(share: number): number {
  return Math.round(Math.min(1, Math.max(0, share)) * 255);
}

function inBatches(pieces: readonly Piece[]): Piece[][] {
  const batches: Piece[][] = [];
  let room = 0;
  for (const piece of pieces.toSorted((a, b) => a.points.length - b.points.length)) {
    if (piece.points.length > POINTS_PER_PRIMITIVE) throw new Error(`A solid has over ${POINTS_PER_PRIMITIVE} points`);
    if (piece.points.length > room) {
      batches.push([]);
      room = POINTS_PER_PRIMITIVE;
    }
    batches.at(-1)?.push(piece);
    room -= piece.points.length;
  }
  return batches;
}

/** Without normals, glTF shades flat. */
export async function toGlb(model: Model): Promise<Uint8Array> {
  const document = new Document();
  document.createExtension(KHRMeshQuantization).setRequired(true);
  const buffer = document.createBuffer();
  const materials = new Map<Surface, Material>();

  function primitiveOf(pieces: readonly Piece[], surface: Surface): Primitive {
    const indices: number[] = [];
    let first = 0;
    for (const { faces, points } of pieces) {
      for (const face of faces)
        for (let corner = 2; corner < face.length; corner++)
          indices.push(...[0, corner - 1, corner].map((at) => first + (face[at] ?? 0)));
      first += points.length;
    }
    const points = pieces
      .flatMap((piece) => piece.points.flat())
      .map((value) => Math.round(value * STEPS_PER_M + 1e-6));
    const colours = pieces.flatMap((piece) =>
      piece.colours.flatMap(([r, g, b, a]) => [r ** GAMMA, g ** GAMMA, b ** GAMMA, a]),
    );
    const material = materials.get(surface) ?? document.createMaterial(surface).setMetallicFactor(0);
    materials.set(surface, material);
    return document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(document.createAccessor("", buffer).setArray(new Uint8Array(indices)))
      .setAttribute("POSITION", document.createAccessor("", buffer).setType("VEC3").setArray(new Int16Array(points)))
      .setAttribute(
        "COLOR_0",
        document
          .createAccessor("", buffer)
          .setType("VEC4")
          .setNormalized(true)
          .setArray(new Uint8Array(colours.map(toByte))),
      );
  }

  function meshOf(part: Part): Mesh {
    const mesh = document.createMesh();
    for (const trim of [false, true])
      for (const surface of SURFACES)
        for (const batch of inBatches(part.pieces.filter((piece) => piece.surface === surface && piece.trim === trim)))
          mesh.addPrimitive(primitiveOf(batch, surface).setExtras(trim ? { trim } : {}));
    return mesh;
  }

  function nodeOf(part: Part): Node {
    const node = document
      .createNode(part.name)
      .setExtras({ part: true })
      .setTranslation([...part.pivot]);
    // A joint may only carry others, and glTF allows no empty mesh.
    if (part.pieces.length > 0)
      node.addChild(
        document
          .createNode()
          .setMesh(meshOf(part))
          .setScale([1 / STEPS_PER_M, 1 / STEPS_PER_M, 1 / STEPS_PER_M]),
      );
    for (const child of part.children) node.addChild(nodeOf(child));
    return node;
  }

  const scene = document.createScene().setExtras({ height_m: model.heightM, rig: model.rig });
  for (const part of model.parts) scene.addChild(nodeOf(part));
  document.getRoot().setDefaultScene(scene);
  return new NodeIO().registerExtensions([KHRMeshQuantization]).writeBinary(document);
}
