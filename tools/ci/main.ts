// Runs a group of npm scripts in two lanes, since the browser tests leave a core half idle.
import { runLanes, type Check } from "./lanes.ts";

const GROUPS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  test: [["test:browser"], ["test:unit"]],
  long: [
    ["test:tours", "test:install"],
    ["typecheck", "lint", "test:scale"],
  ],
};

/** The first lane goes first for the cores, so that both end together. */
function script(name: string, lane: number): Check {
  const command = [process.execPath, process.env.npm_execpath ?? "", "run", name] as const;
  return { name, command: lane > 0 && process.platform !== "win32" ? ["nice", "-n", "5", ...command] : command };
}

const group = GROUPS[process.argv[2] ?? ""];
if (!group) throw new Error(`Name a group of checks: ${Object.keys(GROUPS).join(" or ")}.`);
const lanes = group.map((names, lane) => names.map((name) => script(name, lane)));
process.exitCode = (await runLanes(lanes, console.log)) ? 0 : 1;
