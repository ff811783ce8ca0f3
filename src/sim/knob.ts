import { isBranch, valueAt } from "../data/lookup.ts";
import type { Document } from "../data/read/document.ts";
import { listOf, sentences } from "../data/read/messages.ts";
import { suggest } from "../data/read/nearest.ts";
import { fieldName, type Outcome, type Path } from "../data/read/problem.ts";
import { STAT_ALIASES } from "../data/schemas/effect.ts";
import { Refusal } from "./errors.ts";
import { SIDES } from "./output.ts";
import { checkScenario } from "./read-scenario.ts";
import type { Scenario } from "./scenario.ts";

/** One number of a scenario that a sweep or a search may turn. */
export interface Knob {
  /** As the user wrote it. */
  name: string;
  path: Path;
  value: number;
  whole: boolean;
}

const WHOLE_FIELDS = ["count", "N0", "M", "total", "enemy_count_gte", "enemy_count_lt"];

/** The names that lead on from a value. An item of a list goes by its index or its id; a card's stats need no `stats.`. */
function exitsOf(value: unknown): Map<string, Path> {
  const exits = new Map<string, Path>();
  if (Array.isArray(value)) {
    for (const [index, item] of (value as unknown[]).entries()) {
      const id = isBranch(item) && (item.id ?? item.entity_uid);
      if (typeof id === "string" && !exits.has(id)) exits.set(id, [index]);
    }
    for (const index of value.keys()) exits.set(String(index), [index]);
  } else if (isBranch(value)) {
    for (const inner of ["stats", "config", "entities"]) {
      for (const [name, path] of exitsOf(value[inner])) if (!/^\d+$/.test(name)) exits.set(name, [inner, ...path]);
    }
    for (const [alias, key] of Object.entries(STAT_ALIASES)) if ("hp_max" in value) exits.set(alias, [key]);
    for (const key of Object.keys(value)) if (key !== "format_version") exits.set(key, [key]);
  }
  return exits;
}

/** The places whose names may be used at `path` too: a side's only entry, and the card of an entry. */
function shortcutsAt(scenario: Scenario, path: Path): Path[] {
  if (path.length === 0) return [["sides"]];
  const side = path[0] === "sides" ? SIDES.find((name) => name === path[1]) : undefined;
  if (side === undefined || path.length > 3) return [];
  if (path.length === 2) return scenario.sides[side].length === 1 ? [[...path, 0]] : [];
  const id = scenario.sides[side][Number(path[2])]?.entity_uid;
  // Turning a shared card would change more than the entry that was named.
  const users = SIDES.flatMap((name) => scenario.sides[name]).filter((entry) => entry.entity_uid === id);
  return users.length === 1 ? [["entities", scenario.entities.findIndex((card) => card.id === id)]] : [];
}

/** Each name that leads on from `path`, with the whole path that it leads to. */
function routesFrom(scenario: Scenario, path: Path): Map<string, Path> {
  const routes = new Map<string, Path>();
  for (const [name, steps] of exitsOf(valueAt(scenario, path))) routes.set(name, [...path, ...steps]);
  for (const shortcut of shortcutsAt(scenario, path)) {
    for (const [name, route] of routesFrom(scenario, shortcut)) if (!routes.has(name)) routes.set(name, route);
  }
  return routes;
}

/** The number at a path such as `hunter.stats.atk`, `entities[0].abilities[1].cooldown_s` or `config.K`. */
export function knobAt(scenario: Scenario, name: string): Knob {
  const refuse = (exits: Iterable<string>, step: string): Refusal => {
    const path = listOf([name]);
    const text = { ar: `لا يوجد رقم في المسار ${path.ar}.`, en: `The scenario has no number at ${path.en}.` };
    const names = [...exits];
    return new Refusal(names.length > 0 ? sentences(text, suggest(step, names)) : text);
  };
  let rest = name
    .replace(/^\$/, "")
    .split(/[\s./[\]]+/)
    .filter(Boolean);
  let path: Path = [];
  while (rest.length > 0) {
    const exits = routesFrom(scenario, path);
    // An id may hold dots, so the longest name that fits is the one meant.
    const taken = rest.findLastIndex((_, index, steps) => exits.has(steps.slice(0, index + 1).join("."))) + 1;
    if (taken === 0) throw refuse(exits.keys(), rest[0] ?? "");
    path = exits.get(rest.slice(0, taken).join(".")) ?? path;
    rest = rest.slice(taken);
  }
  const value = valueAt(scenario, path);
  if (typeof value !== "number") throw refuse(routesFrom(scenario, path).keys(), "");
  return { name, path, value, whole: WHOLE_FIELDS.includes(String(path.at(-1))) };
}

function withValue(holder: unknown, [step, ...rest]: Path, value: number): unknown {
  if (step === undefined) return value;
  const inner = withValue(valueAt(holder, [step]), rest, value);
  return Array.isArray(holder) ? holder.with(Number(step), inner) : { ...(holder as object), [step]: inner };
}

export type Setting = readonly [Knob, number];

/** The scenario with its knobs turned, checked as a file with those numbers would be. */
export function turned(scenario: Scenario, settings: readonly Setting[]): Outcome<Scenario> {
  const document: Document = {
    file: "",
    value: settings.reduce<unknown>((root, [knob, value]) => withValue(root, knob.path, value), scenario),
    problems: [],
    root: { offset: 0 },
    position: () => ({ line: 1, column: 1 }),
  };
  return checkScenario(document, { cards: {}, configs: {} });
}

/** As `turned`, for values that the user asked for. Throws `Refusal`. */
export function turnedOrRefused(scenario: Scenario, settings: readonly Setting[]): Scenario {
  const outcome = turned(scenario, settings);
  if (outcome.ok) return outcome.value;
  const at = settings.map(([knob, value]) => `${fieldName(knob.path)} = ${value}`).join(", ");
  const causes = outcome.problems.filter(({ severity }) => severity === "error").map(({ message }) => message);
  throw new Refusal(sentences({ ar: `عند ${at}:`, en: `At ${at}:` }, ...causes));
}
