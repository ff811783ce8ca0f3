import type { PerspectiveCamera, Vector3 } from "three";
import type { Look } from "../data/schemas/look.ts";
import type { WorldEvent } from "../world/events.ts";
import { heroOf } from "../world/fighters/fighters.ts";
import { levelOf } from "../world/level/level.ts";
import type { WorldView } from "../world/state.ts";
import { STEP_S } from "../world/time.ts";
import type { FightEffects, StartFight } from "./battle/battle.ts";
import { Fader } from "./camera/blockers.ts";
import { keepClear } from "./camera/clearance.ts";
import { frameCloseUp } from "./camera/close-up.ts";
import { FollowCamera, livingBoss } from "./camera/follow.ts";
import { FreeCamera } from "./camera/free.ts";
import { aim, frameOrbit, type CameraShot } from "./camera/lens.ts";
import type { CameraKind, CloseUp } from "./contract.ts";
import { Feedback } from "./effects/feedback.ts";
import { drawWayOut } from "./effects/way-out.ts";
import { Cast, type FrameTime } from "./fighters/cast.ts";
import type { Painter } from "./painter.ts";
import { Life } from "./scenery/life.ts";
import type { Scenery } from "./scenery/scenery.ts";

const GATE_LIGHTS_IN_S = 0.5;

/** One world on the stage: all that the picture remembers of it, and the order in which a frame is put together. */
export class Showing {
  readonly world: WorldView;
  readonly scenery: Scenery;
  readonly cast: Cast;
  follow: FollowCamera;
  /** Made when it is first needed. */
  private freeCamera: FreeCamera | undefined;
  private readonly painter: Painter;
  private readonly look: Look;
  private readonly feedback: Feedback;
  private readonly life: Life;
  private readonly startFight: StartFight | undefined;
  readonly battle: FightEffects | undefined;
  private readonly fader: Fader;
  private readonly shot: CameraShot = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, tanHalfHeight: 1 };
  private readonly watched: Vector3[] = [];
  private closeUp: CloseUp | null = null;
  private orbitS = 0;
  private gateLight = 0;
  /** The view has jumped, so what blocks it goes at once. */
  private cut = true;

  constructor(world: WorldView, scenery: Scenery, look: Look, painter: Painter, startFight: StartFight | undefined) {
    const { paints } = painter.brushes;
    this.world = world;
    this.scenery = scenery;
    this.painter = painter;
    this.look = look;
    this.cast = new Cast(world, painter.crowds, paints);
    this.follow = new FollowCamera(world);
    this.feedback = new Feedback(world, this.cast);
    this.life = new Life(scenery.plan, look, paints);
    this.startFight = startFight;
    this.battle = startFight?.(world, this.cast, this.feedback, this.life);
    this.fader = new Fader(scenery.plan.blockers, painter.uniforms.uFades.value);
  }

  get free(): FreeCamera {
    const { setup } = this.world;
    const { x, z } = this.follow.forward();
    return (this.freeCamera ??= new FreeCamera(heroOf(this.world), Math.atan2(x, -z), setup.level.half_size_m));
  }

  /** The same world at another moment. Only the free camera stays as it was. */
  afresh(): Showing {
    const next = new Showing(this.world, this.scenery, this.look, this.painter, this.startFight);
    next.freeCamera = this.freeCamera;
    return next;
  }

  restartCamera(): void {
    this.freeCamera = undefined;
    this.follow = new FollowCamera(this.world);
    this.cut = true;
  }

  cutTo(closeUp: CloseUp | null): void {
    this.closeUp = closeUp;
    this.cut = true;
    // The world stands still under a dialog, which would hold him in the middle of his last stride.
    if (closeUp) this.cast.actorOf(heroOf(this.world)).running = 0;
  }

  step(events: readonly WorldEvent[]): void {
    this.cast.step();
    this.feedback.step(events);
    this.battle?.step(events);
    this.follow.step(this.painter.width / this.painter.height);
    this.gateLight = this.world.state.gateLit ? Math.min(1, this.gateLight + STEP_S / GATE_LIGHTS_IN_S) : 0;
  }

  draw(camera: PerspectiveCamera, kind: CameraKind, frame: FrameTime, elapsedS: number): void {
    const { world, cast, painter } = this;
    const { brushes, uniforms } = painter;
    const { tick, timeS } = frame;
    const flicker = this.look.firelight * (0.92 + Math.sin(timeS * 9) * 0.04 + Math.sin(timeS * 14.3) * 0.04);
    uniforms.uFirelight.value.set(...brushes.paints.fire).multiplyScalar(flicker);
    uniforms.uTime.value = timeS;
    uniforms.uGateLight.value = this.gateLight;
    this.battle?.drawUnder(brushes, frame);
    cast.draw(brushes, frame, camera.position);
    this.battle?.drawOver(brushes, frame);
    if (this.gateLight > 0) drawWayOut(brushes, world, cast.actorOf(heroOf(world)), timeS, this.gateLight);
    this.frameShot(camera, kind, frame, elapsedS);
    this.scenery.animation?.draw(world, cast, frame, camera, this.watched);
    this.life.draw(brushes.sprites, timeS, uniforms.uFades.value, camera.position);
    this.feedback.bursts.draw(brushes, tick);
    painter.paint(camera, cast.crowded);
  }

  private frameShot(
    camera: PerspectiveCamera,
    kind: CameraKind,
    { blend, tick, calm }: FrameTime,
    elapsedS: number,
  ): void {
    const { world, cast, shot, watched, closeUp } = this;
    const aspect = this.painter.width / this.painter.height;
    watched.length = 0;
    if (kind === "orbit") {
      if (!calm) this.orbitS += elapsedS;
      (this.scenery.animation?.frameOrbit ?? frameOrbit)(world.setup.level, aspect, this.orbitS, shot);
    } else {
      if (kind === "free") this.free.frame(aspect, shot, levelOf(world), elapsedS);
      else this.follow.frame(blend, aspect, shot);
      if (!calm && kind === "follow") shot.y -= this.feedback.kickAt(tick);
      const hero = heroOf(world);
      const partner = closeUp && cast.actors.get(closeUp.fighterId)?.fighter;
      if (partner) frameCloseUp(hero, partner, closeUp, aspect, shot);
      const other = partner ?? livingBoss(world);
      watched.push(cast.actorOf(hero).at);
      if (other) watched.push(cast.actorOf(other).at);
    }
    keepClear(levelOf(world), shot);
    aim(camera, shot, aspect);
    this.fader.update(camera.position, watched, this.cut ? Infinity : elapsedS);
    this.cut = false;
  }
}
