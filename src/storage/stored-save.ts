import { save, SAVE_FORMAT, SAVE_VERSION, type Save } from "../session/save.ts";

export type SaveReading = { readonly kind: "ok"; readonly save: Save } | { readonly kind: "damaged" | "newer" };

/** The version that a value claims, if it is marked as a save at all. */
export function versionOf(stored: unknown): unknown {
  const marked = typeof stored === "object" && stored !== null && "format" in stored && stored.format === SAVE_FORMAT;
  return marked ? ("version" in stored ? stored.version : null) : undefined;
}

export function readSave(stored: unknown): SaveReading {
  const version = versionOf(stored);
  if (typeof version === "number" && version > SAVE_VERSION) return { kind: "newer" };
  const parsed = save.safeParse(stored);
  return parsed.success ? { kind: "ok", save: parsed.data } : { kind: "damaged" };
}
