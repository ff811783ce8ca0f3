import { Passwords } from "../../src/server/realm/accounts/passwords.ts";
import { openLog } from "../../src/server/realm/log.ts";
import { startRealm } from "../../src/server/realm/start.ts";
import { content } from "../support/content.ts";

// What `spawnRealm` runs: the real server, with quick passwords.
const { pages, ...options } = JSON.parse(process.argv[2]);
const log = openLog(options.logLevel, process.stderr);
const passwords = new Passwords({ ln: 4, r: 1, p: 1 });
const running = await startRealm(options, { content, log, pages, passwords }).catch(
  (error) => new Promise(() => process.send({ failure: error.text?.en ?? error.stack }, () => process.exit(2))),
);
process.on("SIGTERM", () => running.close().then(() => process.exit(0)));
void running.displaced.then(running.close).then(() => process.exit(1));
process.on("disconnect", () => process.exit(1));
process.send({ port: running.port });
