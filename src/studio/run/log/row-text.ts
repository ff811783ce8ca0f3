import type { EffectPayload, LogRow, NotePayload } from "../../../sim/output.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { formatNumber } from "../../charts/numbers.ts";
import { effectChange, sourceName } from "../names.ts";
import { FACTORS, type PackedLog } from "./packed.ts";

function effectText(payload: EffectPayload): string {
  const change = effectChange(payload);
  const text = t("run.log.effect", { name: sourceName(payload), change });
  return payload.scope ? `${text} · ${t(`run.side.${payload.scope}`)}` : text;
}

function noteText(payload: NotePayload): string {
  if (payload.kind === "arrival") return "";
  if (payload.kind !== "target_switch") return payload.name ? inLanguage(payload.name) : "";
  const cause = t(`run.cause.${payload.cause}`);
  return payload.rule ? `${t(`run.rule.${payload.rule}`)} · ${cause}` : cause;
}

export function likeOf(log: PackedLog, index: number): LogRow {
  return log.likes[log.like[index] as number] as LogRow;
}

/** The row's type, or for a note its kind. */
export function eventName(row: LogRow): string {
  return t(`run.event.${row.event_type === "note" ? row.payload.kind : row.event_type}`);
}

/** A row's payload in a few words. */
export function rowSummaryOf(log: PackedLog, index: number): string {
  const { event_type, payload } = likeOf(log, index);
  const amounts = { amount: formatNumber(log.amount[index] ?? 0, 1), hp: formatNumber(log.hpAfter[index] ?? 0, 1) };
  if (event_type === "hit") return t("run.log.hit", amounts);
  if (event_type === "heal") return t("run.log.heal", amounts);
  if (event_type === "death") return "";
  if (event_type === "objective") return t(`run.state.${payload.state}`);
  return event_type === "note" ? noteText(payload) : effectText(payload);
}

/** What hovering shows: a hit's way from `DPS_raw` to `DPS_final`. */
export function hintOf(log: PackedLog, index: number): string {
  if (likeOf(log, index).event_type !== "hit" || log.actor[index] === 0) return rowSummaryOf(log, index);
  const valueAt = (column: number): string => formatNumber(log.factors[index * FACTORS.length + column] ?? 0, 3);
  return FACTORS.map((name, column) => `${name} = ${valueAt(column)}`).join("\n");
}
