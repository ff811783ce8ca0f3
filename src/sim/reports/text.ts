import { visible } from "../../data/read/problem.ts";
import type { Language, Text } from "../../data/schemas/fields.ts";
import { SIDES, type EventWindow, type LogRow, type Result, type Run, type Summary, type UnitRef } from "../output.ts";
import type { Scenario } from "../scenario.ts";
import { ENDINGS } from "../solver/ending.ts";

const WORDS = {
  win: { ar: "نصر", en: "Win" },
  lose: { ar: "هزيمة", en: "Loss" },
  draw: { ar: "تعادل", en: "Draw" },
  at: { ar: "عند", en: "at" },
  seconds: { ar: "ث", en: "s" },
  objective: { ar: "الهدف", en: "Objective" },
  kill_boss: { ar: "قتل الزعيم", en: "kill the boss" },
  survive_T: { ar: "الصمود", en: "survive" },
  clear_all: { ar: "القضاء على الجميع", en: "clear all" },
  method: { ar: "الطريقة", en: "Method" },
  windows: { ar: "بالنوافذ", en: "by windows" },
  hits: { ar: "ضربةً ضربة", en: "hit by hit" },
  player: { ar: "طرف اللاعب", en: "Player side" },
  enemy: { ar: "طرف العدو", en: "Enemy side" },
  hp: { ar: "الصحة", en: "HP" },
  mana: { ar: "المانا", en: "mana" },
  fell: { ar: "سقط عند", en: "fell at" },
  prevented: { ar: "منع السقف", en: "the cap prevented" },
  events: { ar: "الأحداث", en: "Events" },
  windowList: { ar: "النوافذ", en: "Windows" },
  cast: { ar: "يستعمل", en: "casts" },
  arrival: { ar: "يصل", en: "arrives" },
  dies: { ar: "يسقط", en: "falls" },
  targets: { ar: "يستهدف", en: "targets" },
  emergency_start: { ar: "تبدأ قاعدة طوارئه", en: "starts an emergency rule" },
  emergency_end: { ar: "تنتهي قاعدة طوارئه", en: "ends an emergency rule" },
  no_target: { ar: "بلا هدف", en: "has no target" },
  taunt: { ar: "استفزاز", en: "taunt" },
  emergency: { ar: "طوارئ", en: "emergency" },
  strategy: { ar: "الاستراتيجية", en: "strategy" },
  card: { ar: "قاعدة البطاقة", en: "card's rule" },
  time_gate: { ar: "تُفتح بوابة زمنية", en: "A time gate opens" },
  apply: { ar: "يبدأ ضرر البيئة", en: "The environment's damage starts" },
  expire: { ar: "ينتهي ضرر البيئة", en: "The environment's damage ends" },
  objective_hit: { ar: "تحقّق الهدف أو انتهى الوقت", en: "objective or time limit" },
  death: { ar: "سقوط وحدة", en: "death" },
  swarm_change: { ar: "تغيّر السرب", en: "swarm change" },
  projectile_arrival: { ar: "وصول مقذوف", en: "projectile arrival" },
  ability_window: { ar: "قدرة أو تأثير", en: "ability or effect" },
  target_switch: { ar: "تبديل هدف أو طوارئ", en: "target switch or emergency" },
  more: { ar: "أسطر أخرى في مخرجات JSON وCSV", en: "more lines in the JSON and CSV output" },
} satisfies Record<string, Text>;

const LONGEST_LIST = 200;

interface Reader {
  word(key: keyof typeof WORDS): string;
  text(text: Text): string;
  name(unit: UnitRef | null): string;
}

function shown(value: number): string {
  return value.toFixed(3);
}

function listOf<T>(reader: Reader, items: readonly T[], lineOf: (item: T) => string): string[] {
  const lines = items.slice(0, LONGEST_LIST).map((item) => `  ${lineOf(item)}`);
  const left = items.length - lines.length;
  return left > 0 ? [...lines, `  … ${left} ${reader.word("more")}`] : lines;
}

