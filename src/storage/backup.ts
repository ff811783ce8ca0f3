import { checkDocument } from "../data/read/check.ts";
import { MAX_BYTES } from "../data/read/decode.ts";
import { parseJson } from "../data/read/json.ts";
import type { Problem } from "../data/read/problem.ts";
import { buildDocument } from "../data/read/tree.ts";
import { readHeroes } from "../session/heroes.ts";
import { save, type Save } from "../session/save.ts";
import { readSave, versionOf } from "./stored-save.ts";

export type BackupReading =
  | { readonly kind: "ok"; readonly save: Save; readonly unreadableHeroes: number }
  | { readonly kind: "newer" | "foreign" }
  | { readonly kind: "damaged"; readonly problem: Problem };

export async function readBackup(file: File): Promise<BackupReading> {
  // One byte past the limit is enough for the reader to refuse a huge file, which then need not be loaded.
  const data = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
  const document = buildDocument({ file: file.name, data }, parseJson);
  if (document.value !== undefined && versionOf(document.value) === undefined) return { kind: "foreign" };
  if (readSave(document.value).kind === "newer") return { kind: "newer" };
  const checked = checkDocument(document, save);
  if (checked.ok)
    return { kind: "ok", save: checked.value, unreadableHeroes: readHeroes(checked.value).unreadable.length };
  const problem = checked.problems.find(({ severity }) => severity === "error");
  return problem ? { kind: "damaged", problem } : { kind: "foreign" };
}
