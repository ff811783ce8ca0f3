import type { Trigger } from "./schemas/trigger.ts";

export function repeats({ when, again_after_s }: Trigger): boolean {
  return again_after_s !== undefined || (when.kind === "timer" && when.every_s !== undefined);
}
