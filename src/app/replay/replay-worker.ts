import type { Content } from "../../data/kinds.ts";
import { MAX_BYTES } from "../../data/read/decode.ts";
import type { Outcome } from "../../data/read/problem.ts";
import { replayOfRaw } from "../../replay/film-input-log.ts";
import type { Film } from "../../replay/film-writer.ts";
import { writeReplay } from "../../replay/format.ts";
import type { Bytes } from "../../replay/gzip.ts";
import { upgradeInputLogV1, type InputLogV1 } from "../../replay/input-log-v1.ts";
import { readReplay } from "../../replay/read.ts";
import { setupToWatch } from "../../replay/restore.ts";
import { replayLabelOf, type Label, type RawReplay } from "../../replay/input-log.ts";
import type { Setup } from "../../world/state.ts";

export interface Watchable {
  readonly label: Label;
  readonly setup: Setup;
  readonly film: Film;
}

/** What takes too long for the page, which may be in the next fight by now. */
const jobs = {
  film: (raw: RawReplay): Promise<Bytes> => writeReplay(replayOfRaw(raw, (share) => postMessage({ share }))),
  filmV1: (old: InputLogV1, content: Content): Promise<Bytes> => jobs.film(upgradeInputLogV1(old, content)),
  async read(file: File, content: Content): Promise<Outcome<Watchable>> {
    // One byte past the limit is enough for the reader to refuse a huge file, which then need not be loaded.
    const read = await readReplay(file.name, new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer()), content);
    if (!read.ok) return read;
    return {
      ...read,
      value: { label: replayLabelOf(read.value.fight), setup: setupToWatch(read.value), film: read.value.film },
    };
  },
};
export type Jobs = typeof jobs;

async function answer([name, ...values]: [keyof Jobs, ...never[]]): Promise<void> {
  try {
    postMessage({ result: await (jobs[name] as (...given: never[]) => Promise<unknown>)(...values) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof answer>[0]>) => void answer(data));
