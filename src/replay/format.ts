import * as z from "zod/mini";
import { id, refined } from "../data/schemas/fields.ts";
import { packCommands } from "./commands.ts";
import type { Film } from "./film-writer.ts";
import { gzip, type Bytes } from "./gzip.ts";
import { MOST_TICKS } from "./recorder.ts";
import type { InputLog } from "./input-log.ts";

export const REPLAY_FORMAT = "castle-war-replay";
export const REPLAY_VERSION = 1;

export interface Replay {
  readonly inputLog: InputLog;
  /** `markOf` each tick's hash, from tick 0 for as far as the input log could be played again. */
  readonly marks: string;
  readonly film: Film;
}

function listOf<T extends z.ZodMiniType>(item: T, most: number): z.ZodMiniArray<T> {
  return z.array(item).check(z.maxLength(most));
}

const tick = z.int().check(z.gte(0), z.lte(MOST_TICKS));
const hash = z.string().check(z.regex(/^[0-9a-f]{8}$/));
const time = refined(z.string(), (text, report) => {
  if (/^\d{4}-/.test(text) && Number.isFinite(Date.parse(text))) return;
  report([], {
    ar: "ليس هذا وقتًا مثل `2027-01-04T12:00:00Z`.",
    en: "This is not a time such as `2027-01-04T12:00:00Z`.",
  });
});
/** Content is held to the schemas of the version that reads it, and mended where it no longer fits. */
const piece = z.record(z.string(), z.unknown());

/** Keys that it does not know are passed over, so a later game can add to the file within one version. */
export const replayFile = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  playedAt: time,
  link: z.string().check(z.maxLength(2048)),
  room: z.object({
    mode: id,
    encounter: id,
    bundle: id,
    seed: z.int().check(z.gte(0), z.lte(0xffffffff)),
    difficulty: id,
    hero: id,
    skills: listOf(id, 16),
  }),
  assists: z.record(z.string(), z.boolean()),
  content: id,
  status: z.enum(["running", "won", "lost"]),
  ticks: tick,
  usedAuto: z.boolean(),
  commands: z.object({ ticks: z.string(), moveX: z.string(), moveZ: z.string(), buttons: z.string() }),
  skips: listOf(z.object({ tick, phase: z.int() }), 256),
  hashes: z.object({
    seconds: z.array(hash),
    end: z.nullable(hash),
    marks: z.string().check(z.regex(/^[0-9a-f]*$/)),
  }),
  setup: piece,
  film: z.object({
    cards: listOf(piece, 1024),
    moves: listOf(piece, 4096),
    shapes: listOf(piece, 4096),
    words: listOf(z.string().check(z.maxLength(256)), 4096),
    ticks: tick,
    tables: z.record(z.string(), z.object({ spans: z.string(), columns: z.record(z.string(), z.string()) })),
  }),
});
export type ReplayFile = z.output<typeof replayFile>;

function toHex(number: number): string {
  return number.toString(16).padStart(8, "0");
}

/** JSON in gzip. */
export function writeReplay({ inputLog, marks, film }: Replay): Promise<Bytes> {
  const { link, room, assists, status, ticks, usedAuto, skips, endHash, setup } = inputLog;
  const file: Record<keyof ReplayFile, unknown> = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    playedAt: new Date(inputLog.playedAtMs).toISOString(),
    link,
    room,
    assists,
    content: inputLog.contentHash,
    status,
    ticks,
    usedAuto,
    commands: packCommands(inputLog.commands),
    skips,
    hashes: { seconds: inputLog.hashes.map(toHex), end: endHash === null ? null : toHex(endHash), marks },
    // The film's cards follow the setup's closely, where gzip finds that they are the same.
    setup,
    film,
  };
  return gzip(JSON.stringify(file));
}
