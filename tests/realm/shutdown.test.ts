import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../support/temporary-folder.ts";

/** A realm that takes a moment to store a file as it closes. Like the command, it begins by ending if stdout fails. */
const SCRIPT = `
  import { writeFile } from "node:fs/promises";
  import { closeBeforeExit } from "./src/cli/realm/shutdown.ts";
  import { openLog } from "./src/server/realm/log.ts";
  process.stdout.on("error", () => process.exit(2));
  closeBeforeExit({
    realm: { log: openLog("info", process.stdout) },
    displaced: new Promise((resolve) => process.stdin.on("data", resolve)),
    close: () => writeFile(process.argv[1], ""),
  });
  console.log("ready");`;

it.skipIf(process.platform === "win32").each([
  ["its terminal closes", 0, (child) => child.kill("SIGHUP")],
  ["Ctrl+C has also ended the reader of its log", 0, (child) => child.stdout.destroy() && child.kill("SIGINT")],
  ["another realm has taken its database", 1, (child) => child.stdin.write("displaced")],
])("a realm stores its heroes when %s, and exits with %i", async (_, code, stop) => {
  const file = join(temporaryFolder(), "stored");
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", SCRIPT, file]);
  await once(child.stdout, "data");
  stop(child);
  expect([(await once(child, "exit"))[0], existsSync(file)]).toEqual([code, true]);
});
