import { parse, visit } from "jsonc-parser";
import { textOf } from "../data/read/decode.ts";
import { fieldName } from "../data/read/problem.ts";
import { SAVE_FORMAT, wholeSave, type Save } from "../game/save/save.ts";
import { packReplays, unpackReplays } from "./backup-replays.ts";
import type { KeptReplay } from "./replays.ts";
import { storedFieldsOf, readSave } from "./stored-save.ts";

/** The longest text that every browser can hold, so no backup that the game has made is longer. */
export const MOST_BACKUP_MEGABYTES = 512;
/** A file of another kind is known by this much of its start, and is never loaded. */
const OPENING_BYTES = 1024;
/** A hero is kept even when he cannot be read, but one nested deeper than this could not be stored again. */
const MOST_DEPTH = 32;

export interface Backup {
  readonly save: Save;
  readonly replays: readonly KeptReplay[];
}

export type BackupRefusal =
  | { readonly kind: "empty" | "foreign" | "replay" | "newer" | "large" | "encoding" | "cut" }
  | { readonly kind: "garbled"; readonly line: number }
  | { readonly kind: "damaged"; readonly field: string };

export type BackupReading = ({ readonly kind: "ok"; readonly unreadableReplays: number } & Backup) | BackupRefusal;

/** A replay that is not a file yet is left out. */
export function backupText({ save, replays }: Backup): string {
  const packed = packReplays(replays);
  return JSON.stringify(packed.length > 0 ? { ...wholeSave(save), replays: packed } : wholeSave(save));
}

/** Whether the bytes can begin a JSON object or a comment, in any encoding. */
function opensLikeJson(opening: Uint8Array): boolean {
  const first = opening.find((byte) => byte > 0x20 && byte < 0x7f);
  return first === undefined || "{/".includes(String.fromCharCode(first));
}

/** Where the first mistake stands in JSON that may have comments and trailing commas. A repeated key is one. */
function firstMistake(text: string): { offset: number; line: number } | undefined {
  const keys: Set<string>[] = [];
  let mistake: { offset: number; line: number } | undefined;
  const note = (offset: number, line: number): void => void (mistake ??= { offset, line: line + 1 });
  visit(
    text,
    {
      onObjectBegin: () => void keys.push(new Set()),
      onObjectEnd: () => void keys.pop(),
      onObjectProperty(key, offset, _length, line) {
        if (keys.at(-1)?.has(key)) note(offset, line);
        keys.at(-1)?.add(key);
      },
      onError: (_error, offset, length, line) => note(offset + length, line),
    },
    { allowTrailingComma: true },
  );
  return mistake;
}

function valueOf(text: string): { kind: "value"; value: unknown } | BackupRefusal {
  // The game writes one line of plain JSON, which the browser reads many times faster than a file that was edited.
  try {
    if (!text.includes("\n")) return { kind: "value", value: JSON.parse(text) };
  } catch {
    // The slower reader says what is wrong.
  }
  if (!text.includes(SAVE_FORMAT)) return { kind: "foreign" };
  try {
    const mistake = firstMistake(text);
    if (!mistake) return { kind: "value", value: parse(text, [], { allowTrailingComma: true }) };
    return mistake.offset >= text.length ? { kind: "cut" } : { kind: "garbled", line: mistake.line };
  } catch {
    // Brackets nested by the thousand have overflowed the stack.
    return { kind: "foreign" };
  }
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

export function readBackupText(text: string): BackupReading {
  const trimmed = text.replace(/^\ufeff+/, "").trimEnd();
  if (trimmed === "") return { kind: "empty" };
  const parsed = valueOf(trimmed);
  if (parsed.kind !== "value") return parsed;
  const { replays: packed = [], ...fields } = storedFieldsOf(parsed.value);
  if (fields.format !== SAVE_FORMAT) return { kind: "foreign" };
  const reading = readSave(fields);
  if (reading.kind === "newer") return reading;
  if (reading.kind === "damaged") return { kind: "damaged", field: fieldName(reading.path) || SAVE_FORMAT };
  if (isDeeperThan(MOST_DEPTH, reading.save.heroes)) return { kind: "damaged", field: "heroes" };
  if (!Array.isArray(packed)) return { kind: "damaged", field: "replays" };
  const replays = unpackReplays(packed);
  return { kind: "ok", save: reading.save, replays, unreadableReplays: packed.length - replays.length };
}

export async function readBackup(file: File): Promise<BackupReading> {
  if (file.name.endsWith(".cwreplay")) return { kind: "replay" };
  if (!opensLikeJson(new Uint8Array(await file.slice(0, OPENING_BYTES).arrayBuffer()))) return { kind: "foreign" };
  if (file.size > MOST_BACKUP_MEGABYTES * 2 ** 20) return { kind: "large" };
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  return text === undefined || text.includes("\0") ? { kind: "encoding" } : readBackupText(text);
}
