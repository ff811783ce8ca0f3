import { expect, test, vi } from "vitest";
import { openLibrary } from "../../src/app/replay/library.ts";
import { open } from "../support/play.ts";
import { record } from "../../src/replay/recorder.ts";
import { inputLogOf } from "../../src/replay/input-log.ts";
import { OCCASION } from "./support.ts";

vi.mock("../../src/app/replay/jobs.ts", () => ({
  inWorker: async (_name, _values, onProgress) => (onProgress(0.5), new Uint8Array(1)),
}));

test("the library remembers nothing of a fight once its file is stored", async () => {
  const library = openLibrary();
  const recording = record(open("duel"));
  for (const playedAtMs of [1, 2, 3])
    library.keep(String(playedAtMs), inputLogOf(recording, { ...OCCASION, playedAtMs }));
  expect(Object.values(library.progress.value)).toEqual([0.5, 0.5, 0.5]);
  await library.finish();
  expect(library.progress.value).toEqual({});
});
