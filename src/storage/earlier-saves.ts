import type { Backup } from "./backup.ts";
import { loadSave, originalOf } from "./save-parts.ts";
import type { SaveStore } from "./save-store.ts";
import { dropSetAside, readSetAside } from "./set-aside.ts";

export type EarlierSave = { readonly atMs: number | null } & (
  ({ readonly kind: "ok" } & Backup) | { readonly kind: "damaged" | "newer"; readonly original: unknown }
);

/** The newest first. */
export async function earlierSaveKeys(store: SaveStore): Promise<number[]> {
  return (await store.transact((transaction) => transaction.objectStore("set-aside").getAllKeys())).toReversed();
}

/** Undefined if it has been restored or deleted, perhaps in another tab. */
export function readEarlierSave(store: SaveStore, key: number): Promise<EarlierSave | undefined> {
  return store.transact(async (transaction) => {
    const found = await transaction.objectStore("set-aside").openCursor(key);
    if (!found) return undefined;
    const { atMs, head, replays } = readSetAside(found.value);
    const loading = await loadSave(transaction, head);
    return loading.kind === "ok"
      ? { kind: "ok", atMs, save: loading.save, replays }
      : { kind: loading.kind, atMs, original: await originalOf(transaction, head) };
  });
}

export function deleteEarlierSave(store: SaveStore, key: number): Promise<void> {
  return store.transact((transaction) => dropSetAside(transaction, key));
}
