// Who fights whom in a simulated battle, with the numbers typed over their cards. Start here.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { find, valueAt } from "../../../data/lookup.ts";
import { readDocument } from "../../../data/read/document.ts";
import type { Outcome, Path } from "../../../data/read/problem.ts";
import type { Card } from "../../../data/schemas/card.ts";
import type { Config, InlineConfig } from "../../../data/schemas/config.ts";
import { turned, type Setting } from "../../../sim/knob.ts";
import type { Method, SideName } from "../../../sim/output.ts";
import { checkScenario, type BuiltIns } from "../../../sim/read-scenario.ts";
import { isBoss, type ScenarioEntry, type Scenario } from "../../../sim/scenario.ts";
import opening from "./opening.json";
import { recall, remember } from "./remembered.ts";

/** A number that is tried out in this match-up only. */
export interface Tweak {
  /** The id of a card; null for the config. */
  readonly card: string | null;
  readonly path: Path;
  readonly value: number;
}

/** Who fights whom, and under which rules. Ids are looked up in the workspace, so a draft counts at once. */
export interface Matchup {
  readonly config: string | InlineConfig;
  /** Cards that came with a package, a link or a past run. They shadow the workspace's. */
  readonly entities: readonly Card[];
  readonly sides: Readonly<Record<SideName, readonly ScenarioEntry[]>>;
  readonly method?: Method | undefined;
  readonly tweaks: readonly Tweak[];
}

/** The one match-up that every page of the studio asks about. */
export const matchup = signal<Matchup>(recall() ?? { ...opening, entities: [], tweaks: [] });
matchup.subscribe(remember);

/** A scenario that stands alone, as a match-up that gives that very scenario. */
export function matchupOf({ config, entities, sides, method }: Scenario): Matchup {
  return { config, entities, sides, method, tweaks: [] };
}

export function cardIn({ entities }: Matchup, content: BuiltIns, id: string): Card | undefined {
  return entities.find((card) => card.id === id) ?? find(content.cards, id);
}

export function configIn({ config }: Matchup, content: BuiltIns): InlineConfig | undefined {
  return typeof config === "string" ? find(content.configs, config) : config;
}

/** The studio's config that takes the place of a scenario's own: the one of its id, or else one with its objective. */
export function studioConfigFor({ id, objective }: InlineConfig, content: BuiltIns): Config | undefined {
  const all = Object.values(content.configs);
  return find(content.configs, id ?? "") ?? all.find((config) => config.objective === objective) ?? all[0];
}

/** Where the objective needs a boss and no enemy is one, the first who can be is made one. */
export function withBoss(chosen: Matchup, content: BuiltIns): Matchup {
  const { enemy } = chosen.sides;
  const cards = enemy.map((entry) => cardIn(chosen, content, entry.entity_uid));
  const hasBoss = cards.some((card, index) => card && isBoss(enemy[index] as ScenarioEntry, card));
  if (hasBoss || configIn(chosen, content)?.objective !== "kill_boss") return chosen;
  const first = cards.findIndex((card) => card && !card.swarm?.enabled);
  const crowned = enemy.map((entry, index) => (index === first ? { ...entry, boss: true } : entry));
  return { ...chosen, sides: { ...chosen.sides, enemy: crowned } };
}

function untweaked({ config, entities, sides, method }: Matchup, content: BuiltIns): Outcome<Scenario> {
  const data = JSON.stringify({ config, entities, sides, method });
  return checkScenario(readDocument({ file: "scenario.json", data }), content);
}

/** Where a tweak's number is in the scenario, if the scenario has it. */
function pathIn(scenario: Scenario, { card, path: within }: Tweak): Path | undefined {
  const holder = card === null ? ["config"] : ["entities", scenario.entities.findIndex(({ id }) => id === card)];
  const path = [...holder, ...within];
  return typeof valueAt(scenario, path) === "number" ? path : undefined;
}

/** The tweaks that count in the battle. Those of a fighter who was swapped out wait, unused, until he is back. */
export function tweaksInForce(chosen: Matchup, content: BuiltIns): Tweak[] {
  if (chosen.tweaks.length === 0) return [];
  const outcome = untweaked(chosen, content);
  const fielded = new Set(Object.values(chosen.sides).flatMap((side) => side.map((entry) => entry.entity_uid)));
  return chosen.tweaks.filter((tweak) =>
    outcome.ok ? pathIn(outcome.value, tweak) : tweak.card === null || fielded.has(tweak.card),
  );
}

/** Checked as the command checks a file. A tweak of a number that the scenario no longer has is passed over. */
export function scenarioOf(chosen: Matchup, content: BuiltIns): Outcome<Scenario> {
  const outcome = untweaked(chosen, content);
  if (!outcome.ok || chosen.tweaks.length === 0) return outcome;
  const scenario = outcome.value;
  const settings = chosen.tweaks.flatMap((tweak): Setting[] => {
    const [path, { value }] = [pathIn(scenario, tweak), tweak];
    return path ? [[{ name: "", path, value, whole: false }, value]] : [];
  });
  const tried = turned(scenario, settings);
  // Nobody wrote this list of cards, so a place in it would say nothing.
  const idAt = (_: string, index: string): string => scenario.entities[Number(index)]?.id ?? "";
  const problems = tried.problems.map((each) => ({ ...each, field: each.field.replace(/^entities\[(\d+)\]/, idAt) }));
  return { ...tried, problems };
}

/** Works something out from the current match-up and the content, and gives the same object until either changes. */
function following<T>(work: (chosen: Matchup, content: BuiltIns) => T): (content: ReadonlySignal<BuiltIns>) => T {
  const results = new WeakMap<object, ReadonlySignal<T>>();
  return (content) => {
    const result = results.get(content) ?? computed(() => work(matchup.value, content.value));
    results.set(content, result);
    return result.value;
  };
}

export const currentScenario = following(scenarioOf);
export const currentTweaks = following(tweaksInForce);
