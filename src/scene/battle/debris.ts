// The pieces of a fallen structure. cannon-es tumbles them in the picture only: they stop nobody and soon shrink away.
import { Body, Box, Plane, Vec3, World } from "cannon-es";
import type { Structure } from "../../data/schemas/level.ts";
import { levelOf } from "../../world/level/level.ts";
import { footprintOf, northOf, pointIn } from "../../world/level/solid.ts";
import { surfaceAt } from "../../world/level/surface.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import type { WorldView } from "../../world/state.ts";
import { STEP_S, toSeconds } from "../../world/time.ts";
import { MOST_BLOCKS } from "../effects/blocks.ts";
import type { Brushes } from "../effects/brushes.ts";
import { materialOf, type BuildingMaterial } from "../effects/materials.ts";
import { newDice, ramp, shaded, type Dice } from "../maths.ts";

const LIFE_S = { least: 2.4, most: 3.6, shrinking: 0.5 };
/** A structure breaks into `perM2` pieces for each square metre of its face, within these limits. */
const PIECES = { perM2: 1.8, least: 10, most: 40 };

/** Half the size of a piece, across the structure's face, upward and through it. */
const HALF_SIZES: Readonly<Record<BuildingMaterial, (dice: Dice) => Vec3>> = {
  stone: (dice) => new Vec3(dice(0.22, 0.5), dice(0.18, 0.3), dice(0.2, 0.34)),
  wood: (dice) => new Vec3(dice(0.1, 0.18), dice(0.35, 0.85), dice(0.05, 0.08)),
};

/** Each piece has a world to itself, whose floor is moved to the surface under it. So it falls past ledges and hills. */
interface Piece {
  readonly physics: World;
  readonly body: Body;
  readonly floor: Body;
  readonly half: Vec3;
  readonly material: BuildingMaterial;
  readonly shade: number;
  readonly endS: number;
}

const between = new Vec3();

export class Debris {
  pieces: readonly Piece[] = [];
  private readonly world: WorldView;

  constructor(world: WorldView) {
    this.world = world;
  }

  /** The pieces fly mostly away from the hero, so that they do not hide him. */
  burst(structure: Structure): void {
    const { world } = this;
    const { width_m, depth_m, height_m, turn_deg } = structure;
    const box = footprintOf(structure);
    const baseM = levelOf(world).baseOf(structure);
    const hero = heroOf(world);
    const away = northOf(box, hero.x, hero.z) > 0 ? -1 : 1;
    const dice = newDice(world.state.tick);
    const material = materialOf(structure);
    const count = Math.min(
      PIECES.most,
      PIECES.least + Math.round(Math.max(width_m, depth_m) * height_m * PIECES.perM2),
    );
    const fresh = Array.from({ length: count }, (): Piece => {
      const [across, half] = [dice(-0.5, 0.5), HALF_SIZES[material](dice)];
      const at = pointIn(box, across * width_m, dice(-0.5, 0.5) * depth_m);
      const speed = pointIn({ ...box, x: 0, z: 0 }, across * 5, away * dice(-1.5, 4.5));
      // The rubble that it leaves is already there, and would hide a piece that started inside it.
      const rubbleM = surfaceAt(levelOf(world), at.x, at.z, baseM + height_m);
      const startM = Math.max(rubbleM, baseM + dice() * Math.max(0, height_m - 2 * half.y));
      const body = new Body({
        mass: 1,
        shape: new Box(half),
        position: new Vec3(at.x, startM + half.y, at.z),
        velocity: new Vec3(speed.x, dice(1, 6), speed.z),
        angularVelocity: new Vec3(dice(-7, 7), dice(-4, 4), dice(-7, 7)),
        angularDamping: 0.4,
        linearDamping: 0.2,
      });
      body.quaternion.setFromEuler(0, (-turn_deg * Math.PI) / 180, 0);
      const floor = new Body({ shape: new Plane() });
      floor.quaternion.setFromEuler(-Math.PI / 2, 0, 0);
      const physics = new World({ gravity: new Vec3(0, world.setup.tuning.gravity_mps2, 0) });
      physics.defaultContactMaterial.restitution = 0.3;
      physics.addBody(floor);
      physics.addBody(body);
      const endS = toSeconds(world.state.tick) + dice(LIFE_S.least, LIFE_S.most);
      return { physics, body, floor, half, material, shade: dice(0.75, 1.1), endS };
    });
    this.pieces = [...this.pieces, ...fresh].slice(-MOST_BLOCKS);
  }

  step(): void {
    if (this.pieces.length === 0) return;
    const level = levelOf(this.world);
    this.pieces = this.pieces.filter(({ endS }) => toSeconds(this.world.state.tick - 1) < endS);
    for (const { physics, body, floor } of this.pieces) {
      const { x, y, z } = body.position;
      floor.position.set(x, surfaceAt(level, x, z, body.previousPosition.y), z);
      floor.position.y = Math.min(floor.position.y, y + 0.1);
      floor.aabbNeedsUpdate = true;
      physics.step(STEP_S);
    }
  }

  draw({ blocks, paints }: Brushes, blend: number, tick: number): void {
    for (const { body, half, material, shade, endS } of this.pieces) {
      body.previousPosition.lerp(body.position, blend, between);
      blocks
        .add(between, half, body.quaternion, ramp(0, LIFE_S.shrinking, endS - toSeconds(tick)))
        .paint(shaded(paints[material], shade), 1);
    }
  }
}
