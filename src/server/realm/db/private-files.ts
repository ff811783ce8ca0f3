import { chmodSync, closeSync, openSync, statSync } from "node:fs";
import { codeOf } from "../../error-code.ts";

/** The owner reads and writes, and nobody else does either. */
export const PRIVATE_MODE = 0o600;

/** Makes an empty private file, unless there is one of that name. */
export function createPrivate(file: string): void {
  try {
    // A file that exists must not be opened: closing it would release every lock that this process holds on it.
    closeSync(openSync(file, "wx", PRIVATE_MODE));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/** Takes away what others than its owner may do with a file, if it exists. Only its owner can. */
export function makePrivate(file: string, onRefused: (error: Error) => void): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  try {
    if (mode & 0o077) chmodSync(file, mode & 0o700);
  } catch (error) {
    onRefused(error as Error);
  }
}
