// Every npm script starts here, so that each one works on a fresh clone. Plain JavaScript with no imports from
// packages: nothing is installed yet.
//
//   node tools/run.js tools/start.ts --lan       a TypeScript file of ours
//   node tools/run.js eslint . + prettier -c .   programs from our packages, in turn, until one fails
import { existsSync } from "node:fs";
import { copyFonts } from "./setup/fonts.js";
import { installIfStale, nodeVersionProblem } from "./setup/install.js";
import { projectRoot, runCommand, runProgram } from "./setup/programs.js";

/** @param {string[]} words */
function splitCommands(words) {
  const commands = [[]];
  for (const word of words) {
    if (word === "+") commands.push([]);
    else commands[commands.length - 1].push(word);
  }
  return commands;
}

/** @param {string[]} command */
function run([name, ...args]) {
  if (!name) throw new Error("Name a TypeScript file or a program: node tools/run.js vite build");
  if (!name.endsWith(".ts")) return runProgram(name, args);
  if (!existsSync(name)) throw new Error(`There is no file ${name}.`);
  // Not through the `tsx` command, which passes Ctrl+C on in a way that kills its child on Windows.
  return runCommand(process.execPath, ["--import", "tsx", name, ...args]);
}

try {
  const problem = nodeVersionProblem(process.versions.node);
  if (problem) throw new Error(problem);
  process.chdir(projectRoot);
  await installIfStale(projectRoot);
  await copyFonts(projectRoot);
  for (const command of splitCommands(process.argv.slice(2))) {
    process.exitCode = await run(command);
    if (process.exitCode !== 0) break;
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
