import { isIPv6 } from "node:net";
import { join } from "node:path";
import { loadData, PROJECT } from "../../server/load-data.ts";
import { openLog } from "../../server/realm/log.ts";
import { STOP_SIGNALS } from "../../server/realm/signals.ts";
import { startRealm, type RunningRealm } from "../../server/realm/start.ts";
import { refuseUnbuilt } from "../../server/static-host.ts";
import { LOOPBACK } from "../../server/static-server.ts";
import { Refusal } from "../../sim/errors.ts";
import type { Terminal } from "../terminal.ts";
import { readOptions, type RealmFlags } from "./settings.ts";

/** Below the ten seconds after which a container is killed. */
const SHUTDOWN_MS = 9000;

function addressOf(host: string, port: number): string {
  const shown = host === "0.0.0.0" || host === "::" ? LOOPBACK : host;
  return `http://${isIPv6(shown) ? `[${shown}]` : shown}:${port}/`;
}

/** Whatever ends the process, the heroes are stored first. One Ctrl+C can arrive several times. */
function closeBeforeExit(running: RunningRealm): void {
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

/** Returns once the realm is open. The server then keeps the process alive. */
export async function serveRealm(terminal: Terminal, flags: RealmFlags): Promise<void> {
  const options = readOptions(flags, process.env);
  const pages = join(PROJECT, "dist");
  refuseUnbuilt(pages);
  const loaded = loadData();
  if (!loaded.ok) {
    terminal.list(loaded.problems);
    throw new Refusal({ ar: "في محتوى اللعبة أخطاء.", en: "The game's content has problems." });
  }
  const { content } = loaded.value;
  const log = openLog(options.logLevel, terminal.streams.stdout);
  const running = await startRealm(options, { content, log, pages });
  closeBeforeExit(running);

  const url = addressOf(options.host, running.port);
  const data = options.databaseUrl ? "PostgreSQL" : options.data;
  log.info({ url, data, timeZone: options.timeZone, content: content.hash }, "listening");
  terminal.tell({ ar: "المملكة مفتوحة. أوقفها بـ Ctrl+C.", en: "The realm is open. Ctrl+C stops it." });
  terminal.tell({ ar: `  اللعبة: ${url}`, en: `  The game:   ${url}` });
  terminal.tell({ ar: `  الديوان: ${url}admin.html`, en: `  Admin page: ${url}admin.html` });
  const admins = running.realm.db.selectFrom("accounts").select("id").where("role", "=", "admin").limit(1);
  if (await admins.executeTakeFirst()) return;
  const command = process.env.npm_lifecycle_event === "realm" ? "npm run realm --" : "castle-war realm";
  terminal.tell({
    ar: `لا مدير لها بعد. أنشئه بالأمر: ${command} admin NAME`,
    en: `It has no admin yet. Make one with: ${command} admin NAME`,
  });
}
