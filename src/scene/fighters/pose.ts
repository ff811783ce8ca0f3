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
export const CHANNELS = 7;

/** A pose of some joints, as pairs of a channel's place and its value. */
export type Key = readonly (readonly [number, number])[];

export function key(joints: Partial<Record<Joint, readonly number[]>>): Key {
  return Object.entries(joints).flatMap(([joint, values]) =>
    Array.from(
      { length: CHANNELS },
      (_, channel) => [JOINTS.indexOf(joint as Joint) * CHANNELS + channel, values[channel] ?? 0] as const,
    ),
  );
}

export class Pose {
  readonly values = new Float32Array(JOINTS.length * CHANNELS);

  clear(): this {
    this.values.fill(0);
    return this;
  }

  /** Moves the key's joints `share` of the way to it. */
  toward(target: Key, share: number): this {
    const { values } = this;
    if (share > 0) for (const pair of target) values[pair[0]] = (values[pair[0]] ?? 0) * (1 - share) + pair[1] * share;
    return this;
  }

  add(change: Key, amount: number): this {
    const { values } = this;
    if (amount !== 0) for (const pair of change) values[pair[0]] = (values[pair[0]] ?? 0) + pair[1] * amount;
    return this;
  }
}
