import { STOP_SIGNALS } from "../../server/realm/signals.ts";
import type { RunningRealm } from "../../server/realm/start.ts";

/** Below the ten seconds after which a container is killed. */
const SHUTDOWN_MS = 9000;

/** Whatever ends the process, the heroes are stored first. One Ctrl+C can arrive several times. */
export function closeBeforeExit(running: RunningRealm): void {
  const { log } = running.realm;
  let isClosing = false;
  function stop(code: number): void {
    if (isClosing) return;
    isClosing = true;
    log.info("stopping");
    const fail = (err: unknown): void => {
      log.error({ err }, "it did not stop cleanly");
      process.exit(1);
    };
    setTimeout(fail, SHUTDOWN_MS, "out of time");
    running.close().then(() => {
      log.info("stopped");
      process.exit(code);
    }, fail);
  }
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop(0));
  void running.displaced.then(() => {
    log.fatal("another realm took the database while this one was cut off from it");
    stop(1);
  });
  // Other commands end when their output fails. A realm goes on without its log: Ctrl+C also ends a `tee` that reads it.
  for (const output of [process.stdout, process.stderr])
    output.removeAllListeners("error").on("error", () => undefined);
  // A library's failed call to Redis must not take every player down with it.
  process.on("unhandledRejection", (err) => log.error({ err }, "a task failed"));
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "the process failed");
    stop(1);
  });
}
