import type { Change, Checked } from "../../data/pack/changes.ts";
import type { Sheet } from "../../data/pack/records.ts";
import { checkChanges } from "../../game/content.ts";
import type { CheckRequest } from "./check-worker.ts";

export type Checker = (changes: readonly Change[]) => Promise<Checked>;

/** Compiling all content takes several frames, so a worker does it. If there can be none, the page does. */
export function createChecker(sheets: readonly Sheet[], models: readonly string[]): Checker {
  const asked: { changes: readonly Change[]; answer: (checked: Checked) => void }[] = [];
  let failed = false;
  const worker = new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Checked>) => asked.shift()?.answer(data);
  worker.onerror = () => {
    failed = true;
    worker.terminate();
    for (const { changes, answer } of asked.splice(0)) answer(checkChanges(sheets, changes, models));
  };
  return (changes) =>
    failed
      ? Promise.resolve(checkChanges(sheets, changes, models))
      : new Promise((answer) => {
          asked.push({ changes, answer });
          worker.postMessage({ sheets, changes, models } satisfies CheckRequest);
        });
}
