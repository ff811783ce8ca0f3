import { readContent } from "../../src/cli/input.ts";
import { filmInputLog } from "../../src/replay/film-input-log.ts";
import { writeReplay } from "../../src/replay/format.ts";
import { record } from "../../src/replay/recorder.ts";
import { inputLogOf } from "../../src/replay/input-log.ts";
import { NO_ASSISTS, roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { toSeconds, toSteps } from "../../src/world/time.ts";

const LONGEST_TICKS = toSteps(600);
const content = readContent();
const occasion = { playedAtMs: 0, link: "", contentHash: content.hash, assists: NO_ASSISTS };

console.log("| Mode | Encounter | Length | File | Making it |\n| --- | --- | --- | --- | --- |");
for (const { id, ends, encounters } of Object.values(content.modes)) {
  for (const encounter of ends ? encounters : []) {
    const session = createSession(content, { ...roomOfMode(content, id, 1), encounter });
    const recording = record(session);
    while (session.state.status === "running" && session.state.tick < LONGEST_TICKS) session.stepAuto();
    const startMs = performance.now();
    const file = await writeReplay(filmInputLog(inputLogOf(recording, occasion)));
    const figures = [
      `${toSeconds(session.state.tick).toFixed(0)} s`,
      `${(file.length / 1000).toFixed(0)} kB`,
      `${((performance.now() - startMs) / 1000).toFixed(1)} s`,
    ];
    console.log(`| ${[id, encounter, ...figures].join(" | ")} |`);
  }
}
