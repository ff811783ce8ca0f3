// `npm run bench` builds the game and the library, then runs this. `npm run bench -- frames steps` runs those parts.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";

const PARTS = ["download", "start", "frames", "heap", "steps", "simulator"];

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !PARTS.includes(name));
if (unknown !== undefined) {
  console.error(`The bench has no part "${unknown}". Its parts are: ${PARTS.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown CPU"}`);
for (const name of PARTS) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n## ${name}\n`);
  // Each has a process of its own, or the heap and the compiled code that one leaves would slow the next.
  const { status } = spawnSync(process.execPath, [...process.execArgv, `tools/bench/${name}.ts`], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
