import type { IDBPDatabase } from "idb";
import type { Change } from "../../data/pack/changes.ts";
import { draftPackV1, packOf } from "../../data/pack/pack.ts";
import { keyOf, type Sheet } from "../../data/pack/records.ts";
import { sameValue } from "../../data/same-value.ts";
import type { DraftDatabase } from "./store.ts";
import { finishWriting } from "./transaction.ts";

function changesIn(stored: unknown): Change[] {
  return draftPackV1.safeParse(stored).data?.changes ?? [];
}

/** Rewrites the drafts that version 1 of the studio stored, to lie on top of `shipped`: all of them, or none. */
export async function upgradeStoredDrafts(
  database: IDBPDatabase<DraftDatabase>,
  shipped: readonly Sheet[],
): Promise<void> {
  const stored = await Promise.all([database.getAll("drafts"), database.getAll("set-aside")]);
  if (stored.flat().flatMap(changesIn).length === 0) return;
  const { upgradeDraftsV1 } = await import("../../data/migrations/drafts-v1.ts");

  const transaction = database.transaction(["drafts", "set-aside"], "readwrite");
  const [drafts, aside] = [transaction.objectStore("drafts"), transaction.objectStore("set-aside")];
  const writeAll = async (): Promise<void> => {
    // They are read again, since another tab may have upgraded them meanwhile.
    const old = (await drafts.getAll()).flatMap(changesIn);
    const upgraded = upgradeDraftsV1(old, shipped);
    for (const slot of await aside.getAllKeys()) {
      const [change] = changesIn(await aside.get(slot));
      if (!change) continue;
      // It is upgraded as if it were in use, and stays aside with whatever only it needs.
      const withIt = upgradeDraftsV1([change, ...old.filter((other) => keyOf(other) !== keyOf(change))], shipped);
      await aside.delete(slot);
      for (const one of withIt) if (!upgraded.some((other) => sameValue(one, other))) await aside.add(packOf([one]));
    }
    for (const change of old) await drafts.delete(keyOf(change));
    for (const change of upgraded) {
      const occupant = await drafts.get(keyOf(change));
      if (occupant !== undefined) await aside.add(occupant);
      await drafts.put(packOf([change]), keyOf(change));
    }
  };
  await finishWriting(transaction, writeAll());
}
