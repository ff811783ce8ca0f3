import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { createInterface } from "node:readline";
import { expect, it } from "vitest";

const SERVER = `
  process.on("SIGINT", () => { console.log("signalled"); process.exit(3); });
  process.stdin.on("data", () => { console.log("finished by itself"); process.exit(4); });
  console.log("ready");`;

/** Sends SIGINT to a script that runs a server, as if on `platform`. Gives what the server said, and the exit code. */
async function interrupted(platform) {
  const script = `
    import { runCommand } from "./tools/setup/programs.js";
    const running = runCommand(process.execPath, ["-e", ${JSON.stringify(SERVER)}]);
    Object.defineProperty(process, "platform", { value: "${platform}" });
    process.on("SIGINT", () => console.error("heard"));
    process.exitCode = await running;`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", script]);
  const [lines, exit] = [on(createInterface(child.stdout), "line"), once(child, "exit")];
  await lines.next();
  child.kill("SIGINT");
  await once(child.stderr, "data");
  if (platform === "win32") child.stdin.write("go\n");
  return [(await lines.next()).value[0], (await exit)[0]];
}

it.skipIf(process.platform === "win32").each([
  ["linux", "passes Ctrl+C on", ["signalled", 3]],
  ["win32", "passes nothing on, since that would kill", ["finished by itself", 4]],
])("on %s a script %s, and waits for its server", async (platform, _, expected) => {
  expect(await interrupted(platform)).toEqual(expected);
});
