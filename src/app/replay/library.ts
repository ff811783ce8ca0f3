import type { Bytes } from "../../session/replay/gzip.ts";
import { labelOf, type Label, type Tape } from "../../session/replay/tape.ts";
import { ReplayShelf, type KeptReplay } from "../../storage/replays.ts";
import { inWorker } from "./jobs.ts";

/**
 * Keeps fights, and makes a file of each at once: a tape needs the rules that it was played by, and the next visit
 * may bring others.
 */
export class Library {
  readonly shelf = new ReplayShelf();
  /** By id, the file being made of the latest tape of each fight. */
  readonly #developing = new Map<string, { readonly tape: Tape; readonly file: Promise<Bytes> }>();

  constructor() {
    void this.#finishLeftovers();
  }

  /** The tape is stored first, which is quick enough for a page that is closing. */
  keep(tape: Tape): KeptReplay {
    const id = `${tape.playedAtMs}-${tape.room.seed}`;
    const replay = { id, keptAtMs: Date.now(), label: labelOf(tape), imported: false, body: tape };
    void this.shelf.put(replay);
    this.fileOf(replay).catch(() => undefined);
    return replay;
  }

  async add(label: Label, file: Bytes): Promise<void> {
    const id = `imported-${label.playedAtMs}-${label.ticks}`;
    await this.shelf.put({ id, keptAtMs: Date.now(), label, imported: true, body: file });
  }

  fileOf(replay: KeptReplay): Promise<Bytes> {
    const { id, body: tape } = replay;
    if (tape instanceof Uint8Array) return Promise.resolve(tape);
    const begun = this.#developing.get(id);
    if (begun?.tape.ticks === tape.ticks && begun.tape.endHash === tape.endHash) return begun.file;
    const job = { tape, file: inWorker("develop", tape) };
    this.#developing.set(id, job);
    void job.file
      .then(async (body) => {
        // In the meantime it may have been deleted, or have gone on.
        const kept = (await this.shelf.list()).find((other) => other.id === id);
        if (kept && this.#developing.get(id) === job) await this.shelf.put({ ...kept, body });
      }, console.error)
      .then(() => this.#developing.get(id) === job && this.#developing.delete(id));
    return job.file;
  }

  /** The tapes of pages that were closed before their files were made. */
  async #finishLeftovers(): Promise<void> {
    for (const replay of await this.shelf.list()) {
      if (!this.#developing.has(replay.id)) await this.fileOf(replay).catch(() => undefined);
    }
  }
}
