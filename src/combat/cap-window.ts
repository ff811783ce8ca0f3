import type { Cap } from "../data/schemas/cap.ts";
import { oldestAt, pressureOf, type WindowHit } from "./hit.ts";
import { reached } from "./tolerance.ts";

/** The hits that press together: all attackers' under a shared cap, and otherwise one attacker's. */
export interface HitGroup {
  /** Those in the window, after some that have left it. */
  readonly hits: WindowHit[];
  /** The number of those in the window, and their raw damage. */
  count: number;
  sum: number;
}

/** Hears that a hit entered or left the window at `t_s`, and what that did to the raw damage of its group. */
export type WindowListener = (t_s: number, sumBefore: number, sumAfter: number) => void;

/** Hits that have left are dropped this many at a time at least, since each drop moves the rest. */
const FEWEST_DROPPED = 32;

/** Follows a cap's window hit by hit. It forgets the hits that have left, so a long fight takes no more memory. */
export class CapWindow {
  /** Only those with a hit in the window. */
  readonly groups = new Map<string, HitGroup>();
  private readonly cap: Cap;
  private readonly listener: WindowListener;
  /** Those from `oldest` on are in the window. */
  private readonly hits: WindowHit[] = [];
  private oldest = 0;

  constructor(cap: Cap, listener: WindowListener) {
    this.cap = cap;
    this.listener = listener;
  }

  private keyOf(sourceId: string): string {
    return this.cap.shared ? "" : sourceId;
  }

  /** The pressure that this attacker's next hit meets at `nowS`. */
  pressureAt(nowS: number, sourceId: string): number {
    const { cap, hits } = this;
    const group = this.groups.get(this.keyOf(sourceId));
    return group ? pressureOf(group.hits, cap, nowS, sourceId, hits.length - oldestAt(hits, cap, nowS)) : 0;
  }

  /** Takes hits in the order of their times. */
  add({ sourceId, t_s, rawDamage, recentSample }: WindowHit): void {
    this.drainUntil(t_s);
    const key = this.keyOf(sourceId);
    let group = this.groups.get(key);
    if (!group) this.groups.set(key, (group = { hits: [], count: 0, sum: 0 }));
    // A group's pressure goes on from its last hit, so what has left since then may be dropped only now.
    const left = group.hits.length - group.count;
    if (left > group.count + FEWEST_DROPPED) group.hits.splice(0, left);
    const hit = { sourceId, t_s, rawDamage, recentSample };
    this.hits.push(hit);
    group.hits.push(hit);
    const sumBefore = group.sum;
    group.count++;
    group.sum += rawDamage;
    this.listener(t_s, sumBefore, group.sum);
  }

  /** Lets the hits leave that no longer count at `nowS`. */
  drainUntil(nowS: number): void {
    const { cap, hits, groups } = this;
    for (; this.oldest < hits.length; this.oldest++) {
      const { sourceId, t_s, rawDamage } = hits[this.oldest] as WindowHit;
      if (!reached(nowS, t_s + cap.window_s)) break;
      const key = this.keyOf(sourceId);
      const group = groups.get(key) as HitGroup;
      const sumBefore = group.sum;
      group.sum = --group.count === 0 ? 0 : sumBefore - rawDamage;
      if (group.count === 0) groups.delete(key);
      this.listener(Math.min(nowS, t_s + cap.window_s), sumBefore, group.sum);
    }
    if (2 * this.oldest <= hits.length + FEWEST_DROPPED) return;
    hits.splice(0, this.oldest);
    this.oldest = 0;
  }
}
