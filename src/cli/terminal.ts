import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { formatProblem, visible, type Problem } from "../data/read/problem.ts";
import type { Language, Text } from "../data/schemas/fields.ts";
import { batched } from "../sim/reports/json.ts";

export const EXIT = { ok: 0, failedTest: 1, badInput: 2 } as const;

export interface Streams {
  stdin: Readable;
  stdout: Writable;
  stderr: Writable & { isTTY?: boolean };
}

const QUIET_MS = 1000;
const BAR_WIDTH = 30;

/** Results go to stdout and messages to stderr, in the user's language. */
export class Terminal {
  readonly streams: Streams;
  readonly language: Language;

  constructor(streams: Streams, language: Language) {
    this.streams = streams;
    this.language = language;
  }

  async print(text: string | Iterable<string>): Promise<void> {
    const { stdout } = this.streams;
    for (const batch of batched(typeof text === "string" ? [text] : text)) {
      if (!stdout.write(batch)) await once(stdout, "drain");
    }
  }

  tell(text: Text): void {
    this.streams.stderr.write(`${visible(text[this.language])}\n`);
  }

  list(problems: readonly Problem[]): void {
    for (const problem of problems) this.streams.stderr.write(`${formatProblem(problem, this.language)}\n`);
  }

  /** Goes through `items`, with a bar once that takes long. A pipe or a file gets a line for each tenth instead. */
  *withProgress<T>(items: Iterable<T>, total: number, now: () => number = Date.now): Generator<T> {
    const { stderr } = this.streams;
    const stages = stderr.isTTY ? 100 : 10;
    const startMs = now();
    let done = 0;
    let drawn = -1;
    try {
      for (const item of items) {
        yield item;
        const stage = Math.floor((++done / total) * stages);
        if (stage === drawn || now() - startMs < QUIET_MS) continue;
        drawn = stage;
        const bar = "#".repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
        const line = `[${bar}] ${Math.floor((done / total) * 100)}% ${done}/${total}`;
        stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
      }
    } finally {
      if (stderr.isTTY && drawn >= 0) stderr.write("\r\x1b[K");
    }
  }
}
