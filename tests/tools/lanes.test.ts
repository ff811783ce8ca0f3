import { join } from "node:path";
import { expect, it } from "vitest";
import { runLanes } from "../../tools/ci/lanes.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const check = (name, code) => ({ name, command: [process.execPath, "-e", code] });

async function run(...lanes) {
  const printed = [];
  return { passed: await runLanes(lanes, (text) => printed.push(text)), printed: printed.join("\n") };
}

it("runs lanes side by side, and prints a check's output in one piece", async () => {
  const sign = JSON.stringify(join(temporaryFolder(), "sign"));
  const { passed, printed } = await run(
    [check("waits", `setInterval(() => fs.existsSync(${sign}) && process.exit(), 10)`)],
    [check("signs", `console.log("out"); console.error("err"); fs.writeFileSync(${sign}, "")`)],
  );
  expect(passed).toBe(true);
  expect(printed).toContain("===== signs =====\nout\nerr\n===== end of signs =====");
});

it.each([
  ["exits with an error in the first lane", 0, "process.exit(3)"],
  ["is killed in another lane", 1, "process.kill(process.pid, 'SIGKILL')"],
])("fails when a check %s, and still runs the rest", async (_, lane, code) => {
  const lanes = [[check("a", "0")], [check("b", "0")]];
  lanes[lane].unshift(check("bad", code));
  const { passed, printed } = await run(...lanes);
  expect(passed).toBe(false);
  for (const line of ["FAILED   bad", "passed   a", "passed   b"]) expect(printed).toContain(line);
});
