import { ramp } from "../../maths.ts";
import type { Rig } from "../animate.ts";
import { key, type Joint, type Pose } from "../pose.ts";

const LEVEL = key({
  body: [],
  torso: [],
  head: [],
  arm_left: [],
  arm_right: [],
  forearm_left: [],
  forearm_right: [],
  leg_left: [],
  leg_right: [],
});
const LEGS = ["leg_left", "leg_right", "hind_left", "hind_right"] as const satisfies Joint[];

/** `lags` are each leg's place in the cycle, in half turns. A leg is lifted while it comes forward. */
function gait(
  lags: readonly number[],
  back: (side: number) => number[],
  lift: (side: number) => number[],
): (pose: Pose, phase: number, amount: number) => void {
  const legs = LEGS.map((joint, nth) => {
    const side = nth % 2 ? -1 : 1;
    return {
      lag: (lags[nth] ?? 0) * Math.PI,
      swung: key({ [joint]: back(side) }),
      lifted: key({ [joint]: lift(side) }),
    };
  });
  return (pose, phase, amount) => {
    pose.toward(LEVEL, 1);
    for (const { lag, swung, lifted } of legs)
      pose.add(swung, Math.sin(phase + lag) * amount).add(lifted, Math.max(0, -Math.cos(phase + lag)) * amount);
  };
}

const gallop = gait(
  [0, 0.2, 1, 1.2],
  () => [0.9],
  () => [0, 0, 0, 0, 0.1],
);
const BOUND = key({ body: [0.12, 0, 0, 0, 0.06], head: [-0.14], tail: [0.3] });
const HUNTING = key({ body: [0, 0, 0, 0, 0.05], head: [0.15, 0, 0, 0, -0.08], tail: [0.4], jaw: [0.3] });
const PANT = key({ jaw: [0.1], head: [0.03], tail: [0, 0.3] });
const SNIFF = key({ head: [0.2, 0.45] });
const POUNCE = [
  key({
    body: [0.22, 0, 0, 0, -0.2, -0.3],
    head: [-0.25],
    jaw: [0.5],
    tail: [0.9],
    leg_left: [-1.15],
    leg_right: [-1.15],
    hind_left: [-0.7],
    hind_right: [-0.7],
  }),
  key({
    body: [-0.12],
    head: [0.1],
    jaw: [0.8],
    tail: [0.4],
    leg_left: [-0.9],
    leg_right: [-0.7],
    hind_left: [0.7],
    hind_right: [0.9],
  }),
] as const;
const HOWL = [
  POUNCE[0],
  key({ body: [-0.3], head: [-0.8], jaw: [0.6], hind_left: [-0.3], hind_right: [-0.3] }),
] as const;
const ON_ITS_SIDE = key({ body: [0, 0, 1.55, 0, -0.66], head: [0.3], jaw: [0.4], leg_left: [-0.4], hind_left: [0.4] });

// A camel moves both legs of one side together, and so it rolls.
const pace = gait(
  [0, 1, 0.1, 1.1],
  () => [0.42],
  () => [0, 0, 0, 0, 0.06],
);
const ROLL = key({ body: [0, 0, 0.05], torso: [0, 0.06], tail: [0, 0, 0.25] });
const CHEW = key({ jaw: [0.05, 0.15], torso: [0.015] });

const scuttle = gait(
  [0, 1, 1, 0],
  (side) => [0, side * 0.36],
  (side) => [0, 0, side * 0.35],
);
const SWAY = key({
  tail: [0.04, 0, 0.08],
  coil: [0.02],
  forearm_left: [0, 0.14],
  forearm_right: [0, 0.14],
  head: [0.03],
});
const WEAVE = key({ body: [0, 0.04], tail: [0, 0, -0.06] });
const CLAWS_UP = { arm_left: [-0.6, 0.4], arm_right: [-0.6, -0.4] };
const TAIL_BACK = key({
  ...CLAWS_UP,
  body: [-0.12, 0, 0, 0, 0.04, -0.15],
  tail: [0, 0, 0, 0, 0, 0, -0.1],
  coil: [-0.3],
});
const STING = [
  TAIL_BACK,
  key({
    body: [0.16, 0, 0, 0, 0.06, 0.45],
    tail: [1.55, 0, 0, 0, 0.1, 0.1, -0.35],
    coil: [-0.36],
    arm_left: [-0.2, 0.7],
    arm_right: [-0.2, -0.7],
  }),
] as const;
const REARED = key({ ...CLAWS_UP, body: [-0.42, 0, 0, 0, 0.2], tail: [0.45], head: [-0.2] });
const SUNK = key({ body: [0.25, 0, 0, 0, -0.95], tail: [0.1] });
const DIGGING = key({ body: [0.2], arm_left: [0.3, -0.3], arm_right: [0.3, 0.3] });
const SHIVER = key({
  body: [0, 0, 0.05],
  leg_left: [0, 0.3],
  leg_right: [0, 0.3],
  hind_left: [0, -0.3],
  hind_right: [0, -0.3],
});

