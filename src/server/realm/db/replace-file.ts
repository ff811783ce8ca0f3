import { once } from "node:events";
import { closeSync, createWriteStream, fsyncSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { codeOf } from "../../error-code.ts";
import { STOP_SIGNALS } from "../signals.ts";
import { PRIVATE_MODE } from "./private-files.ts";

/** The end of the name of a file that is being written, with the id of the process that writes it. */
const PARTIAL = /\.castle-war-(\d+)\.partial$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Removes what was left by processes that were killed outright. In a container, they had this process's own id. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number(PARTIAL.exec(name)?.[1]);
    if (!pid || (pid !== process.pid && isRunning(pid))) continue;
    try {
      rmSync(join(folder, name));
    } catch {
      // It is another user's, or it has just gone. Neither is a reason to go without a backup.
    }
  }
}

/** A new name survives a power cut only once its folder is synced. Windows and some network disks cannot do that. */
function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if (!["EINVAL", "ENOTSUP"].includes(codeOf(error))) throw error;
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Writes a private file, which takes its name only when it is whole and on the disk. Until then, an earlier file of
 * that name stays. `write` must end the stream.
 */
export async function replaceFile(file: string, write: (output: Writable) => Promise<void>): Promise<void> {
  const partial = `${file}.castle-war-${process.pid}.partial`;
  function stop(signal: NodeJS.Signals): void {
    rmSync(partial, { force: true });
    process.exit(128 + constants.signals[signal]);
  }

  removeAbandoned(dirname(file));
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const output = createWriteStream(partial, { flags: "wx", mode: PRIVATE_MODE, flush: true });
  try {
    await once(output, "open");
    await write(output);
    renameSync(partial, file);
    syncFolder(dirname(file));
  } finally {
    output.destroy();
    rmSync(partial, { force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
