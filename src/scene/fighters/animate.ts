import { TAU } from "../../combat/exact-math.ts";
import type { Action } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import { easeOut, ramp, smooth } from "../maths.ts";
import type { Actor } from "./actor.ts";
import { CLIPS } from "./clips.ts";
import { key, type Key, type Pose } from "./pose.ts";

/** Where a way of moving differs from the swordsman's. */
export interface Rig {
  /** Changes how it stands, walks and runs. */
  readonly carry?: (pose: Pose, actor: Actor, timeS: number) => void;
  readonly clips?: Partial<typeof CLIPS>;
  /** Has the last word on a pose. */
  readonly finish?: (pose: Pose, actor: Actor, tick: number) => void;
  readonly fallen?: Key;
}

export const GONE = [0, 0, 0, 0, 0, 0, 1];
const REST = key({
  arm_left: [-0.1, 0, 0.16],
  arm_right: [-0.3, 0, -0.2],
  forearm_left: [-0.35],
  forearm_right: [-0.2],
  weapon: [-0.65, -0.75],
  leg_left: [0, 0.12, 0.04],
  leg_right: [0, -0.12, -0.04],
  cape: [0.1],
  bow: [-0.9],
  staff: [0.35, 0, 0.25],
  fury_left: GONE,
  fury_right: GONE,
  core: [0, 0, 0, 0, 0, 0, 0.1],
});
const BREATH = key({
  torso: [0.02, 0, 0, 0, 0.014],
  head: [-0.03],
  arm_left: [0, 0, 0.04],
  arm_right: [0, 0, -0.04],
  cape: [0.05],
});
const GLANCE = key({ head: [0, 0.22], torso: [0, 0.05] });
const RUN_LEAN = key({ torso: [0.2], head: [-0.14], cape: [0.75], weapon: [0.3, -0.3] });
const RUN_SWING = key({
  leg_left: [0.95],
  leg_right: [-0.95],
  arm_left: [-0.85],
  arm_right: [0.5],
  torso: [0, -0.16],
  head: [0, 0.12],
  body: [0, 0, 0.04],
  feet_left: [0, 0.4],
  feet_right: [0, -0.4],
  shield: [0, 0.08],
});
const RUN_BOUNCE = key({ body: [0, 0, 0, 0, 0.09], cape: [0.25] });
const RISE = key({
  leg_left: [-0.9],
  leg_right: [0.5],
  arm_left: [-0.5, 0, 0.9],
  arm_right: [0.3, 0, -0.8],
  cape: [0.3],
});
const FALL = key({
  leg_left: [-0.35, 0, 0.2],
  leg_right: [0.2, 0, -0.2],
  arm_left: [0, 0, 1.7],
  arm_right: [0, 0, -1.4],
  cape: [1.6],
});
const CLIMB = key({
  body: [0.1],
  torso: [0.05],
  head: [-0.45],
  arm_left: [-2.2, 0, 0.15],
  arm_right: [-2.2, 0, -0.15],
  forearm_left: [-0.3],
  forearm_right: [-0.3],
  leg_left: [-0.6, 0, 0.1],
  leg_right: [-0.6, 0, -0.1],
  weapon: [0.4],
  cape: [0.05],
});
/** One hand reaches for the next rung while the opposite knee comes up. */
const CLIMB_REACH = key({
  arm_left: [-0.6],
  arm_right: [0.6],
  forearm_left: [0.3],
  forearm_right: [-0.3],
  leg_left: [0.55],
  leg_right: [-0.55],
  body: [0, 0, 0.06],
});
/** A climber rises this far from one reach of a hand to its next. */
const CLIMB_CYCLE_M = 1.2;
const CROUCH = key({
  body: [0, 0, 0, 0, -0.17],
  torso: [0.35],
  leg_left: [0, 0, 0.45],
  leg_right: [0, 0, -0.45],
  arm_left: [0, 0, 0.4],
  arm_right: [0, 0, -0.4],
});
const FLINCH = key({
  body: [-0.18],
  shell: [-0.5],
  torso: [-0.36],
  head: [-0.3],
  arm_left: [-0.5, 0, 0.5],
  arm_right: [-0.5, 0, -0.5],
});
const FALLEN = key({
  shell: [0, 0, 3.1],
  body: [-1.5, 0, 0, 0, -0.3, -0.2],
  torso: [0],
  head: [0.2, 0.5],
  arm_left: [0, 0, 1.3],
  arm_right: [0, 0, -1.3],
  leg_left: [-0.3, 0, 0.25],
  leg_right: [0, 0, -0.25],
});
const DAZED = key({
  torso: [0.3],
  head: [0.35],
  arm_left: [0.1],
  arm_right: [0.1],
  weapon: [0.4],
  shield: [0.25, 1.1, 0, 0.45],
});
const WOBBLE = key({ torso: [0, 0, 0.16], head: [0, 0, 0.25], shell: [0, 0, 0.3] });
const SPIN = key({ body: [0, TAU] });
const TUMBLE = key({ body: [TAU] });
const LEAP = key({ body: [0, 0, 0, 0, 0.7] });
const HALO_TURN = key({ halo: [0, 0, 1] });
// A creature without arms has one attack, whatever the move.
const REARING = key({ shell: [-0.7, 0, 0, 0, 0.4, -0.3] });
const BITING = key({ shell: [0.2, 0, 0, 0, 0, 1.3] });
const DOORS_OPEN = key({
  door_left: [0, 0, -0.12, 0.2],
  door_right: [0, 0, 0.12, -0.2],
  core: [0, 0, 0, 0, 0, 0, -0.22],
});
const REELING = key({ torso: [-0.2], head: [-0.25], arm_left: [0.2, 0, 0.4], arm_right: [0.3, 0, -0.35] });
const FURY = key({
  fury_left: [0, 0, 0, 0, 0, 0, -1],
  fury_right: [0, 0, 0, 0, 0, 0, -1],
  torso: [0.1],
  forearm_left: [-0.3],
  forearm_right: [-0.3],
});
const EMPTY_HANDED = key({ load: GONE });