function snap(name: "left" | "right", side: number): NonNullable<Rig["clips"]>["slash"] {
  return [
    key({
      body: [-0.1, side * 0.3, 0, 0, 0.04, -0.1],
      [`arm_${name}`]: [-0.7, side * 0.7],
      [`forearm_${name}`]: [0, side * 0.3],
      head: [0.35],
    }),
    key({
      body: [0.03, -side * 0.3, 0, 0, 0, 0.35],
      [`arm_${name}`]: [0, -side * 0.75, 0, 0, 0, 0.12],
      [`forearm_${name}`]: [0, side * 0.7, 0, 0, 0, 0, -0.25],
      head: [-0.45],
    }),
  ];
}

export const BEASTS: Readonly<Record<string, Rig>> = {
  hound: {
    carry(pose, { stride, running, fighter }, timeS) {
      gallop(pose, stride * 0.8, running);
      pose.add(BOUND, Math.sin(stride * 0.8) * running).add(HUNTING, running);
      pose
        .add(PANT, 0.5 + Math.sin(timeS * 9 + fighter.id))
        .add(SNIFF, Math.sin(timeS * 0.8 + fighter.id) * (1 - running));
    },
    clips: { plunge: POUNCE, thrust: POUNCE, slash: POUNCE, backhand: POUNCE, charge: POUNCE, roar: HOWL },
    fallen: ON_ITS_SIDE,
  },
  camel: {
    carry(pose, { stride, running, fighter }, timeS) {
      pace(pose, stride * 0.8, running);
      pose.add(ROLL, Math.sin(stride * 0.8) * running).add(CHEW, Math.sin(timeS * 4 + fighter.id));
    },
    fallen: ON_ITS_SIDE,
  },
  crawler: {
    carry(pose, { stride, running, fighter }, timeS) {
      // A tall tail would slow the steps, which are timed by height.
      const phase = stride * Math.sqrt(fighter.body.height_m);
      scuttle(pose, phase, running);
      pose.add(WEAVE, Math.sin(phase) * running).add(SWAY, Math.sin(timeS * 2.2 + fighter.id));
    },
    clips: {
      slash: snap("right", -1),
      backhand: snap("left", 1),
      overhead: STING,
      thrust: STING,
      throw: [TAIL_BACK, key({ body: [0.12], tail: [0.75], coil: [-0.2] })],
      spin: [
        key({ body: [0, -0.6], tail: [-0.5], coil: [-0.45] }),
        key({ body: [], tail: [-0.65, 0, 0, 0, 0, 0, -0.1], coil: [-0.62] }),
      ],
      charge: [key({ body: [0.32, 0, 0, 0, 0.06, -0.45], head: [0.15] }), key({ body: [0.1], head: [0.3] })],
      roar: [DIGGING, REARED],
      stomp: [DIGGING, REARED],
      roll: [DIGGING, REARED],
    },
    finish(pose, { fighter: { action } }, tick) {
      if (action?.move.animation !== "roll") return;
      const { startTick, strikeTick, recoverTick } = action;
      const under = ramp(startTick, (startTick + strikeTick) / 2, tick) * ramp(recoverTick + 4, recoverTick - 6, tick);
      pose.toward(SUNK, under).add(SHIVER, Math.sin(tick * 0.9) * under);
    },
    fallen: key({
      body: [0, 0, 3.1, 0, -0.14],
      tail: [-0.5],
      coil: [-0.6],
      leg_left: [0, 0, -0.7],
      leg_right: [0, 0, 0.7],
      hind_left: [0, 0, -0.5],
      hind_right: [0, 0, 0.5],
    }),
  },
};
