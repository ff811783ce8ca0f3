// All that the browser stores, in IndexedDB: the save, replays and the studio's trials. Start here, with the save.
import { NEW_SAVE, type Save, type SaveHealth } from "../game/save/save.ts";
import { Connection } from "./connection.ts";
import { CURRENT, LAST_GOOD, LAST_GOOD_OF_VERSION_1, openDatabase, transact, type Transaction } from "./database.ts";
import type { KeptReplay } from "./replays.ts";
import { isSound, loadSave, originalOf, savePartsOf, withArchive, writeSave, type Loaded } from "./save-parts.ts";
import { dropSetAside, reinstate, setAside } from "./set-aside.ts";
import { storedFieldsOf } from "./stored-save.ts";

/** Pure. It runs at once on the save in memory, and again on the stored one if another tab has changed that. */
export type SaveChange = (save: Save) => Save;

export interface Replacing {
  /** Replays that must make room for the new save's. They are set aside with the save that is replaced. */
  readonly replays?: readonly KeptReplay[];
  /** The key under which the new save was set aside. It is current again, so that record goes. */
  readonly restores?: number | undefined;
}

export interface SaveStore {
  /** Settles when the stored save has been read, or cannot be. */
  readonly ready: Promise<void>;
  /**
   * Settles when the change is stored, or is known to live in memory only. It never rejects. The change shows at once,
   * but neither it nor a later one is stored before `notBefore` has resolved.
   */
  update(change: SaveChange, notBefore?: Promise<void>): Promise<void>;
  /**
   * Puts another save in place of what is stored, readable or not, which is set aside and not destroyed. It gives the
   * key of what was set aside, if anything was.
   */
  replace(save: Save, replacing?: Replacing): Promise<number | undefined>;
  /** For work on the saves that were set aside. It rejects when storage is refused. */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  close(): void;
}

interface Pending {
  readonly change: SaveChange;
  readonly replacing?: Replacing;
  /** The save with this change and all before it. */
  after: Save;
  setAsideAs?: number;
  /** Its `notBefore` has not resolved yet. */
  isHeld?: boolean;
}

const CHANNEL = "castle-war-save";

