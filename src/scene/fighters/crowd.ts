import { GreaterDepth, InstancedBufferGeometry, type Matrix4, type Mesh, type Vector3 } from "three";
import type { Attire } from "../../data/schemas/card.ts";
import { Mesher } from "../gpu/mesher.ts";
import { Rows } from "../gpu/rows.ts";
import { LIGHTING, meshOf, NO_COLOUR, shader, SHADOWS, type Uniforms } from "../gpu/shading.ts";
import { rgb, type Triple } from "../maths.ts";
import type { Model } from "../models.ts";
import { MATRIX_FLOATS, placeJoint, placeRoot, type Hinge } from "./joints.ts";
import { POSE_CHANNELS, JOINTS, type Joint, type Pose } from "./pose.ts";

/** How one fighter is coloured in one frame. */
export interface Finish {
  tint: Triple;
  shroud: number;
  flash: Triple;
  flashShare: number;
  rune: Triple;
  charge: number;
  /** The colour that its outline smoulders with. */
  aura: Triple;
  auraShare: number;
}

interface Bone extends Hinge {
  readonly parent: number;
  /** A joint named `slot:piece:…` shows only while the slot holds one of those pieces; `own` stands for none. */
  readonly slot: string | undefined;
  readonly pieces: readonly string[];
}

// Each fighter has a row of a texture: four texels of finish, then three for each joint's matrix, then one for each
// piece of attire's colour. A corner's last trait is the texel that tints it.
const FINISH_TEXELS = 4;

const SKIN = `
attribute vec4 traits;
uniform highp sampler2D uRows;
vec4 texel(int column) { return texelFetch(uRows, ivec2(column, gl_InstanceID), 0); }
mat3x4 joint() {
  int first = ${FINISH_TEXELS} + int(traits.y) * 3;
  return mat3x4(texel(first), texel(first + 1), texel(first + 2));
}`;

const VERTEX = `${LIGHTING}${SKIN}
attribute vec3 colour;
uniform vec3 uRim;
void main() {
  mat3x4 matrix = joint();
  vec3 at = vec4(position, 1.) * matrix, facing = normalize(vec4(normal, 0.) * matrix + 1e-6);
  vec4 tint = texel(0), flash = texel(1), rune = texel(2), aura = texel(3);
  int surface = int(traits.x);
  float edge = 1. - max(0., dot(facing, normalize(cameraPosition - at)));
  edge *= edge;
  vec3 lit = (surface == TINT ? colour * texel(int(traits.w)).rgb : colour) * mix(vec3(1.), vec3(.42, .32, .62), tint.a);
  vec3 glow = lit * (.08 + facing.y * .1 + max(vec3(0.), .74 - uSkyLight) * .95) + edge * mix(uRim * .3 * edge, aura.rgb * .75, aura.a);
  if (surface >= GLOW) {
    float on = traits.z == 0. ? 1. : smoothstep(.6, 1., rune.a / traits.z);
    lit = vec3(0.);
    glow = surface == GLOW ? colour * 1.2 : mix(rune.rgb * .3 + vec3(.06, .08, .11), rune.rgb * (1.15 + max(0., rune.a - 1.) * .4) + .04 + facing.x * .07, on);
  }
  light(at, facing, lit * (1. - flash.a), mix(glow, flash.rgb, flash.a), surface);
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.);
}`;

// Shade takes only part of the sun from a fighter, who must stand out wherever he is.
const FRAGMENT = `${SHADOWS}
void main() { gl_FragColor = vec4(vShade + vSun * (.35 + .55 * sunlight(uStillShadows)), 1.); }`;

const CASTER = `${SKIN}
void main() { gl_Position = projectionMatrix * viewMatrix * vec4(vec4(position, 1.) * joint(), 1.); }`;

const GHOST = `${SKIN}
varying vec3 vTint;
void main() {
  vTint = texel(0).rgb * .7 + .3;
  gl_Position = projectionMatrix * viewMatrix * vec4(vec4(position, 1.) * joint(), 1.);
}`;

const rootRows = new Float32Array(MATRIX_FLOATS);
const colours = new Map<string, Triple>();

/** `rgb`, remembered, since it is asked in every frame. */
export function crowdColourOf(written: string): Triple {
  let colour = colours.get(written);
  if (!colour) colours.set(written, (colour = rgb(written)));
  return colour;
}

/** Every fighter of one model, in one draw call and one more: for their shadows, or in a throng for the trim of the near. */
export class Crowd {
  readonly mesh: Mesh;
  readonly caster: Mesh;
  /** Their outlines, where another model hides them. */
  private readonly ghost: Mesh;
  readonly heightM: number;
  readonly rig: string | undefined;
  private readonly geometry: InstancedBufferGeometry;
  private readonly trim = new InstancedBufferGeometry();
  private readonly trimMesh: Mesh;
  /** The corners before those of the trim. */
  private readonly leanCorners: number;
  private readonly joints: readonly Bone[];
  private readonly places: ReadonlyMap<string, number>;
  private readonly rows: Rows;
  /** Where the joints of the fighter last added begin. */
  private lastJoints = 0;
  private count = 0;
  private nearCount = 0;

