import { Filming } from "./filming.ts";
import type { Replay } from "./format.ts";
import { markOf, rerun } from "./rerun.ts";
import { WORLD_SNAPSHOT, takeSnapshot } from "../snapshot/snapshot.ts";
import type { Tape } from "./tape.ts";

/** In characters. With an hour's commands and marks, a film this long still fits the largest file that is read. */
const LONGEST_FILM = 2_800_000;

const PROGRESS_EVERY_TICKS = 300;

function developUpTo(tape: Tape, lastTick: number, onProgress?: (share: number) => void): Replay {
  const filming = new Filming();
  const marks: string[] = [];
  const difference = rerun(tape, ({ state }, events, hash) => {
    if (state.tick > lastTick) return false;
    if ((state.tick + 1) % PROGRESS_EVERY_TICKS === 0) onProgress?.(state.tick / lastTick);
    marks.push(markOf(hash));
    if (filming.size < LONGEST_FILM)
      filming.shoot(WORLD_SNAPSHOT, takeSnapshot({ setup: tape.setup, state }, events), state.tick);
    return true;
  });
  if (!difference || lastTick < tape.ticks) return { tape, marks: marks.join(""), film: filming.finish() };
  if (difference.sameUntilTick < 0) throw new Error("These rules do not start the fight as it was recorded");
  return developUpTo(tape, difference.sameUntilTick, onProgress);
}

/**
 * Plays a tape again to film it. If the rules no longer make the same fight of it, the film ends at the last hash
 * that matched: a replay never shows what did not happen.
 */
export function develop(tape: Tape, onProgress?: (share: number) => void): Replay {
  return developUpTo(tape, tape.ticks, onProgress);
}
