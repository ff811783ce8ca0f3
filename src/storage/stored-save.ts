import type * as z from "zod/mini";
import type { Path } from "../data/read/problem.ts";
import { entry, type Entry } from "../progress/progress.ts";
import { save, SAVE_FORMAT, SAVE_VERSION, type Save } from "../game/save/save.ts";

export type SaveReading =
  | { readonly kind: "ok"; readonly save: Save }
  | { readonly kind: "newer" }
  /** `path` leads to the first value that is wrong. */
  | { readonly kind: "damaged"; readonly path: Path };

/** The fields of a value of any kind. */
export function storedFieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}

function pathOf({ issues: [issue] }: z.core.$ZodError): Path {
  const path = (issue?.path ?? []) as Path;
  return issue?.code === "unrecognized_keys" ? [...path, ...issue.keys.slice(0, 1)] : path;
}

/** Version 2 has every field of version 1, and those that it adds have defaults. */
function migrated(stored: unknown): unknown {
  const fields = storedFieldsOf(stored);
  return fields.version === 1 ? { ...fields, version: SAVE_VERSION } : stored;
}

function check(stored: unknown): SaveReading {
  const progress = storedFieldsOf(storedFieldsOf(stored).progress);
  const listed = Array.isArray(progress.entries) ? (progress.entries as unknown[]) : undefined;
  // The entries are checked one by one, so that a long list of bad ones is refused at the first.
  const rest = save.safeParse(listed ? { ...storedFieldsOf(stored), progress: { ...progress, entries: [] } } : stored);
  if (!rest.success) return { kind: "damaged", path: pathOf(rest.error) };
  const entries: Entry[] = [];
  for (const each of listed ?? []) {
    const { data, error } = entry.safeParse(each);
    if (error) return { kind: "damaged", path: ["progress", "entries", entries.length, ...pathOf(error)] };
    entries.push(data);
  }
  return { kind: "ok", save: { ...rest.data, progress: { ...rest.data.progress, entries } } };
}

/** The one door through which a save of any version comes in, from the database or from a backup. */
export function readSave(stored: unknown): SaveReading {
  const { format, version } = storedFieldsOf(stored);
  if (format === SAVE_FORMAT && typeof version === "number" && version > SAVE_VERSION) return { kind: "newer" };
  try {
    return check(migrated(stored));
  } catch (error) {
    // Zod spreads its issues into a call, which overflows the stack when there are a hundred thousand.
    if (error instanceof RangeError) return { kind: "damaged", path: [] };
    throw error;
  }
}
