import { TAU } from "../../../combat/exact-math.ts";
import { ramp } from "../../maths.ts";
import type { Rig } from "../animate.ts";
import { CLIPS } from "../clips.ts";
import { joined, key } from "../pose.ts";
import { UPRIGHT } from "./armed.ts";

const WHIRL = key({ swirl: [0, 1] });
const HOVER = key({ body: [0, 0, 0, 0, 0.05], arm_left: [0, 0, 0.1], arm_right: [0, 0, -0.1] });
const DRIFT = key({ body: [0.25] });
const REACHING = key({ body: [], arm_left: [-0.9, 0, 0.35], arm_right: [-0.9, 0, -0.35] });
const FADED = key({ body: [0.2, 6, 0, 0, -0.5, 0, 0.6], arm_left: [0, 0, 2.4], arm_right: [0, 0, -2.4], head: [-0.6] });
const LOOMING = key({
  body: [],
  arm_left: [0.1, 0, 0.35],
  arm_right: [0, 0, -0.35],
  forearm_left: [-1.2],
  forearm_right: [-0.5],
  coil: [0.22, 0, 0, 0, 0, 0, 0.16],
});
const TAUT = key({ coil: [0, 0, 0, 0, 0, 0, -0.02], forearm_right: [] });
const DANGLE = key({ coil: [0, 0, 0.07] });
const COILED = key({ coil: [0.75, 0.35, 0, 0, 0, 0, 0.3] });
const HUNCHED = key({
  torso: [0.5],
  head: [-0.5],
  arm_left: [-0.45, 0, 0.12],
  arm_right: [-0.3, 0, -0.1],
  jaw: [0.25],
});
const SNARL = key({ jaw: [0.12], tail: [0, 0.3] });
const GAPE = key({ jaw: [0.75] });
const CROUCHED = key({
  body: [0, 0, 0, 0, -0.16, -0.1],
  torso: [0.95],
  head: [-0.9],
  arm_left: [0.2, 0, 0.7],
  arm_right: [0.2, 0, -0.7],
  leg_left: [-0.5, 0, 0.3],
  leg_right: [-0.5, 0, -0.3],
});
const WAVING = key({ arm_left: [-0.4, 0, 2.3], head: [-0.05, 0, 0.1] });
const WAVE = key({ arm_left: [0, 0, 0.3] });
const TALK = key({ arm_left: [-0.5, 0, 0.1], head: [0.08] });
const SHIFT = key({ body: [0, 0, 0.025], torso: [0, 0.06, -0.04] });
const STILL = key({ torso: [] });
const FLUTTER = key({ coil: [0, 0.2, 0.015], torso: [0, 0.15] });

/** Two-legged and legless ones who do not stand as a swordsman does. */
export const FIGURES: Readonly<Record<string, Rig>> = {
  folk: {
    carry(pose, { heeding, fighter }, timeS) {
      // It waves as it turns to the hero, and then talks with its hand.
      const greeting = ramp(0.1, 0.4, heeding) * ramp(0.99, 0.95, heeding);
      pose.toward(UPRIGHT, 1).add(SHIFT, Math.sin(timeS * 0.7 + fighter.id * 2));
      pose.add(TALK, heeding * (1 + Math.sin(timeS * 2.3)) * 0.6);
      pose.toward(WAVING, greeting).add(WAVE, Math.sin(timeS * 11) * greeting);
    },
  },
  sling: {
    finish(pose, { fighter: { action } }, tick) {
      if (action) pose.add(WHIRL, ramp(action.startTick, action.strikeTick, tick) * TAU * 3);
    },
  },
  whip: {
    carry: (pose, _, timeS) => pose.add(COILED, 1).add(DANGLE, Math.sin(timeS * 3)),
    clips: {
      overhead: [
        joined(CLIPS.overhead[0], key({ coil: [-0.35, 0, 0, 0, 0, 0, 0.18] })),
        joined(
          CLIPS.overhead[1],
          key({ body: [], torso: [0.25, 0.3], arm_right: [-1.5, -0.2], weapon: [1.2], coil: [0.04] }),
        ),
      ],
      spin: [CLIPS.spin[0], joined(CLIPS.spin[1], key({ coil: [0, 0, 0, 0, 0, 0, 0.25] }))],
    },
  },
  spirit: {
    carry: (pose, { running, fighter }, timeS) =>
      pose
        .toward(REACHING, 1)
        .add(DRIFT, running)
        .add(HOVER, 1 + Math.sin(timeS * 2 + fighter.id))
        .add(WHIRL, timeS * 1.5),
    fallen: FADED,
  },
  djinn: {
    carry: (pose, { running }, timeS) =>
      pose
        .toward(LOOMING, 1)
        .add(DRIFT, running * 0.6)
        .add(HOVER, Math.sin(timeS * 1.6) * 0.6)
        .add(WHIRL, timeS * 4)
        .add(DANGLE, Math.sin(timeS * 2)),
    clips: {
      backhand: [CLIPS.backhand[0], joined(key({ torso: [0.3, -0.5], head: [0, 0.4], arm_right: [-1.3, -0.1] }), TAUT)],
      spin: [
        CLIPS.spin[0],
        joined(CLIPS.spin[1], key({ coil: [0, 0, 0, 0, 0, 0, 0.2], forearm_left: [], forearm_right: [] })),
      ],
    },
    fallen: FADED,
  },
  ghoul: {
    carry: (pose, _, timeS) => pose.add(HUNCHED, 1).add(SNARL, Math.sin(timeS * 4)),
    clips: {
      slash: [
        key({ torso: [0.3, -0.7], head: [-0.3, 0.6], arm_right: [-1.9, -1.2] }),
        joined(key({ torso: [0.7, 0.7], head: [-0.6, -0.6], arm_right: [-1.7, 0.6] }), GAPE),
      ],
      plunge: [
        CROUCHED,
        joined(
          key({
            body: [0.3],
            torso: [0.6],
            head: [-0.8],
            arm_left: [-2.1, 0, 0.3],
            arm_right: [-2.1, 0, -0.3],
            leg_left: [0.5],
            leg_right: [-0.5],
          }),
          GAPE,
        ),
      ],
      roll: [CROUCHED, CROUCHED],
      roar: [CLIPS.roar[0], joined(CLIPS.roar[1], GAPE)],
    },
  },
  flag: {
    carry: (pose, _, timeS) => pose.toward(STILL, 1).add(FLUTTER, Math.sin(timeS * 3.1) + Math.sin(timeS * 7.3) * 0.3),
    fallen: key({ torso: [0, 0, 1.5], coil: [0, 0.5] }),
  },
};