function failureOf(error: unknown): SaveHealth {
  return { kind: error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable" };
}

/** A change that could not be read back is left out, as is one that would drop the archive. */
function applied(change: SaveChange, save: Save): Save {
  const next = change(save);
  const keeps = next !== save && next.progress.archive === save.progress.archive && isSound(next);
  return keeps ? withArchive(next) : save;
}

async function lastGoodOf(transaction: Transaction): Promise<unknown> {
  const saves = transaction.objectStore("saves");
  return (await saves.get(LAST_GOOD)) ?? saves.get(LAST_GOOD_OF_VERSION_1);
}

async function currentOf(transaction: Transaction): Promise<unknown> {
  const current = await transaction.objectStore("saves").get(CURRENT);
  if (current === undefined) return lastGoodOf(transaction);
  return storedFieldsOf(current).version === 1 ? reinstate(transaction, current) : current;
}

/** `onChange` hears of every new state, this tab's or another's. */
export function openSaveStore(onChange: (save: Save, health: SaveHealth) => void): SaveStore {
  let stored: Loaded = { save: NEW_SAVE, slots: [] };
  let health: SaveHealth = { kind: "ok" };
  /** Not stored yet. What a full disk refuses stays here, and goes in with the next write that works. */
  const pending: Pending[] = [];
  /** The last write, until it is known to be stored. A connection may drop after the commit and before the word of it. */
  let unconfirmed: { readonly written: Required<Loaded>; readonly changes: number } | undefined;
  let queue = Promise.resolve();
  /** Ends the waiting of those who wait for the queue. */
  const waiting = new Set<() => void>();
  const channel = "BroadcastChannel" in globalThis ? new BroadcastChannel(CHANNEL) : undefined;
  const connection = new Connection(() =>
    openDatabase({
      // The game must not wait for the other tab: it plays from memory, and stores when it is let in.
      onBlocked() {
        tell({ kind: "blocked" });
        for (const release of waiting) release();
      },
      onSuperseded: () => tell({ kind: "superseded" }),
    }),
  );

  const shown = (): Save => pending.at(-1)?.after ?? stored.save;
  const isSuperseded = (): boolean => health.kind === "superseded";

  function tell(next = health): void {
    health = next;
    onChange(shown(), health);
  }

  function rebase(base: Loaded): void {
    let { save } = base;
    if (save !== stored.save)
      for (const each of pending) save = each.after = each.replacing ? each.after : applied(each.change, save);
    stored = base;
  }

  function confirm(): void {
    if (!unconfirmed) return;
    stored = unconfirmed.written;
    pending.splice(0, unconfirmed.changes);
    unconfirmed = undefined;
    channel?.postMessage(null);
  }

  /** Writes the pending changes up to one that is held, or the next replacement, which must find them stored to set them aside. */
  function write(transaction: Transaction, base: Loaded | undefined): void {
    const next = pending.findIndex(({ replacing, isHeld }, index) => isHeld || (replacing && index > 0));
    const changes = next < 0 ? pending.length : next;
    unconfirmed = { written: writeSave(transaction, pending[changes - 1]?.after ?? stored.save, base), changes };
  }

  /** Reads the newest save and writes pending changes on top of it. */
  async function exchange(transaction: Transaction): Promise<SaveHealth> {
    const head = await currentOf(transaction);
    if (savePartsOf(head)?.writeId === unconfirmed?.written.parts.writeId) confirm();
    unconfirmed = undefined;
    // Where the browser has cleared the database under an open page, the page's own save is all that is left.
    const found =
      head === undefined
        ? { kind: "ok" as const, save: stored.save, slots: [] }
        : await loadSave(transaction, head, stored);
    if (found.kind === "ok") rebase(found);
    else {
      const replacement = pending.findIndex(({ replacing }) => replacing);
      if (replacement < 0) {
        const copy = await loadSave(transaction, await lastGoodOf(transaction));
        const lastGood = copy.kind === "ok" ? copy.save : (copy.remains ?? null);
        return { kind: found.kind, stored: await originalOf(transaction, head), lastGood };
      }
      pending.splice(0, replacement);
    }
    const [first] = pending;
    if (first?.replacing) {
      const { replays = [], restores } = first.replacing;
      if (head !== undefined || replays.length > 0)
        first.setAsideAs = await setAside(transaction, head === undefined ? NEW_SAVE : head, replays);
      write(transaction, undefined);
      if (restores !== undefined) await dropSetAside(transaction, restores);
    } else if ((first && !first.isHeld) || (head !== undefined && !stored.parts)) write(transaction, stored);
    return { kind: "ok" };
  }

  async function syncNow(): Promise<void> {
    try {
      do {
        if (isSuperseded()) return;
        const outcome = await connection.use((database) => {
          // The other tab has let go, so changes may ask for their own exchanges again.
          if (health.kind === "blocked") health = { kind: "ok" };
          return transact(database, exchange);
        });
        confirm();
        if (!isSuperseded()) tell(outcome);
      } while (health.kind === "ok" && pending.find(({ replacing, isHeld }) => replacing || isHeld)?.replacing);
    } catch (error) {
      tell(failureOf(error));
    }
  }

  function sync(): Promise<void> {
    if (health.kind === "blocked") return Promise.resolve();
    queue = queue.then(syncNow);
    return new Promise((resolve) => {
      waiting.add(resolve);
      void queue.finally(() => {
        waiting.delete(resolve);
        resolve();
      });
    });
  }

  channel?.addEventListener("message", () => void sync());
  return {
    ready: sync(),
    update(change, notBefore) {
      const added: Pending = { change, after: applied(change, shown()), isHeld: notBefore !== undefined };
      pending.push(added);
      if (notBefore) queue = Promise.all([queue, notBefore]).then(() => void (added.isHeld = false));
      tell();
      // An unreadable save takes no change until it is replaced, here or in another tab.
      return "stored" in health ? Promise.resolve() : sync();
    },
    async replace(save, replacing = {}) {
      const after = withArchive(save);
      const replacement: Pending = { change: () => after, replacing, after };
      pending.push(replacement);
      tell();
      await sync();
      return pending.includes(replacement) ? undefined : replacement.setAsideAs;
    },
    transact: (work) =>
      health.kind === "blocked" || health.kind === "superseded"
        ? Promise.reject(new Error(`The database is ${health.kind}`))
        : connection.use((database) => transact(database, work)),
    close() {
      channel?.close();
      connection.close();
    },
  };
}
