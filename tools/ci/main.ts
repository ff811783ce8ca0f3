// Every check. The browser tests take longest and leave a core half idle, so the others run beside them.
import { runLanes, type Check } from "./lanes.ts";

const LANES = [["test:browser"], ["test:unit", "typecheck", "lint", "test:install -- --packed", "test:scale"]];

function script(name: string): Check {
  return { name, command: [process.execPath, process.env.npm_execpath ?? "", "run", ...name.split(" ")] };
}

const lanes = LANES.map((names) => names.map(script));
process.exitCode = (await runLanes(lanes, console.log)) ? 0 : 1;
