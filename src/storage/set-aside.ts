import { CURRENT, LAST_GOOD, type Transaction } from "./database.ts";
import type { KeptReplay } from "./replays.ts";
import { partsFrom, savePartsOf } from "./save-parts.ts";
import { storedFieldsOf } from "./stored-save.ts";

const FORMAT = "castle-war-set-aside";

/** A save that an import or a restore has replaced. */
export interface SetAside {
  /** Null where version 1 set it aside, which stored the head alone. */
  readonly atMs: number | null;
  /** Exactly as it was stored. Its parts stay where they were. */
  readonly head: unknown;
  readonly replays: readonly KeptReplay[];
}

/** Gives the key of the new record. */
export function setAside(transaction: Transaction, head: unknown, replays: readonly KeptReplay[]): Promise<number> {
  return transaction.objectStore("set-aside").add({ format: FORMAT, atMs: Date.now(), head, replays });
}

export function readSetAside(record: unknown): SetAside {
  return storedFieldsOf(record).format === FORMAT ? (record as SetAside) : { atMs: null, head: record, replays: [] };
}

/**
 * A page of version 1 cannot read today's save, and offers to put its own old copy in that place. This changes the two
 * back, so that the old page's save becomes an earlier one. It gives the head that is current afterwards.
 */
export async function reinstate(transaction: Transaction, ofVersion1: unknown): Promise<unknown> {
  const saves = transaction.objectStore("saves");
  const ours = await saves.get(LAST_GOOD);
  const writeId = savePartsOf(ours)?.writeId;
  if (writeId === undefined) return ofVersion1;
  for await (const record of transaction.objectStore("set-aside")) {
    if (savePartsOf(record.value)?.writeId !== writeId) continue;
    await record.delete();
    await setAside(transaction, ofVersion1, []);
    await saves.put(ours, CURRENT);
    return ours;
  }
  return ofVersion1;
}

/** Deletes the record, and its parts unless another head needs them. */
export async function dropSetAside(transaction: Transaction, key: number): Promise<void> {
  const [records, saves] = [transaction.objectStore("set-aside"), transaction.objectStore("saves")];
  const saveId = savePartsOf(readSetAside(await records.get(key)).head)?.saveId;
  await records.delete(key);
  if (saveId === undefined) return;
  const others = (await records.getAll()).map((record) => readSetAside(record).head);
  const heads = [await saves.get(CURRENT), await saves.get(LAST_GOOD), ...others];
  if (heads.some((head) => storedFieldsOf(storedFieldsOf(head).parts).saveId === saveId)) return;
  await transaction.objectStore("pages").delete(partsFrom(saveId));
  await transaction.objectStore("heroes").delete(partsFrom(saveId));
}
