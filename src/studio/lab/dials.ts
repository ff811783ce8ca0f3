import type { Card } from "../../data/schemas/card.ts";
import { SIDES } from "../../sim/output.ts";
import type { Scenario } from "../../sim/scenario.ts";
import { inLanguage, t } from "../../ui/i18n.ts";
import { statsThatCount, type Stat } from "./answers/worth.ts";

/** A number of the scenario that the lab offers to turn. */
export interface Dial {
  /** As the command's `--vary` and `--for` take it. */
  readonly path: string;
  readonly owner: string;
  readonly label: string;
}

type Part = readonly [path: string, label: string];

export function statLabel(stat: Stat): string {
  return t(`lab.stat.${stat}`);
}

function partsOf(scenario: Scenario, card: Card): Part[] {
  const { cap, swarm, abilities } = card;
  const stats = statsThatCount(scenario, card).map((stat): Part => [`stats.${stat}`, statLabel(stat)]);
  const capParts = (["threshold", "window_s", "exponent", "floor"] as const)
    .filter(() => cap)
    .map((field): Part => [`cap.${field}`, t("lab.dial.cap", { field: t(`lab.cap.${field}`) })]);
  const swarmParts = (["N0", "M", "lambda", "total"] as const)
    .filter((field) => swarm?.enabled && typeof swarm[field] === "number")
    .map((field): Part => [`swarm.${field}`, t(`lab.dial.${field}`)]);
  const abilityParts = abilities.flatMap(({ name: text, cost, effects }, index): Part[] => {
    const [at, name] = [`abilities.${index}`, inLanguage(text)];
    return [
      [`${at}.cooldown_s`, t("lab.dial.cooldown", { name })],
      ...(cost.mana > 0 ? [[`${at}.cost.mana`, t("lab.dial.cost", { name })] as const] : []),
      ...effects.flatMap((_, place): Part[] => [
        [`${at}.effects.${place}.value`, t("lab.dial.strength", { name, nth: place + 1 })],
        [`${at}.effects.${place}.window.duration_s`, t("lab.dial.duration", { name, nth: place + 1 })],
      ]),
    ];
  });
  return [...stats, ...capParts, ...swarmParts, ...abilityParts];
}

/** The cards that fight, the player's first, each once. */
export function fightersOf({ sides, entities }: Scenario): Card[] {
  const ids = new Set(SIDES.flatMap((side) => sides[side].map(({ entity_uid }) => entity_uid)));
  return [...ids].flatMap((id) => entities.find((card) => card.id === id) ?? []);
}

/** A copy of a card keeps its name until the designer changes it. */
export function nameAmong(cards: readonly Card[], card: Card): string {
  const name = inLanguage(card.name);
  return cards.some((other) => other.id !== card.id && inLanguage(other.name) === name) ? `${name} · ${card.id}` : name;
}

export function dialsOf(scenario: Scenario): Dial[] {
  const { config, sides } = scenario;
  const cards = fightersOf(scenario);
  const ofCards = cards.flatMap((card) => {
    const counts = SIDES.flatMap((side) =>
      sides[side].flatMap(({ entity_uid }, index): Part[] =>
        entity_uid === card.id ? [[`sides.${side}.${index}.count`, t(`lab.dial.count.${side}`)]] : [],
      ),
    );
    const own = partsOf(scenario, card).map(([path, label]): Part => [`entities.${card.id}.${path}`, label]);
    return [...own, ...counts].map(([path, label]) => ({ path, label, owner: nameAmong(cards, card) }));
  });
  const rules: Part[] = [
    ["config.K", "K"],
    config.objective === "survive_T"
      ? ["config.T_s", t("run.setup.survive")]
      : ["config.time_limit_s", t("run.setup.limit")],
    ...(config.environment.global_dot ? [["config.environment.global_dot.dps", t("lab.dial.dot")] as const] : []),
  ];
  return [...ofCards, ...rules.map(([path, label]) => ({ path, label, owner: t("run.setup.config") }))];
}

export function dialTitleOf({ owner, label }: Dial): string {
  // Not by `t`: a text that starts with an isolated name would lose its direction inside a sentence.
  return `${label} (${owner})`;
}

/** The one at this path. Where the match-up has none, the first enemy's attack, or for `y` its health. */
export function chosenDial(scenario: Scenario, axis: "x" | "y", path: string | null): Dial {
  const dials = dialsOf(scenario);
  const usual = `entities.${scenario.sides.enemy[0]?.entity_uid ?? ""}.stats.${axis === "x" ? "atk" : "hp_max"}`;
  return (dials.find((dial) => dial.path === path) ?? dials.find((dial) => dial.path === usual)) as Dial;
}
