// `npm run bench` builds the game and the library, then runs this. `npm run bench -- frames steps` runs those parts.
import { cpus } from "node:os";

const PARTS = new Map<string, () => Promise<unknown>>([
  ["download", () => import("./download.ts")],
  ["start", () => import("./start.ts")],
  ["frames", () => import("./frames.ts")],
  ["heap", () => import("./heap.ts")],
  ["steps", () => import("./steps.ts")],
  ["simulator", () => import("./simulator.ts")],
]);

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`The bench has no part "${unknown}". Its parts are: ${[...PARTS.keys()].join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown CPU"}`);
for (const [name, run] of PARTS) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n## ${name}\n`);
  await run();
}
