import * as z from "zod/mini";
import { isEndlessSwarm } from "../combat/swarm.ts";
import type { Collections } from "../data/kinds.ts";
import { find, valueAt } from "../data/lookup.ts";
import { checkDocument, problemAt } from "../data/read/check.ts";
import type { Document } from "../data/read/document.ts";
import { say, sentences } from "../data/read/messages.ts";
import { suggest } from "../data/read/nearest.ts";
import { hasErrors, inReadingOrder, type Outcome } from "../data/read/problem.ts";
import { MAX_PROBLEMS } from "../data/read/tree.ts";
import { card, type Card } from "../data/schemas/card.ts";
import { inlineConfig, type InlineConfig } from "../data/schemas/config.ts";
import type { ReportProblem, Text } from "../data/schemas/fields.ts";
import { lookalikeWarner } from "./lookalike.ts";
import { FORMAT_VERSION, SIDES, type SideName } from "./output.ts";
import {
  scenarioEntry,
  isBoss,
  MAX_UNITS_AT_START,
  scenarioFile,
  type ScenarioEntry,
  type Scenario,
} from "./scenario.ts";

/** The cards and configs that a scenario may name without holding them. */
export type BuiltIns = Pick<Collections, "cards" | "configs">;

const TEXTS = {
  unknownCard: { ar: "لا توجد بطاقة بهذا المعرّف.", en: "No card has this id." },
  unknownConfig: { ar: "لا توجد إعدادات معركة بهذا المعرّف.", en: "No battle config has this id." },
  swarmBoss: {
    ar: 'لا يكون السرب زعيمًا. اكتب `"boss": false` أو اختر بطاقة أخرى.',
    en: 'A swarm cannot be a boss. Write `"boss": false`, or choose another card.',
  },
  noBoss: {
    ar: 'الهدف `kill_boss` يحتاج إلى زعيم في طرف العدو. أضف `"boss": true` إلى أحد مدخلاته.',
    en: 'The objective `kill_boss` needs a boss on the enemy side. Add `"boss": true` to an entry.',
  },
  crowded: {
    ar: "تبدأ المعركة بأكثر من 10,000 وحدة. أنقص `count` أو `N0`.",
    en: "The battle starts with more than 10,000 units. Lower `count` or `N0`.",
  },
  endless: {
    ar: "هذا السرب بلا نهاية، فلا سبيل إلى تحقيق `clear_all`. أعطه `total`.",
    en: "This swarm has no end, so `clear_all` cannot be won. Give it a `total`.",
  },
} satisfies Record<string, Text>;

/** As much of a scenario as fits its schema. A part with a mistake is undefined, and causes no further problems. */
export interface Parts {
  config: InlineConfig | undefined;
  /** The cards that the file defines, by id. */
  cards: ReadonlyMap<string, Card | undefined>;
  sides: Record<SideName, (ScenarioEntry | undefined)[]>;
  /** A `lookalikeWarner` of the cards that the pack round a test defines. */
  warnOfPackCard?: (id: string) => Text | undefined;
}

export function configNamed(
  id: string,
  configs: BuiltIns["configs"],
  report: (text: Text) => void,
): InlineConfig | undefined {
  const config = find(configs, id);
  if (!config) report(sentences(TEXTS.unknownConfig, suggest(id, Object.keys(configs))));
  return config;
}