  constructor(model: Model, uniforms: Uniforms) {
    const mesher = new Mesher();
    this.joints = model.parts.map(({ name, parent, pivot }) => {
      const [slot, ...pieces] = name.split(":");
      const channel = JOINTS.findIndex((joint) => joint === name) * POSE_CHANNELS;
      return { parent, pivot, channel, unitM: model.heightM / 2, slot, pieces };
    });
    this.places = new Map(model.parts.map(({ name }, place) => [name, place]));
    let texels = FINISH_TEXELS + model.parts.length * 3;
    const dyes = this.joints.map(({ pieces }) => (pieces.length > 0 ? texels++ : 0));
    const facesByJoint = model.parts.map(({ faces }) => faces);
    for (const trim of [false, true])
      facesByJoint.forEach((faces, joint) => {
        for (const { corners, surface } of faces.filter((face) => face.trim === trim))
          for (const { at, colour, alpha } of corners)
            mesher.corner(at, colour, surface, joint, alpha, dyes[joint] ?? 0);
      });
    this.heightM = model.heightM;
    this.rig = model.rig;
    this.geometry = mesher.fill(new InstancedBufferGeometry());
    this.leanCorners = facesByJoint.flat().filter(({ trim }) => !trim).length * 3;
    this.trim.attributes = this.geometry.attributes;
    this.trim.setDrawRange(this.leanCorners, Infinity);
    this.rows = new Rows(texels);
    const uRows = this.rows.uniform;
    const skin = shader(Object.assign({ uRows }, uniforms), VERTEX, FRAGMENT);
    this.mesh = meshOf(this.geometry, skin, 0);
    this.trimMesh = meshOf(this.trim, skin, 0);
    this.caster = meshOf(this.geometry, shader({ uRows }, CASTER, NO_COLOUR, { colorWrite: false }), 0);
    const behind = { depthFunc: GreaterDepth, depthWrite: false };
    this.ghost = meshOf(
      this.geometry,
      shader({ uRows }, GHOST, "varying vec3 vTint; void main() { gl_FragColor = vec4(vTint, 1.); }", behind),
      -1,
    );
    this.mesh.add(this.ghost, this.trimMesh);
    for (const mesh of [this.caster, this.ghost, this.mesh, this.trimMesh]) mesh.onBeforeRender = this.rows.send;
    this.flush(false);
  }

  /** The hero's model shows through the others, which are drawn before it for that. */
  showThrough(shown: boolean): void {
    this.ghost.visible = shown;
    this.mesh.renderOrder = this.trimMesh.renderOrder = shown ? 0 : -2;
  }

  /** The `near` are added first. */
  add(root: Matrix4, pose: Pose, finish: Finish, near: boolean, attire?: readonly Attire[]): void {
    if (near) this.nearCount++;
    let at = this.rows.open(this.count++);
    at = this.writeColour(at, finish.tint, finish.shroud);
    at = this.writeColour(at, finish.flash, finish.flashShare);
    at = this.writeColour(at, finish.rune, finish.charge);
    at = this.writeColour(at, finish.aura, finish.auraShare);
    const { joints } = this;
    const rows = this.rows.floats;
    const first = (this.lastJoints = at);
    let dye = first + joints.length * MATRIX_FLOATS;
    placeRoot(rootRows, root);
    for (const bone of joints) {
      const { parent, pieces } = bone;
      const worn = pieces.length > 0 ? attire?.find(({ on }) => on === bone.slot) : undefined;
      if (pieces.length > 0)
        dye = this.writeColour(dye, worn?.colour && pieces[0] !== "own" ? crowdColourOf(worn.colour) : finish.tint, 0);
      if (pieces.length > 0 && !pieces.includes(worn?.piece ?? "own")) rows.fill(0, at, at + MATRIX_FLOATS);
      else if (parent < 0) placeJoint(rows, at, rootRows, 0, bone, pose);
      else placeJoint(rows, at, rows, first + parent * MATRIX_FLOATS, bone, pose);
      at += MATRIX_FLOATS;
    }
  }

  /** Where a joint of the fighter last added is. Without such a joint, `out` is left as it was. */
  locate(joint: Joint, out: Vector3): void {
    const place = this.places.get(joint);
    if (place === undefined) return;
    const rows = this.rows.floats;
    const at = this.lastJoints + place * MATRIX_FLOATS;
    out.set(rows[at + 3] ?? 0, rows[at + 7] ?? 0, rows[at + 11] ?? 0);
  }

  /** Hands this frame's fighters to the GPU, and starts the next frame's list. */
  flush(crowded: boolean): void {
    const lean = crowded && this.count > 1;
    this.geometry.setDrawRange(0, lean ? this.leanCorners : Infinity);
    this.mesh.visible = this.count > 0;
    this.caster.visible = this.count > 0 && !lean;
    this.trimMesh.visible = lean && this.nearCount > 0;
    this.trim.instanceCount = lean ? this.nearCount : 0;
    this.geometry.instanceCount = this.count;
    this.count = this.nearCount = 0;
  }

  private writeColour(at: number, colour: Triple, amount: number): number {
    const rows = this.rows.floats;
    rows[at] = colour[0];
    rows[at + 1] = colour[1];
    rows[at + 2] = colour[2];
    rows[at + 3] = amount;
    return at + 4;
  }
}