function sideLines(reader: Reader, result: Result): string[] {
  return SIDES.flatMap((side) => {
    const mana = result.mc_final_by_side[side];
    const totals = `${reader.word("hp")} ${shown(result.hp_final_by_side[side])}`;
    const units = result.units.filter((unit) => unit.side === side);
    const lines = listOf(reader, units, (unit) => {
      const { t_death_s: deathS, cap_figures: figures } = unit;
      const fate =
        deathS === null ? `${reader.word("hp")} ${shown(unit.hp)}` : `${reader.word("fell")} ${shown(deathS)}`;
      const cap = figures ? ` · ${reader.word("prevented")} ${shown(figures.preventedDamage)}` : "";
      return `${reader.name(unit)}: ${fate}${cap}`;
    });
    return [
      "",
      `${reader.word(side)}: ${totals}${mana === null ? "" : ` · ${reader.word("mana")} ${shown(mana)}`}`,
      ...lines,
    ];
  });
}

/** Null for the rows that are arithmetic and not story. */
function eventOf(reader: Reader, row: LogRow): string | null {
  if (row.event_type === "death") return `${reader.name(row.target)} ${reader.word("dies")}`;
  if (row.event_type === "apply" || row.event_type === "expire") {
    const { source, affects, op, value } = row.payload;
    if (source === "time_gate") return `${reader.word(source)} (${[affects ?? [], op, value].flat().join(" ")})`;
    return source === "global_dot" ? reader.word(row.event_type) : null;
  }
  if (row.event_type !== "note") return null;
  const { payload } = row;
  const actor = reader.name(row.actor);
  if (payload.kind === "arrival") return `${actor} ${reader.word("arrival")}`;
  if (payload.kind !== "target_switch") {
    return `${actor} ${reader.word(payload.kind)}${payload.name ? `: ${reader.text(payload.name)}` : ""}`;
  }
  if (payload.cause === "no_target") return `${actor} ${reader.word("no_target")}`;
  return `${actor} ${reader.word("targets")} ${reader.name(row.target)} (${reader.word(payload.cause)})`;
}

function storyLines(reader: Reader, { windows, log }: Run): string[] {
  const timeOf = (seconds: number): string => shown(seconds).padStart(9);
  const events = log.filter((row) => eventOf(reader, row) !== null);
  const windowLine = ({ idx, t_start_s, t_end_s, reason }: EventWindow): string =>
    `${String(idx).padStart(4)} ${timeOf(t_start_s)} ${timeOf(t_end_s)}  ${reader.word(reason)}`;
  return [
    ...[
      "",
      reader.word("events"),
      ...listOf(reader, events, (row) => `${timeOf(row.t_s)}  ${eventOf(reader, row) ?? ""}`),
    ],
    ...["", `${reader.word("windowList")} (${windows.length})`, ...listOf(reader, windows, windowLine)],
  ];
}

/** A run for a person to read: how it ended, each unit's fate and, with a log, what happened when. */
export function textReport(scenario: Scenario, run: Summary | Run, language: Language): string {
  const { result } = run;
  const cards = new Map(scenario.entities.map((card) => [card.id, card]));
  const reader: Reader = {
    word: (key) => WORDS[key][language],
    text: (text) => visible(text[language]),
    name(unit) {
      const card = unit && cards.get(result.units[unit.run_entity_id - 1]?.entity_uid ?? "");
      return card ? `#${unit.run_entity_id} ${reader.text(card.name)}` : "";
    },
  };
  const { title } = scenario.config;
  const when = `${reader.word("at")} ${shown(result.t_decide_s)} ${reader.word("seconds")}`;
  const lines = [
    ...(title ? [reader.text(title)] : []),
    `${reader.word(result.state)} ${when}. ${ENDINGS[result.ending][language]}.`,
    `${reader.word("objective")}: ${reader.word(result.objective)} · ${reader.word("method")}: ${reader.word(result.method)}`,
    ...sideLines(reader, result),
    ...("log" in run ? storyLines(reader, run) : []),
  ];
  return `${lines.join("\n")}\n`;
}
