import { SAME_TIME_S } from "../../../combat/tolerance.ts";
import type { Story } from "../../../sim/explain/story.ts";
import { REASONS, type LogRow, type Reason, type SideName } from "../../../sim/output.ts";
import { sideBit, type PackedLog, type PackedWindows } from "./packed.ts";

export interface TimeRange {
  readonly from?: number | undefined;
  readonly to?: number | undefined;
}

/** A side, the index of a lane, or no unit at all. */
export type Who = SideName | number | "environment";

export interface LogFilter extends TimeRange {
  readonly type?: LogRow["event_type"] | undefined;
  readonly actor?: Who | undefined;
  readonly target?: Who | undefined;
  /** The id of a unit that is the actor or the target. */
  readonly unit?: number | undefined;
  readonly window?: number | undefined;
}

export interface WindowFilter extends TimeRange {
  readonly reason?: Reason | undefined;
  readonly side?: SideName | undefined;
}

function indexesWhere(length: number, passes: (index: number) => boolean): Uint32Array {
  const indexes = new Uint32Array(length);
  let count = 0;
  for (let index = 0; index < length; index++) if (passes(index)) indexes[count++] = index;
  return indexes.subarray(0, count);
}

/** By id, with 0 for no unit. */
function unitsThatAre(who: Who | undefined, { lanes, laneOfUnit }: Story): boolean[] {
  const isIn = (lane: number): boolean => who === undefined || who === lane || who === lanes[lane]?.side;
  return [who === undefined || who === "environment", ...laneOfUnit.map(isIn)];
}

export function filterLog(log: PackedLog, story: Story, filter: LogFilter): Uint32Array {
  const { type, unit, window, from = -Infinity, to = Infinity } = filter;
  const likes = log.likes.map((row) => type === undefined || row.event_type === type);
  const [actors, targets] = [unitsThatAre(filter.actor, story), unitsThatAre(filter.target, story)];
  return indexesWhere(log.t_s.length, (index) => {
    const t_s = log.t_s[index] as number;
    const actor = log.actor[index] as number;
    const target = log.target[index] as number;
    return (
      likes[log.like[index] as number] === true &&
      actors[actor] === true &&
      targets[target] === true &&
      (unit === undefined || actor === unit || target === unit) &&
      (window === undefined || log.window[index] === window) &&
      t_s >= from - SAME_TIME_S &&
      t_s <= to + SAME_TIME_S
    );
  });
}

/** A window passes the time range if any of it lies inside. */
export function filterWindows(windows: PackedWindows, filter: WindowFilter): Uint32Array {
  const { reason, side, from = -Infinity, to = Infinity } = filter;
  return indexesWhere(
    windows.start.length,
    (index) =>
      (reason === undefined || REASONS[windows.reason[index] as number] === reason) &&
      (side === undefined || ((windows.sides[index] as number) & sideBit(side)) !== 0) &&
      (windows.end[index] as number) >= from &&
      (windows.start[index] as number) <= to,
  );
}
