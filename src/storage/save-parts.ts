import * as z from "zod/mini";
import { archiveOldEntries, PAGE_SIZE } from "../progress/archive.ts";
import { entry, type EntryPage } from "../progress/progress.ts";
import { MOST_SAVED_HEROES, type Save } from "../game/save/save.ts";
import { CURRENT, LAST_GOOD, type HeroRecord, type Transaction } from "./database.ts";
import { storedFieldsOf, readSave } from "./stored-save.ts";

/*
 * A save is stored in parts, so that a change writes only what it has changed. The head is the save without its
 * archive and its heroes, and its field `parts` says which records of the stores `pages` and `heroes` complete it.
 */

const count = z.int().check(z.gte(0));
const parts = z.strictObject({
  /** An import or a restore begins a new id, and leaves the parts of the old one as they are. */
  saveId: z.string(),
  revision: count,
  /** Different at each write, so that a tab can tell its own from another's. */
  writeId: z.string(),
  pages: count,
  heroes: count,
  /** How many slots heroes have ever taken. */
  slots: count,
});
type Parts = z.output<typeof parts>;
const page = z.array(entry).check(z.length(PAGE_SIZE));

export interface Loaded {
  readonly save: Save;
  /** Absent for a save that is not in parts yet, as version 1 stored it. */
  readonly parts?: Parts;
  /** The slot of each of the save's heroes. */
  readonly slots: readonly number[];
}

export type Loading =
  | ({ readonly kind: "ok" } & Loaded)
  /** `remains` is the save without the parts that cannot be read. */
  | { readonly kind: "damaged" | "newer"; readonly remains?: Save };

export function newPartId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}

export function withArchive(save: Save): Save {
  const progress = archiveOldEntries(save.progress);
  return progress === save.progress ? save : { ...save, progress };
}

function headOf(save: Save): Save {
  const progress = { ...save.progress };
  delete progress.archive;
  return { ...save, progress, heroes: [] };
}

/** Whether it could be read back. Pages were checked before they were archived, and heroes are checked singly. */
export function isSound(save: Save): boolean {
  return save.heroes.length <= MOST_SAVED_HEROES && readSave(headOf(save)).kind === "ok";
}

export function savePartsOf(head: unknown): Parts | undefined {
  return parts.safeParse(storedFieldsOf(head).parts).data;
}

export function partsFrom(saveId: string, first = 0): IDBKeyRange {
  return IDBKeyRange.bound([saveId, first], [saveId, Infinity]);
}

function withRecords(known: Loaded | undefined, records: readonly HeroRecord[]): [slot: number, hero: unknown][] {
  const heroes = new Map(known?.slots.map((slot, index) => [slot, known.save.heroes[index]]));
  for (const record of records) {
    if ("hero" in record) heroes.set(record.slot, record.hero);
    else heroes.delete(record.slot);
  }
  return [...heroes].sort(([a], [b]) => a - b);
}

/** Completes a stored head. Of a save that is `known` from before, only what has changed since is read. */
export async function loadSave(transaction: Transaction, head: unknown, known?: Loaded): Promise<Loading> {
  const { parts: claimed, ...fields } = storedFieldsOf(head);
  const reading = readSave(fields);
  if (reading.kind !== "ok") return { kind: reading.kind };
  if (claimed === undefined) return { kind: "ok", save: withArchive(reading.save), slots: [] };
  const now = savePartsOf(head);
  if (!now) return { kind: "damaged" };
  if (now.writeId === known?.parts?.writeId) return { ...known, kind: "ok" };

  const before = known?.parts?.saveId === now.saveId && known.parts.revision < now.revision ? known : undefined;
  const { pages = 0, revision = -1 } = before?.parts ?? {};
  const [newPages, records] = await Promise.all([
    transaction.objectStore("pages").getAll(partsFrom(now.saveId, pages)),
    transaction
      .objectStore("heroes")
      .index("revision")
      .getAll(partsFrom(now.saveId, revision + 1)),
  ]);
  const readable = newPages.map((each) => page.safeParse(each).data).filter((each) => each !== undefined);
  const archive: readonly EntryPage[] = (before?.save.progress.archive ?? []).concat(readable);
  const heroes = withRecords(before, records);
  const save: Save = {
    ...reading.save,
    progress: archive.length > 0 ? { ...reading.save.progress, archive } : reading.save.progress,
    heroes: before && records.length === 0 ? before.save.heroes : heroes.map(([, hero]) => hero),
  };
  if (archive.length !== now.pages || heroes.length !== now.heroes) return { kind: "damaged", remains: save };
  return { kind: "ok", save, parts: now, slots: heroes.map(([slot]) => slot) };
}

