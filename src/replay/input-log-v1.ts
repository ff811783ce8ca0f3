import type { Content } from "../data/kinds.ts";
import { upgradeSetupV1 } from "../data/migrations/setup-v1.ts";
import type { InputLog } from "./input-log.ts";
import { HASH_EVERY_TICKS } from "./recorder.ts";
import { rerun } from "./rerun.ts";
import { restoreSetup } from "./restore.ts";

/** A fight that version 1 stored, and whose page closed before it was filmed. */
export interface InputLogV1 extends Omit<InputLog, "setup" | "start" | "edits"> {
  readonly setup: Readonly<Record<string, unknown>>;
  readonly skips: readonly { readonly tick: number; readonly phase: number }[];
}

/**
 * The same commands in the same level, as today's rules play them. The old hashes are of a state that no longer exists,
 * so new ones are taken, and the fight may go otherwise than it did.
 */
export function upgradeInputLogV1({ skips, ...old }: InputLogV1, content: Content): InputLog {
  const unchecked: InputLog = {
    ...old,
    setup: restoreSetup(upgradeSetupV1(old.setup), old.room, content),
    start: null,
    edits: skips.map((skip) => ({ type: "skip_to_phase", ...skip })),
    hashes: [],
    endHash: null,
  };
  const hashes: number[] = [];
  let { status } = old;
  rerun(unchecked, ({ state }, _, hash) => {
    if (state.tick % HASH_EVERY_TICKS === 0) hashes.push(hash);
    status = state.status;
    return true;
  });
  return { ...unchecked, hashes, status };
}
