import { gunzipSync, gzipSync } from "node:zlib";
import { filmInputLog } from "../../src/replay/film-input-log.ts";
import { writeReplay } from "../../src/replay/format.ts";
import { readReplay } from "../../src/replay/read.ts";
import { record } from "../../src/replay/recorder.ts";
import { inputLogOf } from "../../src/replay/input-log.ts";
import { NO_ASSISTS, roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { content } from "../support/content.ts";

export const OCCASION = {
  playedAtMs: Date.UTC(2027, 0, 4, 12),
  link: "http://127.0.0.1/?room=1",
  contentHash: content.hash,
  assists: NO_ASSISTS,
};

export const DUEL = roomOfMode(content, "duel", 7, "under_siege");

/** The bot plays for so long or until a second past the end. `afterStep` may look on, or meddle. */
export function inputLogged(room, ticks, afterStep = () => {}, played = content) {
  const session = createSession(played, room);
  const recording = record(session);
  const { state } = session;
  while (state.tick < Math.min(ticks, (state.endedTick ?? Infinity) + 60)) afterStep(session, session.stepAuto());
  return inputLogOf(recording, OCCASION);
}

export const fileOf = (inputLog) => writeReplay(filmInputLog(inputLog));

export async function opened(bytes, today = content) {
  const read = await readReplay("fight.cwreplay", bytes, today);
  if (!read.ok) throw new Error(JSON.stringify(read.problems));
  return read.value;
}

/** The file after `edit` has changed its JSON. */
export function editedFile(bytes, edit) {
  const file = JSON.parse(gunzipSync(bytes).toString());
  edit(file);
  return gzipSync(JSON.stringify(file), { level: 1 });
}
