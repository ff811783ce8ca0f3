import { Refusal } from "../../sim/errors.ts";
import type { Text } from "../../data/schemas/fields.ts";

/** Tells how much of a job is done, from 0 to 1. It is cheap to call often. */
export type JobProgress = (share: number) => void;

/** Work for the worker. Its input and output must survive a structured clone; a `Refusal` reaches the user. */
export type Job = (input: never, progress: JobProgress) => unknown;

export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
}

export type JobReply =
  | { readonly kind: "progress"; readonly share: number }
  | { readonly kind: "done"; readonly output: unknown }
  | { readonly kind: "failed"; readonly cause: Text };

const PROGRESS_EVERY_MS = 80;

export function unexpected(detail: string): Text {
  return { ar: `توقّف الحساب بخطأ غير متوقّع: ${detail}`, en: `The work stopped on an unexpected error: ${detail}` };
}

/** The buffers of the typed arrays near the top of an output, which are handed over and not copied. */
function buffersIn(value: unknown, depth = 3): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return value.buffer instanceof ArrayBuffer ? [value.buffer] : [];
  if (depth === 0 || typeof value !== "object" || value === null || Array.isArray(value)) return [];
  return Object.values(value).flatMap((inner) => buffersIn(inner, depth - 1));
}

/** Does one job, as the worker does. Every typed array of its output is given away. */
export function serve(
  jobs: Readonly<Record<string, Job>>,
  { name, input }: JobRequest,
  post: (reply: JobReply, transfer: ArrayBuffer[]) => void,
): void {
  let reportedAtMs = performance.now();
  const progress: JobProgress = (share) => {
    if (performance.now() - reportedAtMs < PROGRESS_EVERY_MS) return;
    reportedAtMs = performance.now();
    post({ kind: "progress", share }, []);
  };
  try {
    const output = (jobs[name] as Job)(input as never, progress);
    post({ kind: "done", output }, [...new Set(buffersIn(output))]);
  } catch (error) {
    post({ kind: "failed", cause: error instanceof Refusal ? error.text : unexpected(String(error)) }, []);
  }
}