/** Checks what spans the parts, and joins them with the built-in cards that they name. */
export function joinParts(parts: Parts, builtIns: BuiltIns, report: ReportProblem): Scenario | undefined {
  const { config, cards, sides, warnOfPackCard } = parts;
  const warnOfCard = lookalikeWarner(cards.keys());
  const used = new Map<string, Card>();
  let units = 0;
  let unknown = 0;
  let whole = true;
  let hasBoss = false;
  for (const side of SIDES) {
    for (const [index, entry] of sides[side].entries()) {
      const at = ["sides", side, index];
      const id = entry?.entity_uid ?? "";
      const card = entry && (cards.has(id) ? cards.get(id) : find(builtIns.cards, id));
      if (entry && !card && !cards.has(id) && unknown++ < MAX_PROBLEMS) {
        const known = [...new Set([...cards.keys(), ...Object.keys(builtIns.cards)])];
        report([...at, "entity_uid"], sentences(TEXTS.unknownCard, suggest(id, known)));
      }
      if (!entry || !card) {
        whole = false;
        continue;
      }
      const lookalike = cards.has(id) ? undefined : (warnOfCard(id) ?? warnOfPackCard?.(id));
      if (lookalike) report([...at, "entity_uid"], lookalike, "warning");
      used.set(id, card);
      const swarm = card.swarm?.enabled ? card.swarm : undefined;
      const wasCrowded = units > MAX_UNITS_AT_START;
      units += entry.count * Math.max(1, swarm?.N0 ?? 1);
      if (units > MAX_UNITS_AT_START && !wasCrowded) report([...at, "count"], TEXTS.crowded);
      if (swarm && isBoss(entry, card)) report([...at, "boss"], TEXTS.swarmBoss);
      if (side === "player") continue;
      hasBoss ||= isBoss(entry, card);
      if (swarm && isEndlessSwarm(swarm) && config?.objective === "clear_all") report(at, TEXTS.endless, "warning");
    }
  }
  if (!config || !whole || sides.enemy.length === 0) return undefined;
  if (config.objective === "kill_boss" && !hasBoss) report(["sides", "enemy"], TEXTS.noBoss);
  // The file's own cards keep their places, so that `entities[1]` means the same here as there.
  const entities = [...new Map([...cards, ...used]).values()].filter((each) => each !== undefined);
  return { format_version: FORMAT_VERSION, config, entities, sides: sides as Scenario["sides"] };
}

function items(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Records by their ids. One that is repeated is reported, at `[list, index, "id"]`. */
function byId<T>(ids: readonly unknown[], records: readonly T[], list: string, report: ReportProblem): Map<string, T> {
  const places = new Map<string, number>();
  for (const [index, written] of ids.entries()) {
    if (typeof written !== "string") continue;
    const id = written.trim();
    const first = places.get(id);
    if (first === undefined) places.set(id, index);
    else report([list, index, "id"], say("repeated_id", { id, place: `${list}[${first}]` }));
  }
  return new Map([...places].map(([id, index]) => [id, records[index] as T]));
}

function salvage(value: unknown): Pick<Parts, "sides"> & { config: unknown; entities: (Card | undefined)[] } {
  const config = valueAt(value, ["config"]);
  const entriesOf = (side: SideName): (ScenarioEntry | undefined)[] =>
    items(valueAt(value, ["sides", side])).map((each) => z.safeParse(scenarioEntry, each).data);
  return {
    config: typeof config === "string" ? config : z.safeParse(inlineConfig, config).data,
    entities: items(valueAt(value, ["entities"])).map((each) => z.safeParse(card, each).data),
    sides: { player: entriesOf("player"), enemy: entriesOf("enemy") },
  };
}

/** A document as a scenario that stands alone, or every problem in it. */
export function checkScenario(document: Document, builtIns: BuiltIns): Outcome<Scenario> {
  const checked = checkDocument(document, scenarioFile);
  const problems = [...checked.problems];
  const report: ReportProblem = (path, message, severity) => {
    if (problems.length < 2 * MAX_PROBLEMS || !hasErrors(problems))
      problems.push(problemAt(document, path, message, severity));
  };
  const written = checked.ok ? checked.value : salvage(document.value);
  const config =
    typeof written.config === "string"
      ? configNamed(written.config, builtIns.configs, (text) => report(["config"], text))
      : (written.config as InlineConfig | undefined);
  const ids = items(valueAt(document.value, ["entities"])).map((each) => valueAt(each, ["id"]));
  const cards = byId(ids, written.entities, "entities", report);
  const scenario = joinParts({ config, cards, sides: written.sides }, builtIns, report);
  const sorted = inReadingOrder(problems);
  return scenario && !hasErrors(sorted)
    ? {
        ok: true,
        value: checked.ok && checked.value.method ? { ...scenario, method: checked.value.method } : scenario,
        problems: sorted,
      }
    : { ok: false, problems: sorted };
}
