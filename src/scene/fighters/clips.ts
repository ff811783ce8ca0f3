import type { Animation } from "../../data/schemas/move.ts";
import { key, type Key } from "./pose.ts";

// About x, a positive turn leans a body forward and swings a limb back. About z, it swings a limb to the left.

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

const SWORD_HIGH = {
  torso: [-0.3, -0.2],
  arm_right: [-2.9, 0, 0.2],
  arm_left: [-2.4, 0, -0.3],
  weapon: [0.5],
  shield: [0, 0.5],
};
const SWORD_LOW = { torso: [0.6, 0.2], head: [-0.4], arm_right: [-1.2, 0, 0.3], arm_left: [0.5, 0, 0.5], weapon: [1] };
const LUNGING = { leg_left: [0.7], leg_right: [-0.8], cape: [1.2] };
const ARMS_OUT = key({ arm_right: [0, 0, -1.5], arm_left: [0, 0, 1.3], weapon: [1.5], cape: [1.3], torso: [0.1] });
const TUCKED = key({
  torso: [0.9],
  head: [0.5],
  arm_left: [-1.2],
  arm_right: [-1.2],
  leg_left: [-1.5],
  leg_right: [-1.3],
  body: [0, 0, 0, 0, 0.05],
});
const BOW_RAISED = { torso: [0, -0.9], head: [0, 0.85], arm_left: [-1.57, 0.9], bow: [0] };
const BRACED = key({
  body: [0, 0, 0, 0, -0.1],
  torso: [0.15, -0.5],
  head: [0, 0.45],
  arm_left: [-1.4, -0.7],
  leg_left: [-0.4],
  leg_right: [0.5],
  shield: [0, 0, 0, 0, 0.12, 0.1],
});

/** The pose at the top of the wind-up, and the one that the blow ends in. */
export const CLIPS: Record<Animation, readonly [Key, Key]> = {
  slash: [SWORD_RIGHT, SWORD_LEFT],
  backhand: [SWORD_LEFT, SWORD_RIGHT],
  overhead: [key(SWORD_HIGH), key({ ...SWORD_LOW, ...LUNGING, body: [0.1, 0, 0, 0, -0.1, 0.15] })],
  plunge: [
    key({ ...SWORD_HIGH, body: [-0.3], leg_left: [-1.1], leg_right: [0.5] }),
    key({
      ...SWORD_LOW,
      weapon: [1.7],
      body: [0.1, 0, 0, 0, -0.22],
      leg_left: [-0.9, 0, 0.5],
      leg_right: [0.7, 0, -0.5],
    }),
  ],
  spin: [SWORD_RIGHT, ARMS_OUT],
  thrust: [
    key({
      torso: [-0.1, -0.7],
      head: [0, 0.6],
      arm_right: [0.5, 0.6],
      weapon: [-0.5],
      arm_left: [-1],
      shield: [0, 0, 0, 0, 0, -0.08],
    }),
    key({
      ...LUNGING,
      body: [0.2, 0, 0, 0, -0.08, 0.2],
      torso: [0.2, 0.6],
      head: [-0.3, -0.5],
      arm_right: [-1.9, -0.6],
      weapon: [1.5],
      arm_left: [0.9, 0, 0.4],
      shield: [-0.2, 0, 0, 0, 0.1, 0.25],
    }),
  ],
  roll: [TUCKED, TUCKED],
  cast: [
    key({
      torso: [-0.2],
      head: [-0.2],
      arm_right: [-2.3, 0, -0.3],
      arm_left: [-2.1, 0, 0.6],
      staff: [2.3],
      weapon: [0.8],
      cape: [0.5],
    }),
    key({
      torso: [0.3, 0.3],
      head: [-0.2, -0.3],
      arm_right: [-1.6],
      arm_left: [0.4, 0, 0.8],
      staff: [2.1],
      weapon: [1.3],
      cape: [0.7],
    }),
  ],
  shoot: [
    key({ ...BOW_RAISED, arm_right: [-1.5, 1.5, 0, -0.1], weapon: [1.2] }),
    key({ ...BOW_RAISED, arm_right: [-1.2, -0.6], weapon: [1.2] }),
  ],
  guard: [BRACED, BRACED],
  charge: [
    key({
      body: [0, 0, 0, 0, -0.1, -0.1],
      torso: [0.45],
      head: [-0.4],
      arm_left: [0.8, 0, 0.4],
      arm_right: [0.8, 0, -0.4],
      leg_right: [0.7],
    }),
    key({
      body: [0.25],
      torso: [0.5, -0.35],
      head: [-0.5, 0.3],
      arm_left: [-1.3],
      forearm_left: [-1.2],
      arm_right: [1, 0, -0.3],
      cape: [1.3],
      shield: [-0.2],
    }),
  ],
  slam: [
    key({
      body: [0, 0, 0, 0, 0.03],
      torso: [-0.3],
      head: [0.25],
      arm_left: [-2.7, 0, 0.1],
      arm_right: [-2.7, 0, -0.1],
      forearm_left: [-0.8],
      forearm_right: [-0.8],
      weapon: [0.6],
    }),
    key({
      body: [0.15, 0, 0, 0, -0.1, 0.1],
      torso: [0.8],
      head: [-0.6],
      arm_left: [-1.6, 0, -0.25],
      arm_right: [-1.6, 0, 0.25],
      forearm_left: [0],
      forearm_right: [0],
      weapon: [0.9],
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
