// Recording fights and playing them back. Start here, with the file: its commands let the rules verify a fight, and
// its film shows it with no rules at all.
//
// Replays and stored fights. A fight is recorded as its inputs (recorder.ts), played again to film it
// (film-input-log.ts), written as the file below, and watched from the film alone (playback.ts).
import * as z from "zod/mini";
import { id, refined } from "../data/schemas/fields.ts";
import { packCommands } from "./commands.ts";
import type { Film } from "./film-writer.ts";
import { gzip, type Bytes } from "./gzip.ts";
import { MOST_TICKS } from "./recorder.ts";
import { REPLAY_STATUSES, type FightFacts, type InputLog } from "./input-log.ts";

export const REPLAY_FORMAT = "castle-war-replay";
export const REPLAY_VERSION = 2;

export interface Replay {
  readonly fight: FightFacts;
  /** Null for a fight that a file can only show: one of a realm, or a stretch of a region. */
  readonly inputLog: InputLog | null;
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
const words = z.string().check(z.maxLength(256));

const MOST_EDITS = 4096;
/** Those that a fight outside a region can have. */
const edit = z.discriminatedUnion("type", [
  z.object({ tick, type: z.literal("skip_to_phase"), phase: z.int() }),
  z.object({ tick, type: z.literal("use_item"), use: piece }),
  z.object({ tick, type: z.literal("refit"), card: piece }),
  z.object({ tick, type: z.literal("heal") }),
]);

/** Keys that it does not know are passed over, so a later game can add to the file within one version. */
export const replayFile = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal([1, REPLAY_VERSION]),
  playedAt: time,
  title: z.optional(z.object({ ar: words, en: words })),
  link: z.nullish(z.string().check(z.maxLength(2048))),
  room: z.nullish(
    z.object({
      mode: id,
      encounter: id,
      bundle: id,
      seed: z.int().check(z.gte(0), z.lte(0xffffffff)),
      difficulty: id,
      hero: id,
      skills: listOf(id, 16),
    }),
  ),
  assists: z.optional(z.record(z.string(), z.boolean())),
  content: id,
  status: z.enum(REPLAY_STATUSES),
  ticks: tick,
  usedAuto: z.boolean(),
  commands: z.optional(z.object({ ticks: z.string(), moveX: z.string(), moveZ: z.string(), buttons: z.string() })),
  /** Version 1 has these in place of `edits`. */
  skips: z.optional(listOf(z.object({ tick, phase: z.int() }), 256)),
  edits: z.optional(listOf(edit, MOST_EDITS)),
  hashes: z.optional(
    z.object({
      seconds: z.array(hash),
      end: z.nullable(hash),
      marks: z.string().check(z.regex(/^[0-9a-f]*$/)),
    }),
  ),
  setup: piece,
  film: z.object({
    cards: listOf(piece, 1024),
    moves: listOf(piece, 4096),
    shapes: listOf(piece, 4096),
    words: listOf(words, 4096),
    firstTick: z._default(z.int().check(z.gte(0), z.lte(1e9)), 0),
    ticks: tick,
    tables: z.record(z.string(), z.object({ spans: z.string(), columns: z.record(z.string(), z.string()) })),
  }),
});
export type ReplayFile = z.output<typeof replayFile>;

function toHex(number: number): string {
  return number.toString(16).padStart(8, "0");
}

/** A state in the middle of a world cannot be written as JSON, so a log that starts from one leaves only its film. */
function inputsOf({ inputLog, marks }: Replay): Partial<Record<keyof ReplayFile, unknown>> {
  if (!inputLog || inputLog.start || inputLog.edits.length > MOST_EDITS) return {};
  const { link, room, assists, commands, edits, hashes, endHash } = inputLog;
  return {
    link,
    room,
    assists,
    commands: packCommands(commands),
    edits,
    hashes: { seconds: hashes.map(toHex), end: endHash === null ? null : toHex(endHash), marks },
  };
}

/** JSON in gzip. */
export function writeReplay(replay: Replay): Promise<Bytes> {
  const { playedAtMs, title, contentHash, status, ticks, usedAuto, setup } = replay.fight;
  const file: Partial<Record<keyof ReplayFile, unknown>> = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    playedAt: new Date(playedAtMs).toISOString(),
    title,
    content: contentHash,
    status,
    ticks,
    usedAuto,
    ...inputsOf(replay),
    // The film's cards follow the setup's closely, where gzip finds that they are the same.
    setup,
    film: replay.film,
  };
  return gzip(JSON.stringify(file));
}
