import { FilmWriter } from "./film-writer.ts";
import type { Replay } from "./format.ts";
import { markOf, rerun } from "./rerun.ts";
import { WORLD_SNAPSHOT, takeSnapshot } from "../snapshot/snapshot.ts";
import type { InputLog } from "./input-log.ts";

/** In characters. With an hour's commands and marks, a film this long still fits the largest file that is read. */
const LONGEST_FILM = 2_800_000;

const PROGRESS_EVERY_TICKS = 300;

function filmUpTo(inputLog: InputLog, lastTick: number, onProgress?: (share: number) => void): Replay {
  const writer = new FilmWriter();
  const marks: string[] = [];
  const difference = rerun(inputLog, ({ state }, events, hash) => {
    if (state.tick > lastTick) return false;
    if ((state.tick + 1) % PROGRESS_EVERY_TICKS === 0) onProgress?.(state.tick / lastTick);
    marks.push(markOf(hash));
    if (writer.size < LONGEST_FILM)
      writer.shoot(WORLD_SNAPSHOT, takeSnapshot({ setup: inputLog.setup, state }, events), state.tick);
    return true;
  });
  if (!difference || lastTick < inputLog.ticks) return { inputLog, marks: marks.join(""), film: writer.finish() };
  if (difference.sameUntilTick < 0) throw new Error("These rules do not start the fight as it was recorded");
  return filmUpTo(inputLog, difference.sameUntilTick, onProgress);
}

/**
 * Plays an input log again to film it. If the rules no longer make the same fight of it, the film ends at the last hash
 * that matched: a replay never shows what did not happen.
 */
export function filmInputLog(inputLog: InputLog, onProgress?: (share: number) => void): Replay {
  return filmUpTo(inputLog, inputLog.ticks, onProgress);
}
