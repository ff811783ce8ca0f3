import { flightTimeS } from "../../../combat/damage.ts";
import { SAME_TIME_S } from "../../../combat/tolerance.ts";
import { REASONS, SIDES, type EventWindow, type LogRow, type Run, type SideName } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";

/*
 * A long run crosses from the worker as columns of numbers, which are handed over. As objects they would be copied one
 * by one, and the page would stand still meanwhile.
 */

export const FACTORS = ["DPS_raw", "rate", "F_hit", "resist", "mitigation_passive", "mitigate", "DPS_final"] as const;

export interface PackedLog {
  readonly t_s: Float64Array;
  readonly window: Uint32Array;
  /** A unit's id; 0 for none. */
  readonly actor: Uint32Array;
  readonly target: Uint32Array;
  /** The damage, the healing, or a caster's mana. */
  readonly amount: Float64Array;
  readonly hpAfter: Float64Array;
  /** A hit's `FACTORS`, row after row. */
  readonly factors: Float32Array;
  /** An index into `likes`. */
  readonly like: Uint32Array;
  /** One row of each kind. The others differ from it only in the columns above. */
  readonly likes: LogRow[];
}

export const CONSTANTS = ["ATK", "DEF_eff", "m", "F_hit"] as const;
const WINDOW_WIDTH = 2 * CONSTANTS.length + 3;

export interface PackedWindows {
  readonly start: Float64Array;
  readonly end: Float64Array;
  /** An index into `REASONS`. */
  readonly reason: Uint8Array;
  /** A bit for each of `SIDES` that had a part in what ended it. */
  readonly sides: Uint8Array;
  readonly constants: Float64Array;
}

/** The first place in rising `times` that is not before `t_s`. */
export function firstFrom(times: ArrayLike<number>, t_s: number): number {
  let low = 0;
  for (let high = times.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((times[middle] as number) < t_s - SAME_TIME_S) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function sideBit(side: SideName): number {
  return 1 << SIDES.indexOf(side);
}

function kindOf(row: LogRow): string {
  if (row.event_type === "hit") return row.payload.attack_kind;
  return "note" in row.payload ? row.event_type + row.payload.note : row.event_type;
}

function amountOf({ event_type, payload }: LogRow): number {
  if (event_type === "hit") return payload.damage;
  if (event_type === "heal") return payload.healed;
  return "mana_after" in payload ? payload.mana_after : NaN;
}

export function packLog(rows: readonly LogRow[]): PackedLog {
  const { length } = rows;
  const log: PackedLog = {
    t_s: new Float64Array(length),
    window: new Uint32Array(length),
    actor: new Uint32Array(length),
    target: new Uint32Array(length),
    amount: new Float64Array(length),
    hpAfter: new Float64Array(length),
    factors: new Float32Array(length * FACTORS.length),
    like: new Uint32Array(length),
    likes: [],
  };
  const kinds = new Map<string, number>();
  rows.forEach((row, index) => {
    const kind = kindOf(row);
    if (!kinds.has(kind)) kinds.set(kind, log.likes.push(row) - 1);
    log.like[index] = kinds.get(kind) as number;
    log.t_s[index] = row.t_s;
    log.window[index] = row.window_idx;
    log.actor[index] = row.actor?.run_entity_id ?? 0;
    log.target[index] = row.target?.run_entity_id ?? 0;
    log.amount[index] = amountOf(row);
    log.hpAfter[index] = "hp_after" in row.payload ? row.payload.hp_after : NaN;
    if (row.event_type !== "hit" || !row.payload.pre_hit) return;
    const { pre_hit: pre, post_hit: post } = row.payload;
    const factors = [pre.DPS_raw, pre.rate, pre.F_hit, post.resist, post.mitigation_passive, post.mitigate];
    log.factors.set([...factors, post.DPS_final], index * FACTORS.length);
  });
  return log;
}

function sidesOf({ event_type, actor, target, payload }: LogRow): number {
  if (event_type === "hit" || event_type === "heal") return 0;
  const side = (actor ?? target)?.side ?? ("scope" in payload ? payload.scope : null) ?? "all";
  return side === "all" ? sideBit("player") | sideBit("enemy") : sideBit(side);
}

export function packWindows({ entities }: Scenario, { result, windows, log }: Run): PackedWindows {
  const end = Float64Array.from(windows, (window) => window.t_end_s);
  const sides = new Uint8Array(windows.length);
  const flightsS = new Map(entities.map(({ id, stats }) => [id, flightTimeS(stats)]));
  const blame = (t_s: number, bits: number): void => {
    const index = firstFrom(end, t_s);
    if ((end[index] ?? Infinity) <= t_s + SAME_TIME_S) sides[index] = (sides[index] as number) | bits;
  };
  for (const row of log) {
    const bits = sidesOf(row);
    if (bits) blame(row.t_s, bits);
    // The arrival of a shot ends a window too, and has no row of its own.
    if (row.event_type === "note" && row.payload.kind === "target_switch" && row.actor) {
      blame(row.t_s + (flightsS.get(result.units[row.actor.run_entity_id - 1]?.entity_uid ?? "") ?? 0), bits);
    }
  }
  const constants = new Float64Array(windows.length * WINDOW_WIDTH);
  for (const { idx, constants_snapshot: snapshot } of windows) {
    const attacks = SIDES.flatMap((side) => CONSTANTS.map((name) => snapshot[side]?.[name] ?? NaN));
    constants.set([...attacks, snapshot.swarm.N, snapshot.swarm.M, snapshot.swarm.k_engage], idx * WINDOW_WIDTH);
  }
  const start = Float64Array.from(windows, (window) => window.t_start_s);
  return { start, end, reason: Uint8Array.from(windows, ({ reason }) => REASONS.indexOf(reason)), sides, constants };
}

export function windowAt({ start, end, reason, constants }: PackedWindows, idx: number): EventWindow {
  const at = (column: number): number => constants[idx * WINDOW_WIDTH + column] as number;
  const attackFrom = (first: number): EventWindow["constants_snapshot"][SideName] =>
    Number.isNaN(at(first)) ? null : { ATK: at(first), DEF_eff: at(first + 1), m: at(first + 2), F_hit: at(first + 3) };
  return {
    idx,
    t_start_s: start[idx] as number,
    t_end_s: end[idx] as number,
    reason: REASONS[reason[idx] as number] as EventWindow["reason"],
    constants_snapshot: {
      player: attackFrom(0),
      enemy: attackFrom(4),
      swarm: { N: at(8), M: at(9), k_engage: at(10) },
    },
  };
}