/** An unreadable head with whatever parts it names, unchecked and in a backup's shape, for the player to download. */
export async function originalOf(transaction: Transaction, head: unknown): Promise<unknown> {
  const { parts: claimed, ...fields } = storedFieldsOf(head);
  const { saveId } = storedFieldsOf(claimed);
  if (typeof saveId !== "string") return head;
  const pages = await transaction.objectStore("pages").getAll(partsFrom(saveId));
  const records = await transaction.objectStore("heroes").getAll(partsFrom(saveId));
  const progress = storedFieldsOf(fields.progress);
  return {
    ...fields,
    progress: { ...progress, entries: [...pages, progress.entries ?? []].flat() },
    heroes: withRecords(undefined, records).map(([, hero]) => hero),
  };
}

/** The records that turn the stored heroes into these, and the slots that these then have. */
function changedHeroes(
  stored: Loaded | undefined,
  heroes: readonly unknown[],
): { records: Pick<HeroRecord, "slot" | "hero">[]; slots: readonly number[] } {
  const [before, taken] = [stored?.save.heroes ?? [], stored?.slots ?? []];
  if (heroes === before) return { records: [], slots: taken };
  const records: Pick<HeroRecord, "slot" | "hero">[] = [];
  let freeSlot = stored?.parts?.slots ?? 0;
  let from = 0;
  const slots = heroes.map((hero, index) => {
    // Where the list has become shorter, those who follow a deleted hero keep their records.
    while (before[from] !== hero && before.length - from > heroes.length - index)
      records.push({ slot: taken[from++] ?? 0 });
    const slot = taken[from] ?? freeSlot++;
    if (from >= before.length || before[from] !== hero) records.push({ slot, hero });
    from++;
    return slot;
  });
  return { records: [...records, ...taken.slice(from).map((slot) => ({ slot }))], slots };
}

/** Makes `save` the current one. If it has grown out of `base`, only what differs is written. */
export function writeSave(transaction: Transaction, save: Save, base: Loaded | undefined): Required<Loaded> {
  const stored = base?.parts ? base : undefined;
  const { saveId = newPartId(), revision = 0, pages = 0, slots: usedSlots = 0 } = stored?.parts ?? {};
  const { archive = [] } = save.progress;
  const { records, slots } = changedHeroes(stored, save.heroes);
  const next: Parts = {
    saveId,
    revision: revision + 1,
    writeId: newPartId(),
    pages: archive.length,
    heroes: slots.length,
    slots: Math.max(usedSlots, (slots.at(-1) ?? -1) + 1),
  };
  // A request that fails aborts the transaction, which reports it.
  const request = (made: Promise<unknown>): void => void made.catch(() => undefined);
  for (let number = pages; number < archive.length; number++)
    request(transaction.objectStore("pages").put(archive[number], [saveId, number]));
  for (const record of records)
    request(transaction.objectStore("heroes").put({ ...record, saveId, revision: next.revision }));
  const head = { ...headOf(save), parts: next };
  for (const key of [CURRENT, LAST_GOOD]) request(transaction.objectStore("saves").put(head, key));
  return { save, parts: next, slots };
}
