// The picture of the fighters. Start here: the cast keeps an `Actor` for each fighter, `animate.ts` poses it, and
// `crowd.ts` draws all who share a model at once.
import { Euler, Matrix4, Vector3 } from "three";
import { effectOf } from "../../data/visual-effects.ts";
import type { EffectContent } from "../../data/kinds.ts";
import { isRegion } from "../../game/adventure/region-view.ts";
import { heroOf, isEngaged } from "../../world/fighters/fighters.ts";
import { levelOf } from "../../world/level/level.ts";
import type { Fighter, WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import { distance } from "../../world/vectors.ts";
import { drawAuras, drawBeacon } from "../effects/auras.ts";
import { drapeOn, type Brushes } from "../effects/brushes.ts";
import { ramp, type Triple } from "../maths.ts";
import type { Paints } from "../paints.ts";
import { SCAFFOLD_M } from "../scenery/plan.ts";
import { Actor, CHEST } from "./actor.ts";
import { animate, type Rig } from "./animate.ts";
import { crowdColourOf, type Crowd, type Finish } from "./crowd.ts";
import { Pose } from "./pose.ts";

/** The model of all that is thrown. A fighter who has it is never seen, and its stones fall from the sky. */
export const BOULDER = "boulder";
/** The hero's model with every piece that he can wear. */
export const ATTIRE = "attire";

export interface FrameTime {
  readonly blend: number;
  /** The moment shown, between two ticks. */
  readonly tick: number;
  readonly timeS: number;
  readonly heroColour: Triple;
  readonly calm: boolean;
}

/** One who stands outside the walls is lifted on a scaffold, or they would hide it. */
export function isOutside({ setup }: WorldView, { x, z }: Fighter): boolean {
  return Math.max(Math.abs(x), Math.abs(z)) > setup.level.half_size_m;
}

/** Every structure has a fighter, which has no body to draw. */
function bodiesIn({ setup, state }: WorldView): number {
  return state.fighters.length - setup.level.structures.length;
}

const CROWD = { startsAt: 40, endsAt: 30, nearM: 15, mostNear: 48 };

/** An NPC turns to a hero who is this near. */
const HEEDS_M = 6;

const root = new Matrix4();
const turn = new Euler();
const size = new Vector3();

/** The fighters of one world, and what they throw. */
export class Cast {
  readonly actors = new Map<number, Actor>();
  /** There are so many that they cast no true shadows, and only the near have their trim. */
  crowded: boolean;
  /** By a model's rig or a weapon's piece. They are downloaded with the first real fight. */
  rigs: ReadonlyMap<string | undefined, Rig> = new Map();
  /** By cue. They too are downloaded with the first real fight. */
  effects: EffectContent["effects"] = {};
  private readonly pose = new Pose();
  private readonly far: Actor[] = [];
  private readonly finish: Finish;
  private readonly world: WorldView;
  private readonly crowds: ReadonlyMap<string, Crowd>;

  constructor(world: WorldView, crowds: ReadonlyMap<string, Crowd>, { white }: Paints) {
    this.world = world;
    this.crowds = crowds;
    this.crowded = bodiesIn(world) > CROWD.startsAt;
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
    for (const [model, crowd] of crowds) crowd.showThrough(model === ATTIRE || model === heroOf(world).body.model);
  }

  actorOf(fighter: Fighter): Actor {
    let actor = this.actors.get(fighter.id);
    if (!actor) {
      actor = new Actor(fighter, isOutside(this.world, fighter) ? SCAFFOLD_M : 0);
      this.actors.set(fighter.id, actor);
    }
    actor.fighter = fighter;
    return actor;
  }

  step(): void {
    const { fighters, tick } = this.world.state;
    const hero = heroOf(this.world);
    for (const fighter of fighters) {
      const actor = this.actorOf(fighter);
      actor.step(tick, fighter.role === "npc" && distance(fighter, hero) < HEEDS_M ? hero : undefined);
      if (fighter.action) actor.effect = effectOf(this.effects, fighter.action.move.cue);
    }
    if (this.actors.size > fighters.length) {
      const present = new Set(fighters.map(({ id }) => id));
      for (const id of this.actors.keys()) if (!present.has(id)) this.actors.delete(id);
    }
    this.crowded = bodiesIn(this.world) > (this.crowded ? CROWD.endsAt : CROWD.startsAt);
  }

  /** `eye` is where the camera is. */
  draw(brushes: Brushes, frame: FrameTime, eye: Vector3): void {
    const { far } = this;
    let trimmed = 0;
    drapeOn(brushes, levelOf(this.world));
    far.length = 0;
    for (const actor of this.actors.values()) {
      // A structure has no body, and its actor stays where it was last struck, for its bar and its numbers.
      if (actor.fighter.structure !== null) continue;
      actor.place(frame.blend);
      const near = !this.crowded || (actor.at.distanceTo(eye) < CROWD.nearM && trimmed++ < CROWD.mostNear);
      if (near) this.drawActor(brushes, actor, frame, true);
      else far.push(actor);
    }
    for (const actor of far) this.drawActor(brushes, actor, frame, false);
    const { fighters } = this.world.state;
    const hero = heroOf(this.world);
    // In a region, a gold gem would pass for a quest's goal.
    const allied =
      !isRegion(this.world) &&
      fighters.some((fighter) => fighter.side === "player" && fighter.role !== "hero" && isEngaged(fighter));
    if (hero.hp > 0 && (this.crowded || allied)) drawBeacon(brushes, this.actorOf(hero), frame.timeS);
  }

  drawBoulder(at: Vector3, radius: number, roll: number): void {
    this.finish.shroud = this.finish.auraShare = this.finish.flashShare = 0;
    root
      .makeRotationFromEuler(turn.set(roll * 0.13, 0, roll * 0.07))
      .scale(size.setScalar(radius))
      .setPosition(at);
    this.crowds.get(BOULDER)?.add(root, this.pose, this.finish, true);
  }

  private drawActor(brushes: Brushes, actor: Actor, frame: FrameTime, near: boolean): void {
    const presence = actor.presence(frame.tick);
    if (presence === 0 || actor.fighter.body.model === BOULDER) return;
    this.drawBody(actor, frame, brushes.paints, near, presence);
    drawAuras(brushes, actor, frame, this.crowded);
  }

  private drawBody(
    actor: Actor,
    { tick, timeS, heroColour, calm }: FrameTime,
    paints: Paints,
    near: boolean,
    presence: number,
  ): void {
    const { finish, pose } = this;
    const { body, side, role, tint } = actor.fighter;
    const crowd = this.crowds.get(body.attire?.length ? ATTIRE : body.model) ?? this.crowds.get(body.model);
    if (!crowd) return;
    animate(pose, actor, tick, timeS, this.rigs.get(actor.weapon?.piece ?? crowd.rig));
    finish.tint =
      side === "player" && role !== "player" ? heroColour : tint === null ? paints.danger : crowdColourOf(tint);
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
    const scale = (body.height_m / crowd.heightM) * presence;
    root.makeRotationY(actor.yaw).scale(size.setScalar(scale)).setPosition(actor.at);
    crowd.add(root, pose, finish, near, body.attire);
    actor.chest.copy(actor.at).y += body.height_m * CHEST;
    crowd.locate("core", actor.chest);
  }
}
