import { setTimeout as sleep } from "node:timers/promises";

/** A database that fails is tried again after these waits, and then given up. */
const RETRY_MS = [100, 500, 2000, 5000];

/** For a write that no request waits for, and that does no harm if it is made twice. Throws the last failure. */
export async function withRetries<T>(write: () => Promise<T>, onRetry: (error: unknown) => void): Promise<T> {
  for (const waitMs of RETRY_MS) {
    try {
      return await write();
    } catch (error) {
      onRetry(error);
      await sleep(waitMs);
    }
  }
  return write();
}
