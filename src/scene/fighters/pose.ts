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

/** A pose of some joints: the place of each of their channels, followed by its value. */
export type Key = readonly number[];

export function key(joints: Partial<Record<Joint, readonly number[]>>): Key {
  return Object.entries(joints).flatMap(([joint, values]) =>
    Array.from({ length: CHANNELS }, (_, channel) => [
      JOINTS.indexOf(joint as Joint) * CHANNELS + channel,
      values[channel] ?? 0,
    ]).flat(),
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
    for (let at = 0; share > 0 && at < target.length; at += 2) {
      const place = target[at] ?? 0;
      values[place] = (values[place] ?? 0) * (1 - share) + (target[at + 1] ?? 0) * share;
    }
    return this;
  }

  add(change: Key, amount: number): this {
    const { values } = this;
    for (let at = 0; amount !== 0 && at < change.length; at += 2) {
      const value = change[at + 1] ?? 0;
      if (value === 0) continue;
      const place = change[at] ?? 0;
      values[place] = (values[place] ?? 0) + value * amount;
    }
    return this;
  }
}
