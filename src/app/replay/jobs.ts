import type { Jobs } from "./replay-worker.ts";

type Result<K extends keyof Jobs> = Awaited<ReturnType<Jobs[K]>>;

/** Each job has a worker of its own, so none waits for another, and its memory goes with it. */
export function inWorker<K extends keyof Jobs>(
  name: K,
  values: Parameters<Jobs[K]>,
  onProgress?: (share: number) => void,
): Promise<Result<K>> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./replay-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<{ result: Result<K> } | { error: string } | { share: number }>) => {
      if ("share" in data) {
        onProgress?.(data.share);
        return;
      }
      worker.terminate();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error("The replay worker did not run"));
    };
    worker.postMessage([name, ...values]);
  });
}
