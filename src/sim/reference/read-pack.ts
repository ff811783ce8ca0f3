import type * as z from "zod/mini";
import { checkCards } from "../../data/checks/cards.ts";
import { readDraft } from "../../data/checks/draft.ts";
import { valueAt } from "../../data/lookup.ts";
import { checkPart, locate, problemAt } from "../../data/read/check.ts";
import type { Document } from "../../data/read/document.ts";
import { say } from "../../data/read/messages.ts";
import { hasErrors, inReadingOrder, type Outcome, type Path, type Problem } from "../../data/read/problem.ts";
import { checkSurvivalTime } from "../../data/schemas/battle-checks.ts";
import { card, type Card } from "../../data/schemas/card.ts";
import { config, type Config } from "../../data/schemas/config.ts";
import type { ReportProblem } from "../../data/schemas/fields.ts";
import { lookalikeWarner } from "../lookalike.ts";
import { configNamed, joinParts, type BuiltIns } from "../read-scenario.ts";
import type { Scenario } from "../scenario.ts";
import { descriptor, packFile, type Descriptor } from "./descriptor.ts";

export interface ReferenceTest {
  descriptor: Descriptor;
  scenario: Scenario;
}

/** Its cards and configs are those that it holds, over those that it was given. */
export interface Pack extends BuiltIns {
  tests: ReferenceTest[];
}

interface Placed<T> {
  value: T;
  document: Document;
  path: Path;
}

interface Found {
  cards: Placed<Card>[];
  configs: Placed<Config>[];
  tests: Placed<Descriptor>[];
  problems: Problem[];
}

/** What a record is, told by the keys that only its kind has. */
export function kindOf(record: unknown): "test" | "pack" | "scenario" | "hits" | "card" | "config" | undefined {
  const has = (...keys: string[]): boolean => keys.some((key) => valueAt(record, [key]) !== undefined);
  if (has("expected", "battle_config_ref")) return "test";
  if (has("tests", "cases", "configs", "battle_configs", "cards")) return "pack";
  if (has("sides", "config")) return "scenario";
  if (has("entities")) return "pack";
  if (has("hits")) return "hits";
  if (has("stats", "type")) return "card";
  return has("K", "objective") ? "config" : undefined;
}

function collect(found: Found, document: Document, path: Path, record: unknown): void {
  const check = <T extends z.ZodMiniType>(schema: T): z.output<T> | undefined => {
    const checked = checkPart(document, path, record, schema);
    found.problems.push(...checked.problems);
    return checked.ok ? checked.value : undefined;
  };
  const keep = <T>(list: Placed<T>[], value: T | undefined, ...inner: Path): void => {
    if (value !== undefined) list.push({ value, document, path: [...path, ...inner] });
  };
  const kind = kindOf(record);
  if (kind === "card") keep(found.cards, check(card));
  else if (kind === "config") keep(found.configs, check(config));
  else if (kind !== "pack") keep(found.tests, check(descriptor));
  else {
    const pack = check(packFile);
    pack?.entities.forEach((each, index) => keep(found.cards, each, "entities", index));
    pack?.configs.forEach((each, index) => keep(found.configs, each, "configs", index));
    pack?.tests.forEach((each, index) => keep(found.tests, each, "tests", index));
  }
}

function reportAt({ document, path }: Omit<Placed<unknown>, "value">, problems: Problem[]): ReportProblem {
  return (inner, message, severity) => problems.push(problemAt(document, [...path, ...inner], message, severity));
}

/** The checks that a card of the game's content gets within itself, such as a phase's names of moves. */
function checkWithinCards({ cards, problems }: Found): void {
  const draft = readDraft([], "");
  draft.shelves.sounds.incomplete = true;
  for (const placed of cards) {
    draft.shelves.cards.entries.set(placed.value.id, { value: placed.value, report: reportAt(placed, problems) });
  }
  checkCards(draft, undefined);
}

function recordsOf<T extends { id: string }>(list: readonly Placed<T>[], problems: Problem[]): Record<string, T> {
  const firsts = new Map<string, Placed<T>>();
  for (const placed of list) {
    const { id } = placed.value;
    const first = firsts.get(id);
    if (first) {
      const { file, line } = locate(first.document, [...first.path, "id"]);
      const message = say("repeated_id", { id, place: `${file.split("/").at(-1) ?? ""}:${line}` });
      problems.push(problemAt(placed.document, [...placed.path, "id"], message));
    } else firsts.set(id, placed);
  }
  return Object.fromEntries([...firsts].map(([id, { value }]) => [id, value]));
}

function scenarioOf(
  { value, document, path }: Placed<Descriptor>,
  known: BuiltIns,
  warnOf: Record<keyof BuiltIns, ReturnType<typeof lookalikeWarner>>,
  problems: Problem[],
): Scenario | undefined {
  const report = reportAt({ document, path }, problems);
  const named =
    value.config ??
    configNamed(value.battle_config_ref ?? "", known.configs, (text) => report(["battle_config_ref"], text));
  const lookalike = named && warnOf.configs(value.battle_config_ref ?? "");
  if (lookalike) report(["battle_config_ref"], lookalike, "warning");
  const config = named && { ...named, objective: value.objective ?? named.objective };
  if (config?.objective === "survive_T") checkSurvivalTime(config, (_, message) => report(["objective"], message));
  const own = value.entities.map((each, index) => ({ value: each, document, path: [...path, "entities", index] }));
  const cards = new Map(Object.entries(recordsOf(own, problems)));
  return joinParts({ config, cards, sides: value.sides, warnOfPackCard: warnOf.cards }, known, report);
}

/** Each document holds a pack, a test, a card or a config, or a list of them. Together they are one pack. */
export function checkPack(documents: readonly Document[], builtIns: BuiltIns): Outcome<Pack> {
  const found: Found = { cards: [], configs: [], tests: [], problems: [] };
  const { problems } = found;
  for (const document of documents) {
    const { value } = document;
    problems.push(...document.problems);
    if (Array.isArray(value)) value.forEach((record, index) => collect(found, document, [index], record));
    else if (value !== undefined) collect(found, document, [], value);
  }
  // A reference to a record with a mistake in it would be reported as dangling.
  const sound = !hasErrors(problems);
  checkWithinCards(found);
  const cards = { ...builtIns.cards, ...recordsOf(found.cards, problems) };
  const configs = { ...builtIns.configs, ...recordsOf(found.configs, problems) };
  recordsOf(found.tests, problems);
  const warnOf = {
    cards: lookalikeWarner(found.cards.map(({ value }) => value.id)),
    configs: lookalikeWarner(found.configs.map(({ value }) => value.id)),
  };
  const tests = (sound ? found.tests : []).flatMap((test) => {
    const scenario = scenarioOf(test, { cards, configs }, warnOf, problems);
    return scenario ? [{ descriptor: test.value, scenario }] : [];
  });
  const sorted = inReadingOrder(problems);
  return hasErrors(sorted)
    ? { ok: false, problems: sorted }
    : { ok: true, value: { cards, configs, tests }, problems: sorted };
}
