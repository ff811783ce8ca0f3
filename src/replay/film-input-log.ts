import { FilmWriter } from "./film-writer.ts";
import type { Replay } from "./format.ts";
import { markOf, rerun } from "./rerun.ts";
import { WORLD_SNAPSHOT, takeSnapshot } from "../snapshot/snapshot.ts";
import type { InputLog, RawReplay } from "./input-log.ts";

const PROGRESS_EVERY_TICKS = 300;

function filmUpTo(inputLog: InputLog, lastTick: number, onProgress?: (share: number) => void): Replay {
  const writer = new FilmWriter();
  const marks: string[] = [];
  const firstTick = inputLog.start?.tick ?? 0;
  const difference = rerun(inputLog, (world, events, hash) => {
    const tick = world.state.tick - firstTick;
    if (tick > lastTick) return false;
    if ((tick + 1) % PROGRESS_EVERY_TICKS === 0) onProgress?.(tick / lastTick);
    marks.push(markOf(hash));
    if (!writer.isFull) writer.shoot(WORLD_SNAPSHOT, takeSnapshot(world, events), world.state.tick);
    return true;
  });
  if (!difference || lastTick < inputLog.ticks)
    return { fight: inputLog, inputLog, marks: marks.join(""), film: writer.finish() };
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

export function replayOfRaw(raw: RawReplay, onProgress?: (share: number) => void): Replay {
  return "film" in raw ? { fight: raw, inputLog: null, marks: "", film: raw.film } : filmInputLog(raw, onProgress);
}
