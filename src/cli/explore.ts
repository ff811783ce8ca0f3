import { findBreakEven, type SearchOptions } from "../sim/break-even.ts";
import { Refusal } from "../sim/errors.ts";
import { knobAt } from "../sim/knob.ts";
import type { Method } from "../sim/output.ts";
import { axisOf, pointCount, sweepKnob, sweepHeader, sweepLine } from "../sim/sweep.ts";
import { readScenario, unwrapOutcome } from "./input.ts";
import type { Terminal } from "./terminal.ts";

export interface SweepFlags {
  vary: string[];
  method?: Method;
}

export async function sweepFile(terminal: Terminal, path: string, flags: SweepFlags): Promise<void> {
  if (flags.vary.length > 2)
    throw new Refusal({ ar: "اذكر `--vary` مرة أو مرتين.", en: "Give `--vary` once or twice." });
  const scenario = unwrapOutcome(terminal, await readScenario(terminal, path));
  const axes = flags.vary.map((written) => axisOf(scenario, written));
  const points = terminal.withProgress(sweepKnob(scenario, axes, flags.method), pointCount(axes));
  // Printed only once it is whole, so that a refusal on the way leaves no half of a table.
  await terminal.print([sweepHeader(axes), ...Array.from(points, sweepLine)]);
}

export interface SolveFlags extends SearchOptions {
  for: string;
}

export async function solveFile(terminal: Terminal, path: string, flags: SolveFlags): Promise<void> {
  const scenario = unwrapOutcome(terminal, await readScenario(terminal, path));
  const answer = findBreakEven(scenario, knobAt(scenario, flags.for), flags);
  const [from, to] = [answer.below.value, answer.above.value];
  if (answer.value === null) {
    const [ar, en] = answer.wins === "always" ? ["ينتصر اللاعب عند كل", "every"] : ["لا ينتصر اللاعب عند أي", "no"];
    terminal.tell({
      ar: `لا نقطة انقلاب: ${ar} قيمة جُرّبت من ${from} إلى ${to}.`,
      en: `No break-even: the player wins at ${en} value tried from ${from} to ${to}.`,
    });
  }
  await terminal.print(`${JSON.stringify(answer)}\n`);
}
