// The simulator: it works out how a battle ends in continuous time, with nobody moving. Start at `simulate`.
import { reached } from "../combat/tolerance.ts";
import type { Card } from "../data/schemas/card.ts";
import { LimitError, RUN_LIMITS } from "./errors.ts";
import type { Ending, Method, Run, SideName, Summary } from "./output.ts";
import type { ScenarioEntry, Scenario } from "./scenario.ts";
import { arriveShots, holdTargets, resolveTargets, turnEmergencies } from "./solver/aiming.ts";
import { castAbilities } from "./solver/casting.ts";
import { advanceAllTimers } from "./solver/effects.ts";
import { endingOf, resultOf } from "./solver/ending.ts";
import { advanceEnvironment, shutGatesOf } from "./solver/environment.ts";
import { landDueHits, runHits } from "./solver/hits.ts";
import { ModifierList } from "./solver/modifier-list.ts";
import { Recorder } from "./solver/recorder.ts";
import { enlist, fixEngaged, removeDead } from "./solver/roster.ts";
import type { Battle, SimSide } from "./solver/state.ts";
import { advanceTo, fixFlows, fixStats, nextInstantS, nextScheduledS } from "./solver/window.ts";

export interface SimulateOptions {
  /** False gives the result alone, several times faster. */
  log?: boolean;
  /** In place of the scenario's. `"hits"` solves any battle hit by hit; one with a capped card always is. */
  method?: Method | undefined;
  /** Called now and then in a long run, with the share of the time limit that has passed. Throw to cancel. */
  onProgress?: (share: number) => void;
}

const STEPS_PER_REPORT = 512;

function newSide(name: SideName): SimSide {
  return {
    name,
    engaged: [],
    living: 0,
    livingBosses: 0,
    hasMana: false,
    aims: [],
    weakestId: null,
    burning: false,
    gates: new ModifierList(),
    effects: new ModifierList(),
    statsStale: false,
  };
}

function newBattle({ config }: Scenario): Battle {
  return {
    config,
    deadlineS: (config.objective === "survive_T" && config.T_s) || config.time_limit_s,
    player: newSide("player"),
    enemy: newSide("enemy"),
    troops: [],
    deathsS: [],
    fallen: [],
    units: [],
    swarms: [],
    fielded: [],
    engaged: [],
    rosterStale: false,
    someoneDied: false,
    nowS: 0,
    environmentS: config.environment.time_gates.length > 0 || config.environment.global_dot ? 0 : Infinity,
    shutGates: shutGatesOf(config.environment),
    lastOpenGate: -1,
    shotS: Infinity,
    aimRound: 0,
    windowCount: 0,
    hitCount: 0,
    effectCount: 0,
    partCount: 0,
    hitClocks: [],
    recorder: null,
  };
}

/** All that happens at one instant, in its order. Null when the battle goes on. */
function settle(battle: Battle): Ending | null {
  if (battle.someoneDied) removeDead(battle);
  advanceAllTimers(battle);
  if (reached(battle.nowS, battle.environmentS)) advanceEnvironment(battle);
  arriveShots(battle);
  fixEngaged(battle);
  turnEmergencies(battle);
  resolveTargets(battle);
  const ending = endingOf(battle);
  if (ending) return ending;

  battle.recorder?.goesOn();
  for (let cast = castAbilities(battle); cast !== "nothing"; cast = castAbilities(battle)) {
    // A cast that changes a swarm's M brings in members who may cast at this same instant.
    const regrouped = fixEngaged(battle);
    if (regrouped) turnEmergencies(battle);
    if (regrouped || cast === "taunts") resolveTargets(battle);
    if (!regrouped) break;
  }
  return null;
}

function solve(battle: Battle, method: Method, onProgress: SimulateOptions["onProgress"]): Ending {
  let steps = 0;
  const step = (): void => {
    if (++steps % STEPS_PER_REPORT === 0) onProgress?.(battle.nowS / battle.deadlineS);
  };
  for (;;) {
    const ending = settle(battle);
    fixStats(battle);
    if (method === "hits" && landDueHits(battle)) continue;
    if (ending) return ending;

    if (++battle.windowCount > RUN_LIMITS.windows) throw new LimitError("windows");
    holdTargets(battle);
    battle.recorder?.openWindow();
    if (method === "hits") {
      runHits(battle, step);
    } else {
      fixFlows(battle);
      advanceTo(battle, nextInstantS(battle, nextScheduledS(battle), battle.engaged), battle.engaged);
    }
    battle.recorder?.closeWindow();
    step();
  }
}

/** As `simulate`, watched by the recorder that the caller makes, if any. */
export function simulateWith(
  scenario: Scenario,
  options: SimulateOptions,
  recorderOf: (battle: Battle, method: Method) => Recorder | null,
): Summary {
  if (!("format_version" in scenario)) throw new TypeError("simulate takes a scenario that parseScenario has read.");
  const battle = newBattle(scenario);
  const cards = new Map<string, Card>();
  for (const card of scenario.entities) cards.set(card.id, card);
  const cardOf = ({ entity_uid: id }: ScenarioEntry): Card => {
    const card = cards.get(id);
    if (!card) throw new TypeError(`No card has the id "${id}". Read scenarios with parseScenario.`);
    return card;
  };
  const { player, enemy } = scenario.sides;
  const isCapped = (entry: ScenarioEntry): boolean => cardOf(entry).cap !== undefined;
  const method =
    (options.method ?? scenario.method) === "hits" || player.some(isCapped) || enemy.some(isCapped)
      ? "hits"
      : "windows";
  battle.recorder = recorderOf(battle, method);
  for (const entry of player) enlist(battle, battle.player, entry, cardOf(entry));
  for (const entry of enemy) enlist(battle, battle.enemy, entry, cardOf(entry));
  const result = resultOf(battle, solve(battle, method, options.onProgress), method);
  return battle.recorder?.finish(result) ?? { result };
}

/** Solves a scenario from `parseScenario`, and leaves it unchanged. Throws `LimitError` if the run grows too large. */
export function simulate(scenario: Scenario, options?: SimulateOptions & { log?: true }): Run;
export function simulate(scenario: Scenario, options: SimulateOptions): Summary;
export function simulate(scenario: Scenario, options: SimulateOptions = {}): Summary {
  return simulateWith(scenario, options, (battle, method) =>
    options.log === false ? null : new Recorder(battle, method),
  );
}
