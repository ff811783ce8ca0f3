import { Euler, Matrix4, Vector3 } from "three";
import type { Attack, Fighter, WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import { drawAuras } from "../effects/auras.ts";
import type { Brushes } from "../effects/brushes.ts";
import { SPRITE } from "../effects/sprites.ts";
import { mix, ramp, rgb, type Triple } from "../maths.ts";
import type { Paints } from "../paints.ts";
import { SCAFFOLD_M } from "../place/plan.ts";
import { Actor, CHEST } from "./actor.ts";
import { animate } from "./animate.ts";
import type { Crowd, Finish } from "./crowd.ts";
import { Pose } from "./pose.ts";

/** The model of all that is thrown. */
export const BOULDER = "boulder";

export interface Frame {
  readonly blend: number;
  /** The moment shown, between two ticks. */
  readonly tick: number;
  readonly timeS: number;
  readonly heroColour: Triple;
  readonly calm: boolean;
}

/** One who stands outside the walls is lifted on a scaffold, or they would hide it. */
export function isOutside({ setup }: WorldView, { x, z }: Fighter): boolean {
  return Math.max(Math.abs(x), Math.abs(z)) > setup.arena.half_size_m;
}

const root = new Matrix4();
const turn = new Euler();
const point = new Vector3();
const size = new Vector3();

/** The fighters of one world, and what they throw. */
export class Cast {
  readonly actors = new Map<number, Actor>();
  private readonly pose = new Pose();
  private readonly tints = new Map<number, Triple>();
  private readonly finish: Finish;
  private readonly world: WorldView;
  private readonly crowds: ReadonlyMap<string, Crowd>;

  constructor(world: WorldView, crowds: ReadonlyMap<string, Crowd>, { white }: Paints) {
    this.world = world;
    this.crowds = crowds;
    this.finish = {
      tint: white,
      shroud: 0,
      flash: white,
      flashShare: 0,
      rune: white,
      charge: 0,
      aura: white,
      auraShare: 0,
    };
    for (const fighter of world.state.fighters) this.actorOf(fighter);
    for (const [model, crowd] of crowds) crowd.showThrough(model === world.state.fighters[0].body.model);
  }

  actorOf(fighter: Fighter): Actor {
    let actor = this.actors.get(fighter.id);
    if (!actor) {
      actor = new Actor(fighter, isOutside(this.world, fighter) ? SCAFFOLD_M : 0);
      this.actors.set(fighter.id, actor);
      if (fighter.tint !== null) this.tints.set(fighter.id, rgb(fighter.tint));
    }
    return actor;
  }

  step(): void {
    const { fighters, tick } = this.world.state;
    for (const fighter of fighters) this.actorOf(fighter).step(tick);
  }

  draw(brushes: Brushes, frame: Frame): void {
    for (const actor of this.actors.values()) {
      actor.place(frame.blend);
      if (frame.tick >= actor.vanishTick) continue;
      this.drawBody(actor, frame, brushes.paints);
      drawAuras(brushes, actor, frame.tick, frame.timeS);
    }
    for (const attack of this.world.state.attacks)
      if (attack.shape.kind === "projectile" && frame.tick >= attack.releaseTick)
        this.drawBoulder(brushes, attack, attack.shape.radius_m * 0.45, frame.tick);
  }

  private drawBody(actor: Actor, { tick, timeS, heroColour, calm }: Frame, paints: Paints): void {
    const { finish, pose } = this;
    const { id, body, role } = actor.fighter;
    const crowd = this.crowds.get(body.model);
    if (!crowd) return;
    animate(pose, actor, tick, timeS);
    finish.tint = role === "hero" ? heroColour : (this.tints.get(id) ?? paints.danger);
    finish.shroud = Math.max(actor.shroud, actor.anger * 0.4);
    finish.flash = paints[actor.hurtPaint];
    // A giant fills the screen, and would strobe if he flashed as hard as a soldier.
    finish.flashShare =
      ramp(0.15, 0.04, toSeconds(tick - actor.hurtTick)) *
      actor.hurtForce *
      (body.steady ? 0.18 : 0.9) *
      (calm ? 0.4 : 1);
    finish.rune = actor.anger > 0.5 ? paints.ember : paints.turquoise;
    finish.charge = actor.charge;
    finish.aura = actor.shroud > 0.5 ? paints.violet : finish.rune;
    finish.auraShare = Math.max(actor.shroud * 0.8, actor.anger * 0.7, ramp(0.8, 1.6, actor.charge) * 0.45);
    const scale = (body.height_m / crowd.heightM) * ramp(0, 7, actor.vanishTick - tick);
    crowd.add(root.makeRotationY(actor.yaw).scale(size.setScalar(scale)).setPosition(actor.at), pose, finish);
    actor.chest.copy(actor.at).y += body.height_m * CHEST;
    crowd.locate("core", actor.chest);
  }

  private drawBoulder({ sprites, paints }: Brushes, attack: Attack, radius: number, tick: number): void {
    const thrower = this.actors.get(attack.sourceId);
    if (!thrower) return;
    const { at, fighter } = thrower;
    const flown = ramp(attack.releaseTick, attack.strikeTick, tick);
    const arc = toSeconds(attack.strikeTick - attack.releaseTick) * 3.2;
    for (let puff = 8; puff >= 0; puff--) {
      const share = Math.max(0, flown - puff * 0.025);
      const y = mix(at.y + fighter.body.height_m * 1.1, radius, share) + Math.min(arc, 4.5) * 4 * share * (1 - share);
      point.set(mix(at.x, attack.x, share), y, mix(at.z, attack.z, share));
      if (puff > 0 && share > 0)
        sprites
          .add(SPRITE.puff, point.x, y, point.z, radius * (1 - puff / 10), puff + tick * 0.1)
          .paint(fighter.side === "neutral" ? paints.fire : paints.beach, 0.7 - puff * 0.06);
    }
    this.finish.shroud = this.finish.auraShare = this.finish.flashShare = 0;
    root
      .makeRotationFromEuler(turn.set(tick * 0.13, attack.id, tick * 0.07))
      .scale(size.setScalar(radius))
      .setPosition(point);
    this.crowds.get(BOULDER)?.add(root, this.pose, this.finish);
  }
}
