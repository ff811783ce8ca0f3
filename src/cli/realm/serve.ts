// The command's `realm` subcommands. Start here, with serving; upkeep.ts has backups and the like.
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { loadData, PROJECT } from "../../server/load-data.ts";
import { openLog } from "../../server/realm/log.ts";
import { startRealm } from "../../server/realm/start.ts";
import { refuseUnbuilt } from "../../server/static-host.ts";
import { LOOPBACK } from "../../server/static-server.ts";
import { Refusal } from "../../sim/errors.ts";
import type { Terminal } from "../terminal.ts";
import { readOptions, type RealmFlags } from "./settings.ts";
import { closeBeforeExit } from "./shutdown.ts";

function addressOf(host: string, port: number): string {
  const shown = host === "0.0.0.0" || host === "::" ? LOOPBACK : host;
  return `http://${isIPv6(shown) ? `[${shown}]` : shown}:${port}/`;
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