/** A spin makes a whole turn in about this many ticks. */
const SPIN_TICKS = 14;

function act(pose: Pose, action: Action, backhand: boolean, tick: number, { clips }: Rig): void {
  const { move, startTick, strikeTick, recoverTick, endTick } = action;
  const { animation } = move;
  const held = 1 - smooth(recoverTick + (endTick - recoverTick) * 0.4, endTick, tick);
  const slash = animation === "slash" || animation === "backhand";
  const clip = backhand ? "backhand" : animation;
  const [wound, spent] = clips?.[clip] ?? CLIPS[clip];
  const fallTick = strikeTick - Math.min(6, (strikeTick - startTick) * 0.5);
  // A sword meets its target half-way through the swing; a fist meets the ground at the end of it.
  const struck = ramp(fallTick, slash ? strikeTick + 2 : strikeTick, tick);
  const winding = struck < 1 ? easeOut(ramp(startTick - 1, fallTick, tick)) : 0;
  const spending = (slash ? struck : struck * struck) * held;
  pose.toward(wound, winding).toward(REARING, winding).toward(spent, spending).toward(BITING, spending);
  const through = ramp(strikeTick, Math.max(recoverTick, Math.min(endTick, strikeTick + SPIN_TICKS)), tick);
  if (animation === "spin") pose.add(SPIN, through * Math.max(1, Math.round((recoverTick - strikeTick) / SPIN_TICKS)));
  else if (animation === "roll" && !clips?.roll) pose.add(TUMBLE, through);
  else if (animation === "plunge" && move.dash_m > 0) pose.add(LEAP, Math.sin(through * Math.PI));
}

/** `tick` may be a fraction. `timeS` runs on while the world stands still, for breathing. */
export function animate(pose: Pose, actor: Actor, tick: number, timeS: number, rig: Rig = {}): void {
  const { fighter, running, stride } = actor;
  const { action, body } = fighter;
  const heavy = body.steady ? 0.45 : 1;
  const shown = actor.poseTick(tick);
  const breath = timeS * 2.6 * heavy + fighter.id * 1.7;
  pose
    .clear()
    .add(REST, 1)
    .add(BREATH, Math.sin(breath))
    .add(GLANCE, Math.sin(breath * 0.31) * (1 - running) * heavy);
  pose
    .add(RUN_LEAN, running * heavy)
    .add(RUN_SWING, Math.sin(stride) * running * heavy)
    .add(RUN_BOUNCE, Math.abs(Math.sin(stride)) * running * heavy * heavy);
  rig.carry?.(pose, actor, timeS);
  pose.toward(RISE, actor.airborne).toward(FALL, actor.airborne * ramp(3, -5, fighter.vy));
  pose.toward(CLIMB, actor.climbing).add(CLIMB_REACH, Math.sin((actor.at.y / CLIMB_CYCLE_M) * TAU) * actor.climbing);
  pose.add(CROUCH, ramp(0.2, 0.03, toSeconds(shown - actor.landTick)));
  pose.add(FURY, actor.anger).add(DOORS_OPEN, actor.coreOpen).add(REELING, actor.coreOpen);
  pose
    .add(HALO_TURN, timeS * 0.5)
    .toward(DAZED, actor.dazed)
    .add(WOBBLE, Math.sin(tick * 0.16) * actor.dazed);
  if (action) act(pose, action, actor.backhand, shown, rig);
  if (action?.move.animation !== "throw" || tick >= action.strikeTick) pose.add(EMPTY_HANDED, 1);
  pose.add(FLINCH, smooth(0.3, 0, toSeconds(shown - actor.hurtTick)) * actor.hurtForce * heavy ** 2);
  rig.finish?.(pose, actor, shown);
  if (fighter.hp <= 0)
    pose.toward(rig.fallen ?? FALLEN, ramp(0, body.height_m * 0.17, toSeconds(shown - actor.deathTick)) ** 2);
}
