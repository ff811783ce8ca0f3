/** A model moves those of its nodes that have these names, and ignores the rest. */
export const JOINTS = [
  "body",
  "torso",
  "head",
  "cape",
  "weapon",
  "arm_left",
  "arm_right",
  "forearm_left",
  "forearm_right",
  "leg_left",
  "leg_right",
  "core",
  "door_left",
  "door_right",
  "fury_left",
  "fury_right",
  "beam",
  "load",
  "shell",
  "shield",
  "bow",
  "staff",
  "halo",
  "feet_left",
  "feet_right",
  "hind_left",
  "hind_right",
  "jaw",
  "tail",
  "coil",
  "swirl",
] as const;
export type Joint = (typeof JOINTS)[number];

/** A joint's turn about x, y and z, its shift (in halves of the model's height), and how much it has shrunk. */
export const POSE_CHANNELS = 7;

/** A pose of some joints. Each list has the place of a channel, followed by its value. */
export interface Key {
  readonly all: Float64Array;
  /** Those that are not 0. */
  readonly moved: Float64Array;
}

function keyOf(all: readonly number[]): Key {
  return { all: new Float64Array(all), moved: new Float64Array(all.filter((_, at) => all[at | 1] !== 0)) };
}

export function key(joints: Partial<Record<Joint, readonly number[]>>): Key {
  return keyOf(
    Object.entries(joints).flatMap(([joint, values]) =>
      Array.from({ length: POSE_CHANNELS }, (_, channel) => [
        JOINTS.indexOf(joint as Joint) * POSE_CHANNELS + channel,
        values[channel] ?? 0,
      ]).flat(),
    ),
  );
}

/** One key, then the other. */
export function joined(first: Key, second: Key): Key {
  return keyOf([...first.all, ...second.all]);
}

export class Pose {
  readonly values = new Float32Array(JOINTS.length * POSE_CHANNELS);

  clear(): this {
    this.values.fill(0);
    return this;
  }

  /** Moves the key's joints `share` of the way to it. */
  toward({ all }: Key, share: number): this {
    const { values } = this;
    for (let at = 0; share > 0 && at < all.length; at += 2) {
      const place = (all[at] ?? 0) | 0;
      values[place] = (values[place] ?? 0) * (1 - share) + (all[at + 1] ?? 0) * share;
    }
    return this;
  }

  add({ moved }: Key, amount: number): this {
    const { values } = this;
    for (let at = 0; amount !== 0 && at < moved.length; at += 2) {
      const place = (moved[at] ?? 0) | 0;
      values[place] = (values[place] ?? 0) + (moved[at + 1] ?? 0) * amount;
    }
    return this;
  }
}
