import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { expect, it, onTestFinished } from "vitest";
import { replaceFile } from "../../src/server/realm/db/replace-file.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

/** A process that has begun to write `file`, and never finishes. */
async function writing(file) {
  const script = `
    import { replaceFile } from "./src/server/realm/db/replace-file.ts";
    await replaceFile(process.argv[1], (output) => new Promise(() => {
      output.write("half", () => console.log("begun"));
      process.stdin.resume();
    }));`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, file]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return async (signal) => {
    child.kill(signal);
    return (await once(child, "exit"))[0];
  };
}

it.skipIf(process.platform === "win32").each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("a backup that is stopped by %s leaves only the earlier one", async (signal, code) => {
  const folder = temporaryFolder({ monday: "earlier" });
  const stop = await writing(join(folder, "monday"));
  expect(readdirSync(folder)).toHaveLength(2);
  expect(await stop(signal)).toBe(code);
  expect([readdirSync(folder), readFileSync(join(folder, "monday"), "utf8")]).toEqual([["monday"], "earlier"]);
});

it("the next backup removes what a killed one left, and spares one that is under way and other files", async () => {
  const folder = temporaryFolder({ "film.99999999.partial": "not ours" });
  const [kill] = await Promise.all([writing(join(folder, "killed")), writing(join(folder, "running"))]);
  await kill("SIGKILL");
  expect(readdirSync(folder)).toHaveLength(3);
  await replaceFile(join(folder, "next"), (output) => pipeline(["whole"], output));
  expect(readdirSync(folder).sort()).toEqual(["film.99999999.partial", "next", expect.stringMatching(/^running\./)]);
});
