import { signal } from "@preact/signals";
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Change } from "../../data/pack/changes.ts";
import { sameValue } from "../../data/same-value.ts";
import { draftPack, packOf } from "../../data/pack/pack.ts";
import { keyOf, type Sheet } from "../../data/pack/records.ts";
import { Connection } from "../../storage/connection.ts";
import type { Edits } from "./history.ts";
import { Journal } from "./journal.ts";
import { upgradeStoredDrafts } from "./storage-v1.ts";
import { finishWriting } from "./transaction.ts";

const NAME = "castle-war-drafts";

/** Each value is a pack of one change. */
export interface DraftDatabase extends DBSchema {
  drafts: { key: string; value: unknown };
  "set-aside": { key: number; value: unknown };
}

export type Health = "saved" | "saving" | "full" | "refused";

/** A draft that this tab could not read, had not seen when it wrote its own, or could not bring back by Undo. */
export interface SetAsideDraft {
  readonly slot: number | string;
  readonly stored: unknown;
  readonly change: Change | undefined;
}

function changeIn(stored: unknown): Change | undefined {
  return draftPack.safeParse(stored).data?.changes[0];
}

/** Keeps the drafts in IndexedDB, a record at a time, and in step with other tabs. It never throws. */
export class DraftStore {
  readonly health = signal<Health>("saved");
  readonly setAside = signal<readonly SetAsideDraft[]>([]);
  private readonly connection = new Connection(() => this.openDatabase());
  /** What this tab believes to be stored. */
  private readonly seen = new Map<string, Change | undefined>();
  private readonly waiting = new Map<string, Change | undefined>();
  /** The drafts of the write that is under way. */
  private writing: Edits = new Map();
  private readonly journal: Journal;
  private readonly waitingAside: Change[] = [];
  private readonly channel = new BroadcastChannel(NAME);
  private queue = Promise.resolve();
  private readonly onStored: (edits: Edits) => void;

  constructor(onStored: (edits: Edits) => void, tabStorage: () => Storage) {
    this.journal = new Journal(tabStorage);
    this.onStored = onStored;
    this.channel.onmessage = () => void this.load();
  }

  /** Loads the drafts, upgraded to lie on `shipped`, and writes those that the tab's last page left unwritten. */
  async open(shipped: readonly Sheet[]): Promise<void> {
    const unwritten = this.journal.read();
    void this.inTurn((database) => upgradeStoredDrafts(database, shipped));
    await this.load();
    if (unwritten.length === 0) return;
    const edits = new Map<string, Change | undefined>();
    for (const { key, draft, replaces } of unwritten) {
      const untouched = [draft, ...replaces].some((one) => sameValue(one, this.seen.get(key)));
      if (untouched && !this.waiting.has(key)) edits.set(key, draft);
      else if (draft) this.putAside([draft]);
    }
    this.onStored(edits);
    await this.save(edits);
  }

  /** Hands on whatever is stored and new to this tab. */
  load(): Promise<void> {
    return this.inTurn(async (database) => {
      const transaction = database.transaction(["drafts", "set-aside"]);
      const [drafts, aside] = [transaction.objectStore("drafts"), transaction.objectStore("set-aside")];
      const [keys, values, slots, kept] = await Promise.all([
        drafts.getAllKeys(),
        drafts.getAll(),
        aside.getAllKeys(),
        aside.getAll(),
      ]);
      const stored = new Map(keys.map((key, i) => [key, changeIn(values[i])]));
      const all = [...values, ...kept];
      this.setAside.value = [...keys, ...slots]
        .map((slot, i) => ({ slot, stored: all[i], change: changeIn(all[i]) }))
        .filter(({ slot, change }) => typeof slot === "number" || !change);
      const news = [...new Set([...keys, ...this.seen.keys()])]
        .filter((key) => !this.waiting.has(key) && !sameValue(stored.get(key), this.seen.get(key)))
        .map((key) => [key, stored.get(key)] as const);
      for (const [key, change] of news) this.seen.set(key, change);
      if (news.length) this.onStored(new Map(news));
    });
  }

  /** These are set aside by the next `save`. */
  putAside(changes: readonly Change[]): void {
    this.waitingAside.push(...changes);
  }

  /** Writes these with whatever an earlier failure left waiting: all of them, or none. */
  async save(edits: Edits): Promise<void> {
    for (const [key, change] of edits) this.waiting.set(key, change);
    this.noteUnwritten();
    if (this.health.value === "saved") this.health.value = "saving";
    const asides: unknown[] = [];
    await this.inTurn(async (database) => {
      const batch = new Map(this.waiting);
      const displaced = [...this.waitingAside];
      if (!this.unsaved) return;
      this.writing = batch;
      const transaction = database.transaction(["drafts", "set-aside"], "readwrite");
      const drafts = transaction.objectStore("drafts");
      const writeAll = async (): Promise<void> => {
        const setAside = async (stored: unknown): Promise<void> => {
          asides.push(await transaction.objectStore("set-aside").add(stored));
        };
        for (const change of displaced) await setAside(packOf([change]));
        for (const [key, change] of batch) {
          const stored = await drafts.get(key);
          const found = changeIn(stored);
          const expected = found && [this.seen.get(key), change].some((one) => sameValue(one, found));
          if (stored !== undefined && !expected) await setAside(stored);
          await (change ? drafts.put(packOf([change]), key) : drafts.delete(key));
        }
      };
      await finishWriting(transaction, writeAll());
      for (const [key, change] of batch) {
        this.seen.set(key, change);
        if (this.waiting.get(key) === change) this.waiting.delete(key);
      }
      this.writing = new Map();
      this.waitingAside.splice(0, displaced.length);
      this.noteUnwritten();
      this.channel.postMessage(null);
    });
    if (asides.length) await this.load();
  }

  async discard({ slot }: SetAsideDraft): Promise<void> {
    await this.inTurn((database) =>
      typeof slot === "number" ? database.delete("set-aside", slot) : database.delete("drafts", slot),
    );
    this.channel.postMessage(null);
    await this.load();
  }

  /** Whether closing the page now would lose a change. */
  get unsaved(): boolean {
    return this.waiting.size > 0 || this.waitingAside.length > 0;
  }

  async close(): Promise<void> {
    await this.queue;
    this.connection.close();
    this.channel.close();
  }

  private noteUnwritten(): void {
    const drafts = Array.from(this.waiting, ([key, draft]) => {
      const underWay = this.writing.has(key) ? [this.writing.get(key)] : [];
      return { key, draft, replaces: [this.seen.get(key), ...underWay] };
    });
    // A draft that may replace nothing is set aside by the next page too.
    const asides = this.waitingAside.map((draft) => ({ key: keyOf(draft), draft, replaces: [] }));
    this.journal.write([...drafts, ...asides]);
  }

  private openDatabase(): Promise<IDBPDatabase<DraftDatabase>> {
    // Version 2 has the same stores. It shuts out a tab that still runs version 1, which cannot read today's drafts.
    return openDB<DraftDatabase>(NAME, 2, {
      upgrade(database, oldVersion) {
        if (oldVersion > 0) return;
        database.createObjectStore("drafts");
        database.createObjectStore("set-aside", { autoIncrement: true });
      },
      blocking: () => this.connection.close(),
    });
  }

  private inTurn(work: (database: IDBPDatabase<DraftDatabase>) => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(async () => {
      try {
        await this.connection.use(work);
        if (!this.unsaved) this.health.value = "saved";
      } catch (error) {
        const full = error instanceof DOMException && error.name === "QuotaExceededError";
        this.health.value = full ? "full" : "refused";
      }
    }));
  }
}
