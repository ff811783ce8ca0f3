import { expect } from "vitest";
import { createAdventure } from "../../src/game/adventure/adventure.ts";
import { reportOf } from "../../src/game/report.ts";
import { createSession } from "../../src/game/session.ts";
import { LimitError } from "../../src/sim/errors.ts";
import { textReport } from "../../src/sim/reports/text.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { IDLE } from "../../src/world/command.ts";
import { goalOf } from "../../src/world/rulesets/goal.ts";
import { OPTIONS } from "../adventure/support.ts";
import { commandOf } from "../progress/books.ts";
import { checkNumbers } from "../soak/world-checks.ts";
import { content as shipped } from "../support/content.ts";
import { unlessRefused } from "./support.ts";

// What a reader has accepted must also be usable. These use it as the game does.

export function playRoom(content, room, steps, assists = undefined) {
  const session = createSession(content, room, assists);
  for (let step = 0; step < steps; step++) {
    session.stepAuto();
    checkNumbers(session);
  }
  goalOf(session);
  reportOf(session);
}

/** One of each type, but he stays where he is. */
export function giveEveryCommand(heroStore, salt) {
  const given = new Set();
  for (let kind = 0; ; kind++) {
    const command = commandOf(shipped, heroStore.hero(), heroStore.now(), kind, salt, salt >> 4);
    if (given.has(command.type)) return;
    given.add(command.type);
    if (command.type !== "travel") heroStore.apply(command);
  }
}

export function playAdventure(content, heroStore, steps) {
  const adventure = createAdventure(content, heroStore, OPTIONS);
  adventure.order({ type: "set_auto", on: true });
  adventure.order({ type: "walk_to_quest", quest: adventure.hero.active[0]?.quest ?? "" });
  for (let step = 0; step < steps; step++) {
    adventure.step(IDLE);
    checkNumbers(adventure.world);
  }
}

const ENOUGH = new Error("It goes on, and can be cancelled");

/** A long run is cancelled at its first report, as the studio can: the run limits have their own tests. */
export function solve(scenario) {
  const onProgress = () => {
    throw ENOUGH;
  };
  try {
    const run = unlessRefused(LimitError, () => simulate(scenario, { log: false, onProgress }));
    if (!run) return;
    JSON.stringify(run, (key, value) => {
      if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`The result's ${key} is ${value}`);
      return value;
    });
    expect(textReport(scenario, run, "en")).not.toMatch(/NaN|Infinity|undefined/);
  } catch (error) {
    if (error !== ENOUGH) throw error;
  }
}
