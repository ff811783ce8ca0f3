// Every check. The browser tests take longest and leave a core half idle, so the others run beside them.
import { runLanes, type Check } from "./lanes.ts";

const LANES = [["test:browser"], ["test:unit", "typecheck", "lint", "test:install -- --packed", "test:scale"]];

/** The browser tests go first for the cores, so that both lanes end together. */
function script(name: string, lane: number): Check {
  const command = [process.execPath, process.env.npm_execpath ?? "", "run", ...name.split(" ")] as const;
  return { name, command: lane > 0 && process.platform !== "win32" ? ["nice", "-n", "5", ...command] : command };
}

const lanes = LANES.map((names, lane) => names.map((name) => script(name, lane)));
process.exitCode = (await runLanes(lanes, console.log)) ? 0 : 1;
