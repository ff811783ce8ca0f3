import type { Content } from "../data/kinds.ts";
import { upgradeSetupV1 } from "../data/migrations/setup-v1.ts";
import { checkDocument, problemAt } from "../data/read/check.ts";
import { MAX_BYTES } from "../data/read/decode.ts";
import { readJson } from "../data/read/json.ts";
import { fileProblem, type Outcome } from "../data/read/problem.ts";
import type { Text } from "../data/schemas/fields.ts";
import { NO_ASSISTS } from "../game/room.ts";
import { unpackCommands } from "./commands.ts";
import { DamagedReplayError } from "./digits.ts";
import { REPLAY_FORMAT, REPLAY_VERSION, replayFile, type Replay, type ReplayFile } from "./format.ts";
import { gunzip, isGzip } from "./gzip.ts";
import { Playback } from "./playback.ts";
import { HASH_EVERY_TICKS } from "./recorder.ts";
import { restoreContent } from "./restore.ts";
import type { FightFacts, InputLog } from "./input-log.ts";

const REFUSALS = {
  foreign: { ar: "هذا الملف ليس تسجيلًا من حرب القلاع.", en: "This file is not a Castle War replay." },
  newer: {
    ar: "هذا التسجيل من إصدار أحدث من اللعبة. حدّث اللعبة لتفتحه.",
    en: "This replay is from a newer version of the game. Update the game to open it.",
  },
  cut: {
    ar: "الملف تالف أو لم يصل كاملًا. اطلب نسخة أخرى منه.",
    en: "The file is damaged or did not arrive whole. Ask for another copy.",
  },
  large: { ar: "هذا الملف أكبر من أي تسجيل.", en: "This file is larger than any replay." },
  impossible: {
    ar: "هذا الجزء من التسجيل تالف. اطلب نسخة أخرى منه.",
    en: "This part of the replay is damaged. Ask for another copy.",
  },
} satisfies Record<string, Text>;

function inputLogIn(file: ReplayFile, fight: FightFacts, edits: InputLog["edits"]): InputLog | null {
  const { link = null, room = null, ticks, commands, hashes } = file;
  if (!commands && !hashes) return null;
  if (!commands) throw new DamagedReplayError("commands");
  if (hashes?.seconds.length !== Math.floor(ticks / HASH_EVERY_TICKS) + 1)
    throw new DamagedReplayError("hashes.seconds");
  if (hashes.marks.length % 2 !== 0 || hashes.marks.length > 2 * (ticks + 1))
    throw new DamagedReplayError("hashes.marks");
  return {
    ...fight,
    link,
    room,
    assists: { ...NO_ASSISTS, ...file.assists },
    start: null,
    commands: unpackCommands(commands, ticks),
    edits,
    hashes: hashes.seconds.map((hash) => parseInt(hash, 16)),
    endHash: hashes.end === null ? null : parseInt(hashes.end, 16),
  };
}

function replayOf(file: ReplayFile, content: Content): Replay {
  const { title, status, ticks, usedAuto } = file;
  if (file.film.ticks > ticks) throw new DamagedReplayError("film.ticks");
  const upgraded = file.version === 1 ? { ...file, setup: upgradeSetupV1(file.setup) } : file;
  const { setup, edits, film } = restoreContent(upgraded, content);
  // To unpack the film is to check it.
  new Playback(setup, film);
  const playedAtMs = Date.parse(file.playedAt);
  const fight = { playedAtMs, contentHash: file.content, ...(title && { title }), setup, ticks, status, usedAuto };
  return { fight, inputLog: inputLogIn(file, fight, edits), marks: file.hashes?.marks ?? "", film };
}

/** Reads a replay of any version up to this one, packed or not. It never rejects on bad input. */
export async function readReplay(name: string, bytes: Uint8Array, content: Content): Promise<Outcome<Replay>> {
  const refuse = (message: Text): Outcome<Replay> => ({ ok: false, problems: [fileProblem(name, message)] });
  if (bytes.length > MAX_BYTES) return refuse(REFUSALS.large);
  const data = isGzip(bytes) ? await gunzip(bytes, MAX_BYTES).catch(() => undefined) : bytes;
  if (!data) return refuse(REFUSALS.cut);
  if (data.length > MAX_BYTES) return refuse(REFUSALS.large);

  const document = readJson({ file: name, data });
  const { format, version } = Object(document.value) as { format?: unknown; version?: unknown };
  const brokenOff =
    document.value === undefined && String.fromCharCode(...data.subarray(0, 256)).includes(REPLAY_FORMAT);
  if (format !== REPLAY_FORMAT && !brokenOff) return refuse(REFUSALS.foreign);
  if (typeof version === "number" && version > REPLAY_VERSION) return refuse(REFUSALS.newer);
  const checked = checkDocument(document, replayFile);
  if (!checked.ok) return checked;
  try {
    return { ...checked, value: replayOf(checked.value, content) };
  } catch (error) {
    if (!(error instanceof DamagedReplayError)) throw error;
    return { ok: false, problems: [problemAt(document, error.message.split("."), REFUSALS.impossible)] };
  }
}
