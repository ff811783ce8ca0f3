import { signal } from "@preact/signals";
import type { Bytes } from "../../replay/gzip.ts";
import { replayLabelOf, type Label, type RawReplay } from "../../replay/input-log.ts";
import { ReplayShelf, type KeptReplay } from "../../storage/replays.ts";
import { inWorker } from "./jobs.ts";

interface Job {
  readonly raw: RawReplay;
  readonly file: Promise<Bytes>;
}

/**
 * Keeps fights, and makes a file of each at once: a log of inputs needs the rules that it was played by, and the next visit
 * may bring others.
 */
class Library {
  readonly shelf = new ReplayShelf();
  /** By id, how much has been filmed of each recording that is being made into a file. */
  readonly progress = signal<Readonly<Record<string, number>>>({});
  /** By id, for the latest recording of each fight. */
  readonly #jobs = new Map<string, Job>();
  /** For whoever still holds a recording whose job is done. */
  readonly #files = new WeakMap<RawReplay, Promise<Bytes>>();
  readonly #leftovers = this.#filmLeftovers();
  #work: Promise<void> = Promise.resolve();

  /** The recording is stored first, which is quick enough for a page that is closing. */
  keep(id: string, raw: RawReplay): KeptReplay {
    const replay = { id, keptAtMs: Date.now(), label: replayLabelOf(raw), imported: false, body: raw };
    void this.shelf.put(replay);
    this.fileOf(replay).catch(() => undefined);
    return replay;
  }

  async add(label: Label, file: Bytes): Promise<void> {
    const id = `imported-${label.playedAtMs}-${label.ticks}`;
    await this.shelf.put({ id, keptAtMs: Date.now(), label, imported: true, body: file });
  }

  fileOf({ id, body: raw }: KeptReplay): Promise<Bytes> {
    if (raw instanceof Uint8Array) return Promise.resolve(raw);
    const made = this.#files.get(raw);
    if (made) return made;
    const begun = this.#jobs.get(id);
    if (begun?.raw.ticks === raw.ticks && begun.raw.playedAtMs === raw.playedAtMs) return begun.file;
    const onProgress = (share: number): void => void (this.progress.value = { ...this.progress.value, [id]: share });
    const file =
      "arena" in raw.setup
        ? import("./film-v1.ts").then(({ filmV1 }) => filmV1(raw, onProgress))
        : inWorker("film", [raw], onProgress);
    const job = { raw, file };
    this.#files.set(raw, file);
    this.#jobs.set(id, job);
    this.#work = Promise.all([this.#work, this.#store(id, job)]).then(() => undefined);
    return file;
  }

  /** Waits until every recording that can be made into a file has been. */
  async finish(): Promise<void> {
    await this.#leftovers;
    await this.#work;
  }

  async #store(id: string, job: Job): Promise<void> {
    const body = await job.file.catch(() => undefined);
    // In the meantime it may have been deleted, or the fight may have gone on in this tab or another.
    const kept = (await this.shelf.list()).find((other) => other.id === id && other.label.ticks === job.raw.ticks);
    if (body && kept && this.#jobs.get(id) === job) await this.shelf.put({ ...kept, body });
    if (this.#jobs.get(id) !== job) return;
    this.#jobs.delete(id);
    this.progress.value = Object.fromEntries(Object.entries(this.progress.value).filter(([other]) => other !== id));
  }

  /** The recordings of pages that were closed before their files were made. */
  async #filmLeftovers(): Promise<void> {
    for (const replay of await this.shelf.list()) {
      if (!this.#jobs.has(replay.id)) await this.fileOf(replay).catch(() => undefined);
    }
  }
}

let library: Library | undefined;

/** The page has one, which the list of replays and the backups share. */
export function openLibrary(): Library {
  return (library ??= new Library());
}
