// A simulated battle as JSON, text, CSV or a Run Package. Start here.
import type { Run } from "../output.ts";

function* listed(items: readonly unknown[]): Generator<string> {
  for (const [index, item] of items.entries()) yield (index > 0 ? "," : "") + JSON.stringify(item);
}

/** `JSON.stringify(run)` and a line end, in pieces: the longest log does not fit in one string. */
export function* jsonLine({ result, windows, log }: Run): Generator<string> {
  yield `{"result":${JSON.stringify(result)},"windows":[`;
  yield* listed(windows);
  yield '],"log":[';
  yield* listed(log);
  yield "]}\n";
}

const BATCH_CHARACTERS = 1 << 16;

/** The same text in pieces of a size that is cheap to encode and to write. */
export function* batched(pieces: Iterable<string>): Generator<string> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_CHARACTERS) continue;
    yield batch;
    batch = "";
  }
  if (batch) yield batch;
}
