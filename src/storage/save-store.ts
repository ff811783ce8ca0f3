import { NEW_SAVE, type Save, type SaveHealth } from "../session/save.ts";
import { CURRENT, LAST_GOOD, openDatabase, type Database } from "./database.ts";
import { readSave } from "./stored-save.ts";

/** Pure, because it runs twice: at once on the save in memory, then on the newest stored one, which may be another tab's. */
export type Change = (save: Save) => Save;

export interface SaveStore {
  /** Settles when the stored save has been read, or cannot be. */
  readonly ready: Promise<void>;
  /** Settles when the change is stored, or is known to live in memory only. It never rejects. */
  update(change: Change): Promise<void>;
  /** Puts another save in place of what is stored, readable or not, which is set aside and not destroyed. */
  replace(save: Save): Promise<void>;
  close(): void;
}

const CHANNEL = "castle-war-save";

function failureOf(error: unknown): SaveHealth {
  return { kind: error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable" };
}

/** `onChange` hears of every new state, this tab's or another's. */
export function openSaveStore(onChange: (save: Save, health: SaveHealth) => void): SaveStore {
  let stored = NEW_SAVE;
  let health: SaveHealth = { kind: "ok" };
  /** Not stored yet. What a full disk refuses stays here, and goes in with the next write that works. */
  const pending: { change: Change; replaces: boolean }[] = [];
  let database: Database | undefined;
  let queue = Promise.resolve();
  const channel = "BroadcastChannel" in globalThis ? new BroadcastChannel(CHANNEL) : undefined;

  const applied = (changes: typeof pending, base: Save): Save =>
    changes.reduce((save, { change }) => change(save), base);
  /** Both stored copies are written at once, so a change that could not be read back is left out. */
  const soundlyApplied = (changes: typeof pending, base: Save): Save =>
    changes.reduce((save, { change }) => {
      const next = change(save);
      return readSave(next).kind === "ok" ? next : save;
    }, base);
  const tell = (next = health): void => {
    health = next;
    onChange(applied(pending, stored), health);
  };

  /** Reads the newest save and writes the pending changes on top of it, in one transaction. */
  async function exchange(open: Database): Promise<SaveHealth> {
    const batch = [...pending];
    const transaction = open.transaction(["saves", "set-aside"], batch.length > 0 ? "readwrite" : "readonly");
    const saves = transaction.objectStore("saves");
    const work = async (): Promise<Save | SaveHealth> => {
      const [current, lastGood] = await Promise.all([saves.get(CURRENT), saves.get(LAST_GOOD)]);
      const reading = readSave(current === undefined ? (lastGood ?? stored) : current);
      const replacing = batch.some(({ replaces }) => replaces);
      if (reading.kind !== "ok" && !replacing) {
        const copy = readSave(lastGood);
        return { kind: reading.kind, stored: current, lastGood: copy.kind === "ok" ? copy.save : null };
      }
      const next = soundlyApplied(batch, reading.kind === "ok" ? reading.save : NEW_SAVE);
      if (replacing && current !== undefined) await transaction.objectStore("set-aside").add?.(current);
      if (batch.length > 0) await Promise.all([saves.put?.(next, CURRENT), saves.put?.(next, LAST_GOOD)]);
      return next;
    };
    const [result] = await Promise.all([work(), transaction.done]);
    if ("kind" in result) return result;
    stored = result;
    pending.splice(0, batch.length);
    if (batch.length > 0) channel?.postMessage(null);
    return { kind: "ok" };
  }

  function connect(): Promise<Database | undefined> {
    return new Promise((resolve, reject) => {
      openDatabase({
        // The game must not wait for the other tab: it plays from memory, and stores when it is let in.
        onBlocked() {
          tell({ kind: "blocked" });
          resolve(undefined);
        },
        onSuperseded: () => tell({ kind: "superseded" }),
      }).then((opened) => {
        database = opened;
        resolve(opened);
        if (health.kind !== "blocked") return;
        health = { kind: "ok" };
        void sync();
      }, reject);
    });
  }

  async function syncNow(): Promise<void> {
    if (health.kind === "blocked" || health.kind === "superseded") return;
    try {
      const open = database ?? (await connect());
      if (open) tell(await exchange(open));
    } catch (error) {
      // A browser may drop the connection at any time, so the next change starts with a new one.
      database?.close();
      database = undefined;
      tell(failureOf(error));
    }
  }

  function sync(): Promise<void> {
    queue = queue.then(syncNow);
    return queue;
  }

  function enqueue(change: Change, replaces: boolean): Promise<void> {
    pending.push({ change, replaces });
    tell();
    return sync();
  }

  channel?.addEventListener("message", () => void sync());
  return {
    ready: sync(),
    update: (change) => enqueue(change, false),
    replace: (save) => enqueue(() => save, true),
    close() {
      channel?.close();
      database?.close();
    },
  };
}
