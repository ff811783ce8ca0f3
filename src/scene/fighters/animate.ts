import type { Animation } from "../../data/schemas/move.ts";
import type { Action } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import { easeOut, ramp, smooth } from "../maths.ts";
import type { Actor } from "./actor.ts";
import { key, type Key, type Pose } from "./pose.ts";

// About x, a positive turn leans a body forward and swings a limb back. About z, it swings a limb to the left.

const GONE = [0, 0, 0, 0, 0, 0, 1];
const REST = key({
  arm_left: [-0.1, 0, 0.16],
  arm_right: [-0.3, 0, -0.2],
  forearm_left: [-0.35],
  forearm_right: [-0.2],
  weapon: [-0.65, -0.75],
  leg_left: [0, 0.12, 0.04],
  leg_right: [0, -0.12, -0.04],
  cape: [0.1],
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
  torso: [-0.36],
  head: [-0.3],
  arm_left: [-0.5, 0, 0.5],
  arm_right: [-0.5, 0, -0.5],
});
const FALLEN = key({
  body: [-1.5, 0, 0, 0, -0.3, -0.2],
  torso: [0],
  head: [0.2, 0.5],
  arm_left: [0, 0, 1.3],
  arm_right: [0, 0, -1.3],
  leg_left: [-0.3, 0, 0.25],
  leg_right: [0, 0, -0.25],
});
const DODGE = key({
  body: [0.6, 0, 0, 0, -0.15],
  torso: [0.35],
  head: [-0.6],
  arm_left: [1.1, 0, 0.3],
  arm_right: [1.1, 0, -0.3],
  leg_left: [-1.3],
  leg_right: [0.6],
  cape: [1],
});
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

const SWORD_RIGHT = key({
  torso: [0.05, -0.85],
  head: [0, 0.6],
  arm_right: [-1.5, -1.3],
  weapon: [1.1],
  arm_left: [-0.7, 0, 0.4],
});
const SWORD_LEFT = key({
  torso: [0.2, 0.9],
  head: [0, -0.65],
  arm_right: [-1.35, 0.85],
  weapon: [1.4],
  arm_left: [0.6, 0, 0.6],
});

/** The pose at the top of the wind-up, and the one that the blow ends in. */
const CLIPS: Partial<Record<Animation, readonly [Key, Key]>> & Record<"slash", readonly [Key, Key]> = {
  slash: [SWORD_RIGHT, SWORD_LEFT],
  backhand: [SWORD_LEFT, SWORD_RIGHT],
  slam: [
    key({
      body: [0, 0, 0, 0, 0.03],
      torso: [-0.3],
      head: [0.25],
      arm_left: [-2.7, 0, 0.1],
      arm_right: [-2.7, 0, -0.1],
      forearm_left: [-0.8],
      forearm_right: [-0.8],
    }),
    key({
      body: [0.15, 0, 0, 0, -0.1, 0.1],
      torso: [0.8],
      head: [-0.6],
      arm_left: [-1.6, 0, -0.25],
      arm_right: [-1.6, 0, 0.25],
      forearm_left: [0],
      forearm_right: [0],
      leg_left: [-0.6],
      leg_right: [0.4],
    }),
  ],
  stomp: [
    key({
      body: [-0.1, 0, -0.2, 0.06, 0.03],
      torso: [-0.1],
      leg_right: [-1.15, 0, -0.3, 0, 0.14, 0.1],
      leg_left: [0.1, 0, 0.2],
      arm_left: [0, 0, 1],
      arm_right: [-0.3, 0, -1.3],
    }),
    key({
      body: [0, 0, 0.04, 0, -0.08],
      torso: [0.35],
      leg_right: [-0.2, 0, -0.35],
      leg_left: [0.1, 0, 0.3],
      arm_left: [-0.3, 0, 0.5],
      arm_right: [-0.3, 0, -0.5],
    }),
  ],
  throw: [
    key({
      torso: [-0.25, -0.5],
      head: [0.15, 0.45],
      arm_right: [-2.8, 0, -0.3],
      forearm_right: [-0.9],
      arm_left: [-1.1, 0, 0.3],
      beam: [-0.45],
    }),
    key({
      torso: [0.4, 0.5],
      head: [-0.3, -0.4],
      arm_right: [-1.4, 0, 0],
      forearm_right: [0],
      arm_left: [0.5, 0, 0.3],
      beam: [0.9],
    }),
  ],
  roar: [
    key({
      body: [0, 0, 0, 0, -0.07],
      torso: [0.5],
      head: [0.3],
      arm_left: [-0.8, 0, -0.3],
      arm_right: [-0.8, 0, 0.3],
      forearm_left: [-1.4],
      forearm_right: [-1.4],
    }),
    key({
      body: [0, 0, 0, 0, 0.02],
      torso: [-0.35],
      head: [-0.4],
      arm_left: [-0.5, 0, 1.5],
      arm_right: [-0.5, 0, -1.5],
      forearm_left: [-0.3, 0, 1],
      forearm_right: [-0.3, 0, -1],
    }),
  ],
};

function act(pose: Pose, action: Action, backhand: boolean, tick: number): void {
  const { move, startTick, strikeTick, recoverTick, endTick } = action;
  const held = 1 - smooth(recoverTick + (endTick - recoverTick) * 0.4, endTick, tick);
  if (move.dash_m > 0) {
    pose.toward(DODGE, ramp(startTick - 1, startTick + 2, tick) * held);
    return;
  }
  const slash = move.animation === "slash";
  const clip = CLIPS[slash && backhand ? "backhand" : move.animation] ?? CLIPS.slash;
  const fallTick = strikeTick - Math.min(6, (strikeTick - startTick) * 0.5);
  // A sword meets its target half-way through the swing; a fist meets the ground at the end of it.
  const struck = ramp(fallTick, slash ? strikeTick + 2 : strikeTick, tick);
  pose.toward(clip[0], struck < 1 ? easeOut(ramp(startTick - 1, fallTick, tick)) : 0);
  pose.toward(clip[1], (slash ? struck : struck * struck) * held);
}

/** `tick` may be a fraction. `timeS` runs on while the world stands still, for breathing. */
export function animate(pose: Pose, actor: Actor, tick: number, timeS: number): void {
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
  pose.toward(RISE, actor.airborne).toward(FALL, actor.airborne * ramp(3, -5, fighter.vy));
  pose.add(CROUCH, ramp(0.2, 0.03, toSeconds(shown - actor.landTick)));
  pose.add(FURY, actor.anger).add(DOORS_OPEN, actor.coreOpen).add(REELING, actor.coreOpen);
  if (action) act(pose, action, actor.backhand, shown);
  if (action?.move.animation !== "throw" || tick >= action.strikeTick) pose.add(EMPTY_HANDED, 1);
  pose.add(FLINCH, smooth(0.3, 0, toSeconds(shown - actor.hurtTick)) * actor.hurtForce * heavy ** 2);
  if (fighter.hp <= 0) pose.toward(FALLEN, ramp(0, body.height_m * 0.17, toSeconds(shown - actor.deathTick)) ** 2);
}
