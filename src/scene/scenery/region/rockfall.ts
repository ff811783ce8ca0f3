import { Vector3 } from "three";
import type { Point } from "../../../data/schemas/fields.ts";
import type { RegionView } from "../../../game/adventure/region-view.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import { levelOf } from "../../../world/level/level.ts";
import { floorAt, onFloor } from "../../../world/level/surface.ts";
import { direction } from "../../../world/vectors.ts";
import type { Brushes } from "../../effects/brushes.ts";
import { DECAL } from "../../effects/decals.ts";
import { SPRITE, type Sprites } from "../../effects/sprites.ts";
import type { Cast } from "../../fighters/cast.ts";
import { blend, hash, mix, ramp, type Triple } from "../../maths.ts";
import { apart } from "../level/outline.ts";
import type { LevelPlan } from "../level/plan.ts";

/** The front chases the hero, and so passes under the camera: dust this near it is thinned out. */
const CLEAR_M = { from: 3.5, to: 8 };

const ANNOUNCER_M = 16;
/** Rocks roll over any floor that is no higher than this above their front. */
const SLOPE_ROOM_M = 3;

const rock = new Vector3();

/** A wall of dust and tumbling rocks. It lies across the way that its front was last seen to move. */
export class Rockfall {
  private readonly dust: Triple;
  private readonly stone: Triple;
  private readonly halfM: number;
  private readonly last = { x: NaN, z: NaN };
  private wayX = 0;
  private wayZ = -1;

  constructor({ style, paints, region }: LevelPlan) {
    this.dust = blend(style.soil[1], paints.plaster, 0.35);
    this.stone = style.rock[0];
    this.halfM = Math.max(
      2,
      ...(region?.set_pieces ?? []).map((piece) => (piece.kind === "rockfall" ? piece.width_m / 2 : 0)),
    );
  }

  draw({ sprites, decals, paints }: Brushes, world: RegionView, cast: Cast, eye: Vector3, timeS: number): void {
    const front = world.setPiece?.front;
    if (!front) return;
    this.follow(front, heroOf(world));
    const { wayX, wayZ, halfM } = this;
    const level = levelOf(world);
    const frontM = onFloor(level, front).y;
    const floorOf = (x: number, z: number): number => floorAt(level, x, z, frontM + SLOPE_ROOM_M);
    for (let bit = 0; bit < 96; bit++) {
      const age = (timeS * mix(0.6, 1.1, hash(bit)) + hash(bit, 1)) % 1;
      const aside = (hash(bit, 2) * 2 - 1) * halfM;
      const back = bit < 60 ? 0.5 + age * 3.5 : 2 - age * 2.2;
      const x = front.x - wayX * back + wayZ * aside;
      const z = front.z - wayZ * back - wayX * aside;
      const hop = Math.abs(Math.sin(age * 6 + bit)) * (1.9 - age * 1.4);
      if (bit < 60) {
        const y = floorOf(x, z) + 0.4 + age * hash(bit, 3) * 3;
        const shown =
          Math.min(age * 6, (1 - age) * 2, 0.85) * ramp(CLEAR_M.from, CLEAR_M.to, rock.set(x, y, z).distanceTo(eye));
        sprites
          .add(SPRITE.puff, x, y, z, 0.6 + age * 0.8, bit + age * 2)
          .paint(this.dust, shown)
          .vary(0.25);
      } else if (bit < 70)
        cast.drawBoulder(
          rock.set(x, floorOf(x, z) + 0.5 + hop * 0.6, z),
          Math.min(1, Math.sin(age * Math.PI) * 3) * mix(0.4, 0.8, hash(bit, 3)),
          timeS * 60 + bit * 9,
        );
      else sprites.add(SPRITE.chip, x, floorOf(x, z) + 0.3 + hop * 1.5, z, 0.22, timeS * 8 + bit).paint(this.stone, 1);
    }
    this.drawAnnouncer(sprites, front, floorOf, timeS);
    decals
      .drape(
        DECAL.lane,
        { x: front.x - wayX * 1.5, y: frontM + SLOPE_ROOM_M, z: front.z - wayZ * 1.5 },
        halfM,
        1,
        Math.atan2(wayX, wayZ),
        1.5,
      )
      .paint(paints.danger, 0.7);
  }

  /** Gravel and dust run ahead of it along both sides, where a hero who has his back to it sees them. */
  private drawAnnouncer(
    sprites: Sprites,
    front: Point,
    floorOf: (x: number, z: number) => number,
    timeS: number,
  ): void {
    const { wayX, wayZ, halfM } = this;
    for (let bit = 0; bit < 70; bit++) {
      const age = (timeS * mix(0.5, 0.9, hash(bit, 4)) + hash(bit, 5)) % 1;
      const ahead = hash(bit, 6) * ANNOUNCER_M * 0.6 + age * ANNOUNCER_M * 0.4;
      const aside = (bit % 2 ? halfM : -halfM) * (1.15 - age * 0.45);
      const x = front.x + wayX * ahead + wayZ * aside;
      const z = front.z + wayZ * ahead - wayX * aside;
      const shown = Math.sin(age * Math.PI) * (1 - ahead / ANNOUNCER_M);
      if (bit < 36)
        sprites
          .add(SPRITE.puff, x, floorOf(x, z) + 0.4 + age * 1.2, z, 0.6 + age * 0.7, bit + age)
          .paint(this.dust, shown)
          .vary(0.3);
      else
        sprites
          .add(
            SPRITE.chip,
            x,
            floorOf(x, z) + 0.2 + Math.abs(Math.cos(age * 7)) * (1 - age) * 3,
            z,
            0.26 * Math.sqrt(shown),
            timeS * 8 + bit,
          )
          .paint(this.stone, 1);
    }
  }

  private follow(front: Point, hero: Point): void {
    const moved = apart(this.last, front);
    if (moved < 0.3) return;
    // When it has only just appeared, it faces the hero.
    const way = moved < 3 ? direction(this.last, front) : direction(front, hero);
    this.wayX = way.x;
    this.wayZ = way.z;
    this.last.x = front.x;
    this.last.z = front.z;
  }
}
