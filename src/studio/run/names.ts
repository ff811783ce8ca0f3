import { find } from "../../data/lookup.ts";
import type { Card } from "../../data/schemas/card.ts";
import { DAMAGE_TYPES } from "../../data/schemas/effect.ts";
import type { Lane } from "../../sim/explain/lanes.ts";
import type { Story } from "../../sim/explain/story.ts";
import { SIDES, type EffectPayload, type Result, type SideName } from "../../sim/output.ts";
import type { Scenario } from "../../sim/scenario.ts";
import { inLanguage, t, type TextKey } from "../../ui/i18n.ts";
import { formatNumber } from "../charts/numbers.ts";

/** A battle, and what came of it. */
export interface SolvedBattle {
  readonly scenario: Scenario;
  readonly story: Story;
}

/** Cool against warm. The enemy's lines are dashed as well. */
const COLOURS: Record<SideName, readonly string[]> = {
  player: ["#2fe0cf", "#6db8ff", "#9be86f", "#c3b0ff", "#e6f6f8", "#55c79a"],
  enemy: ["#ff7d72", "#ffd45c", "#ff9ed8", "#ffa24d", "#d9b38c", "#f2e9a8"],
};

export function laneColour({ lanes }: Story, index: number): string {
  const { side } = lanes[index] as Lane;
  return COLOURS[side][index - lanes.findIndex((lane) => lane.side === side)] as string;
}

export function cardOf({ entities }: Scenario, id: string | null | undefined): Card | undefined {
  return entities.find((card) => card.id === id);
}

export function cardName(scenario: Scenario, id: string | null | undefined): string {
  const card = cardOf(scenario, id);
  return card ? inLanguage(card.name) : t("run.others");
}

/** With its number only where another unit has the same card. */
export function unitName({ scenario, story }: SolvedBattle, id: number): string {
  const { lanes, laneOfUnit, result } = story;
  const lane = lanes[laneOfUnit[id - 1] ?? -1];
  const uid = result.units[id - 1]?.entity_uid;
  const alone = lane?.ids.length === 1 && lanes.every((other) => other === lane || other.entity_uid !== uid);
  const name = cardName(scenario, uid);
  return alone ? name : t("run.numbered", { name, id: `#${id}` });
}

export function laneName(battle: SolvedBattle, index: number): string {
  const { ids, entity_uid } = battle.story.lanes[index] as Lane;
  if (ids.length === 1) return unitName(battle, ids[0] as number);
  return t("run.numbered", { name: cardName(battle.scenario, entity_uid), id: `×${formatNumber(ids.length)}` });
}

export function seconds(t_s: number, decimals = 2): string {
  return t("run.seconds", { value: formatNumber(t_s, decimals) });
}

/** Never 0% while there is some, nor 100% while some is missing. */
export function percent(share: number): string {
  if (share > 1e-9 && share < 0.01) return `${formatNumber(Math.max(0.1, share * 100), 1)}%`;
  return `${formatNumber(share < 1 - 1e-9 ? Math.min(99, share * 100) : share * 100, 0)}%`;
}

export function signed(value: number, decimals = 2): string {
  const text = formatNumber(value, decimals);
  return value > 0 && text !== "0" ? `+${text}` : text;
}

export function headline({ state, t_decide_s }: Pick<Result, "state" | "t_decide_s">): string {
  return t("run.headline", { state: t(`run.state.${state}`), time: seconds(t_decide_s) });
}

/** `×1.25`, `+30`, `= 0` or `18%` */
export function changeText({ op, value }: Pick<EffectPayload, "op" | "value">): string {
  if (op === "mul") return `×${formatNumber(value, 4)}`;
  if (op === "add") return signed(value, 4);
  if (op === "set") return `= ${formatNumber(value, 4)}`;
  return op === "flat" ? formatNumber(value) : `${formatNumber(value * 100)}%`;
}

const STAT_NAMES: Readonly<Record<string, TextKey>> = {
  "attack.atk": "run.term.atk",
  "stats.atk": "run.term.atk",
  "stats.def": "run.term.def",
  "stats.aim": "run.term.aim",
  "stats.eva": "run.term.eva",
  "stats.rate": "run.term.rate",
  "stats.hp_max": "run.stat.hp_max",
  "stats.regen_hps": "run.stat.regen_hps",
  "stats.mitigation_passive": "run.term.passive",
  "swarm.M": "run.constant.M",
  ...Object.fromEntries(DAMAGE_TYPES.map((type) => [`resist.${type}`, `run.resist.${type}` as const])),
  penetrate_def: "run.term.penetration",
  mitigate: "run.term.mitigation",
  flat: "run.hit.final",
  percent: "run.hit.final",
};

/** What a path or an op changes, in words. */
export function statName(key: string, otherwise = key): string {
  const name = find(STAT_NAMES, key);
  return name ? t(name) : otherwise;
}

/** `ATK ×1.25` */
export function effectChange(
  effect: Pick<EffectPayload, "op" | "value"> & { affects?: string | null | undefined },
): string {
  return t("run.numbered", { name: statName(effect.affects ?? effect.op), id: changeText(effect) });
}

/** The ability's name, or the part of the environment. */
export function sourceName({ source, name }: Pick<EffectPayload, "source" | "name">): string {
  return name ? inLanguage(name) : t(`run.source.${source}`);
}

const NAMED_ENTRIES = 4;

export function sidesText(scenario: Scenario): string {
  const [player = "", enemy = ""] = SIDES.map((side) => {
    const names = scenario.sides[side].slice(0, NAMED_ENTRIES).map(({ entity_uid, count }) => {
      const name = cardName(scenario, entity_uid);
      return count > 1 ? t("run.numbered", { name, id: `×${count}` }) : name;
    });
    return names.join(" + ") + (scenario.sides[side].length > NAMED_ENTRIES ? "…" : "");
  });
  return t("run.past.versus", { player, enemy });
}
