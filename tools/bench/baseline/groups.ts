import { BufferGeometry, Group, HemisphereLight, Mesh, MeshLambertMaterial, type Matrix4, type Vector3 } from "three";
import type { Attire } from "../../../src/data/schemas/card.ts";
import type { Finish } from "../../../src/scene/fighters/crowd.ts";
import { POSE_CHANNELS, JOINTS, type Joint, type Pose } from "../../../src/scene/fighters/pose.ts";
import { Mesher } from "../../../src/scene/gpu/mesher.ts";
import type { Model } from "../../../src/scene/models.ts";

interface Figure {
  readonly group: Group;
  readonly material: MeshLambertMaterial;
  readonly meshes: readonly Mesh[];
}

const light = new HemisphereLight(0xffffff, 0x666666, 3);

/** Stands in for the game's `Crowd`, and draws fighters in the usual way of three.js: a Group of Meshes each. */
export class Crowd {
  readonly mesh = new Group().add(light);
  readonly caster = new Group();
  readonly heightM: number;
  readonly rig: string | undefined;
  private readonly parts;
  private readonly figures: Figure[] = [];
  private count = 0;

  constructor({ parts, heightM, rig }: Model) {
    this.heightM = heightM;
    this.rig = rig;
    this.parts = parts.map(({ name, parent, pivot, faces }) => {
      const mesher = new Mesher();
      for (const { corners } of faces) for (const { at, colour } of corners) mesher.corner(at, colour, 0, 0, 1, 0);
      const geometry = mesher.fill(new BufferGeometry());
      geometry.setAttribute("color", geometry.getAttribute("colour"));
      const [slot, ...pieces] = name.split(":");
      const channel = JOINTS.findIndex((joint) => joint === name) * POSE_CHANNELS;
      return { name, parent, pivot, geometry, channel, slot, pieces };
    });
  }

  showThrough(): void {
    // Nobody shows through.
  }

  add(root: Matrix4, { values }: Pose, finish: Finish, _near: boolean, attire?: readonly Attire[]): void {
    const { group, material, meshes } = (this.figures[this.count++] ??= this.newFigure());
    root.decompose(group.position, group.quaternion, group.scale);
    material.color.fromArray(finish.tint);
    material.emissive.fromArray(finish.flash).multiplyScalar(finish.flashShare);
    const unit = this.heightM / 2;
    this.parts.forEach(({ pivot, channel, slot, pieces }, index) => {
      const mesh = meshes[index];
      if (!mesh) return;
      mesh.position.fromArray(pivot);
      if (pieces.length > 0) mesh.visible = pieces.includes(attire?.find(({ on }) => on === slot)?.piece ?? "own");
      if (channel < 0) return;
      mesh.rotation.set(values[channel] ?? 0, values[channel + 1] ?? 0, values[channel + 2] ?? 0, "YXZ");
      mesh.position.x += (values[channel + 3] ?? 0) * unit;
      mesh.position.y += (values[channel + 4] ?? 0) * unit;
      mesh.position.z += (values[channel + 5] ?? 0) * unit;
      mesh.scale.setScalar(1 - (values[channel + 6] ?? 0));
    });
  }

  locate(joint: Joint, out: Vector3): void {
    this.figures[this.count - 1]?.meshes[this.parts.findIndex(({ name }) => name === joint)]?.getWorldPosition(out);
  }

  flush(): void {
    this.figures.forEach(({ group }, index) => (group.visible = index < this.count));
    this.mesh.updateMatrixWorld();
    this.count = 0;
  }

  private newFigure(): Figure {
    const group = new Group();
    const material = new MeshLambertMaterial({ vertexColors: true });
    const meshes: Mesh[] = [];
    for (const { parent, geometry } of this.parts) {
      const mesh = new Mesh(geometry, material);
      (meshes[parent] ?? group).add(mesh);
      meshes.push(mesh);
    }
    this.mesh.add(group);
    return { group, material, meshes };
  }
}
