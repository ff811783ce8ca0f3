import { Euler } from "three";
import { GONE, type Rig } from "../animate.ts";
import { CLIPS } from "../clips.ts";
import { key, type Key } from "../pose.ts";

/** A pole held like a walking staff. */
export const UPRIGHT = key({ arm_right: [-0.6, 0, -0.25], weapon: [-0.95, -0.2] });
const TRAILED = key({ weapon: [0.75, 0.2] });
const INWARD = 0.72;

/** Both fists meet on the haft. The arms are raised by `lift`, and the weapon tips forward from them by `tip`. */
function gripped(lift: number, tip: number, rest: Parameters<typeof key>[0] = {}): Key {
  const { x, y, z } = new Euler(tip, 0, -INWARD, "ZXY").reorder("YXZ");
  return key({
    arm_right: [-lift, 0, INWARD, 0.06, 0, 0.1],
    arm_left: [-lift + 0.2, 0, -INWARD, -0.06, 0, 0.1],
    weapon: [x, y, z],
    ...rest,
  });
}

function holding(stance: Key, clips: NonNullable<Rig["clips"]>): Rig {
  return { carry: (pose) => pose.toward(stance, 1), clips };
}

function pole(clips: NonNullable<Rig["clips"]>): Rig {
  return { carry: (pose, { running }) => pose.toward(UPRIGHT, 1).add(TRAILED, running), clips };
}

const STEPPING = { leg_left: [-0.6], leg_right: [0.6], cape: [1] };
const HEAVED = [
  gripped(2.7, 0.2, { torso: [-0.35], head: [0.2] }),
  gripped(1.3, 1, { ...STEPPING, body: [0.1, 0, 0, 0, -0.12, 0.15], torso: [0.55], head: [-0.45] }),
] as const;
const SWUNG_RIGHT = gripped(1.2, 0.95, { torso: [0.1, -1.3], head: [0, 0.9], body: [0, -0.3] });
const SWUNG_LEFT = gripped(1.2, 0.95, { torso: [0.2, 1.3], head: [0, -0.9], body: [0, 0.3] });

const THRUST = [
  key({
    torso: [0, -0.9],
    head: [0, 0.8],
    arm_right: [0.3, 0.9],
    weapon: [-0.3, 0, 0, 0, 0, -0.3],
    arm_left: [-1.2, -0.2],
  }),
  key({
    ...STEPPING,
    body: [0.1, 0, 0, 0, -0.1, 0.25],
    torso: [0.15, 0.5],
    head: [-0.2, -0.45],
    arm_right: [-1.35, -0.42],
    weapon: [1.1, 0, 0, 0, -0.4, 0.2],
    arm_left: [0.8, 0, 0.5],
  }),
] as const;

function stab(name: "left" | "right", side: number): Key {
  const other = name === "left" ? "right" : "left";
  return key({
    ...STEPPING,
    body: [0, 0, 0, 0, -0.08, 0.15],
    torso: [0.3, -side * 0.7],
    head: [-0.25, side * 0.6],
    [`arm_${name}`]: [-1.8, side * 0.35],
    [`arm_${other}`]: [0.5, 0, -side * 0.5],
    weapon: [1.2],
  });
}

const CROSSED = [
  key({ torso: [-0.2], arm_left: [-2.6, 0, 0.6], arm_right: [-2.6, 0, -0.6], weapon: [1] }),
  key({
    ...STEPPING,
    body: [0.1, 0, 0, 0, -0.12, 0.2],
    torso: [0.5],
    head: [-0.45],
    arm_left: [-1.6, 0, -0.4],
    arm_right: [-1.6, 0, 0.4],
    weapon: [1.2],
  }),
] as const;

const DRAWN = key({ beam: GONE, load: [] });
const SLACK = key({ beam: [], load: GONE });
const AIMING = {
  torso: [0, -1.1],
  head: [0, 1.05],
  arm_left: [-1.57, 1.1],
  bow: [0],
  leg_left: [-0.3],
  leg_right: [0.3],
};

/** By the piece of attire in the hand. Swords and axes need none. */
export const ARMED: Readonly<Record<string, Rig>> = {
  spear: pole({ thrust: THRUST, slash: [SWUNG_RIGHT, SWUNG_LEFT], backhand: [SWUNG_LEFT, SWUNG_RIGHT] }),
  staff: pole({
    cast: [
      key({
        torso: [-0.15, -0.4],
        head: [0, 0.35],
        arm_right: [-2.1, 0, -0.3],
        weapon: [0.2],
        arm_left: [-1.3, 0, 0.3],
      }),
      key({
        ...STEPPING,
        torso: [0.2, 0.45],
        head: [-0.15, -0.4],
        arm_right: [-1.6, -0.35],
        weapon: [0.95],
        arm_left: [0.5, 0, 0.8],
      }),
    ],
  }),
  hammer: holding(gripped(0.8, 0.05, { torso: [0.05, -0.75], head: [0, 0.7] }), {
    slash: [SWUNG_RIGHT, SWUNG_LEFT],
    backhand: [SWUNG_LEFT, SWUNG_RIGHT],
    overhead: HEAVED,
    slam: HEAVED,
    plunge: HEAVED,
    spin: [SWUNG_RIGHT, gripped(1.3, 1.1, { torso: [-0.15], cape: [1.3] })],
  }),
  daggers: holding(key({ arm_left: [-0.7, 0, 0.35], arm_right: [-0.7, 0, -0.35], weapon: [0.35] }), {
    slash: [stab("left", 1), stab("right", -1)],
    backhand: [stab("right", -1), stab("left", 1)],
    overhead: CROSSED,
    thrust: [CLIPS.charge[0], CROSSED[1]],
  }),
  bow: {
    clips: {
      shoot: [key({ ...AIMING, arm_right: [-1.57, 1.5, 0, 0.1, 0, 0.1] }), key({ ...AIMING, arm_right: [-1.3, -0.5] })],
    },
    finish(pose, { fighter: { action } }, tick) {
      pose.toward(action?.move.animation === "shoot" && tick < action.strikeTick ? DRAWN : SLACK, 1);
    },
  },
};
