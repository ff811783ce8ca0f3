import { setFlagsFromString } from "node:v8";

/**
 * Left alone, V8 marks a busy realm's whole heap every few seconds, on threads that take the cores from its steps for a
 * tenth of a second each time. With room to double first, it does so about twice a minute.
 */
export function giveHeapRoom(): void {
  setFlagsFromString("--heap-growing-percent=100");
}
