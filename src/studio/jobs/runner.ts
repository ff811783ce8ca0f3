// Runs the studio's long calculations in a worker. Start here; jobs.ts lists them.
import { signal, type ReadonlySignal } from "@preact/signals";
import type { Text } from "../../data/schemas/fields.ts";
import { unexpected, type JobReply, type JobRequest } from "./job.ts";
import type { InputOf, JobName, OutputOf } from "./jobs.ts";

/** A job that has been overtaken gets this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 300;

export interface JobState<N extends JobName> {
  readonly status: "idle" | "running" | "done" | "failed" | "cancelled";
  /** Of the running job, from 0 to 1. */
  readonly share: number;
  /** The last job that ended well. It stays while the next one runs, so that a page does not blink. */
  readonly last: { readonly input: InputOf<N>; readonly output: OutputOf<N> } | null;
  /** Why it failed. */
  readonly cause: Text | null;
}

export type JobWorker = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

function newWorker(): JobWorker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

interface Asked<N extends JobName> {
  readonly input: InputOf<N>;
  readonly settle: (output: OutputOf<N> | undefined) => void;
}

/** Runs one kind of job in a worker of its own. Only the latest request counts. */
export class JobRunner<N extends JobName> {
  readonly #name: N;
  readonly #newWorker: () => JobWorker;
  readonly #state = signal<JobState<N>>({ status: "idle", share: 0, last: null, cause: null });
  #worker: JobWorker | undefined;
  #wanted: Asked<N> | undefined;
  #running: Asked<N> | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;

  constructor(name: N, makeWorker: () => JobWorker = newWorker) {
    this.#name = name;
    this.#newWorker = makeWorker;
  }

  get state(): ReadonlySignal<JobState<N>> {
    return this.#state;
  }

  /** Never rejects. It gives undefined for a job that failed, was cancelled or was overtaken: `state` says which. */
  run(input: InputOf<N>): Promise<OutputOf<N> | undefined> {
    return new Promise((settle) => {
      this.#wanted?.settle(undefined);
      this.#wanted = { input, settle };
      this.#show({ status: "running", share: 0, cause: null });
      if (!this.#running) this.#startWanted();
      else
        this.#grace ??= setTimeout(() => {
          this.#endWorker();
          this.#startWanted();
        }, GRACE_MS);
    });
  }

  /** Stops the job at once, and frees the worker. The next `run` starts another. */
  cancel(): void {
    this.#endWorker();
    this.#finish(undefined, { status: "cancelled" });
  }

  #show(change: Partial<JobState<N>>): void {
    this.#state.value = { ...this.#state.peek(), ...change };
  }

  #finish(output: OutputOf<N> | undefined, change: Partial<JobState<N>>): void {
    const wanted = this.#wanted;
    if (!wanted) return;
    this.#wanted = undefined;
    this.#show(change);
    wanted.settle(output);
  }

  #rest(): void {
    clearTimeout(this.#grace);
    this.#grace = this.#running = undefined;
  }

  /** A battle never yields, so ending its worker is the only way to stop it. */
  #endWorker(): void {
    this.#rest();
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #openWorker(): JobWorker {
    const worker = this.#newWorker();
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
      if (worker === this.#worker) this.#hear(data);
    };
    worker.onerror = ({ message }: Partial<ErrorEvent>) => {
      if (worker !== this.#worker) return;
      this.#endWorker();
      this.#finish(undefined, { status: "failed", cause: unexpected(message ?? "Worker") });
    };
    return worker;
  }

  #startWanted(): void {
    this.#running = this.#wanted;
    if (!this.#running) return;
    this.#worker ??= this.#openWorker();
    this.#worker.postMessage({ name: this.#name, input: this.#running.input } satisfies JobRequest);
  }

  #hear(reply: JobReply): void {
    const asked = this.#running;
    const counts = asked !== undefined && asked === this.#wanted;
    if (reply.kind === "progress") {
      if (counts) this.#show({ share: reply.share });
      return;
    }
    this.#rest();
    if (!counts) this.#startWanted();
    else if (reply.kind === "failed") this.#finish(undefined, { status: "failed", cause: reply.cause });
    else {
      const output = reply.output as OutputOf<N>;
      this.#finish(output, { status: "done", share: 1, last: { input: asked.input, output } });
    }
  }
}
