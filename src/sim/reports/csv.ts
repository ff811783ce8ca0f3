import type { AttackConstants, EventWindow, LogRow, Result } from "../output.ts";

export type Cell = string | number | null | undefined;

/** Numbers stay at full precision. A text that a spreadsheet would run as a formula gets an apostrophe before it. */
function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(cells: readonly Cell[]): string {
  return cells.map(cell).join(",");
}

/** A file, line by line. Excel needs the BOM to read Arabic. */
export function* csvFile<T>(columns: string, rows: readonly T[], cellsOf: (row: T) => Cell[]): Generator<string> {
  yield `\ufeff${columns}\r\n`;
  for (const row of rows) yield `${csvLine(cellsOf(row))}\r\n`;
}

export const RESULT_COLUMNS = "state,t_decide_s,objective,hp_player,hp_enemy,mc_player,mc_enemy";

export function resultCells({
  state,
  t_decide_s,
  objective,
  hp_final_by_side: hp,
  mc_final_by_side: mc,
}: Result): Cell[] {
  return [state, t_decide_s, objective, hp.player, hp.enemy, mc.player, mc.enemy];
}

export const WINDOW_COLUMNS =
  "idx,t_start_s,t_end_s,reason,player_ATK,player_DEF_eff,player_m,player_F_hit," +
  "enemy_ATK,enemy_DEF_eff,enemy_m,enemy_F_hit,N,M,k_engage";

function attackCells(attack: AttackConstants | null | undefined): Cell[] {
  return [attack?.ATK, attack?.DEF_eff, attack?.m, attack?.F_hit];
}

export function windowCells({ idx, t_start_s, t_end_s, reason, constants_snapshot }: EventWindow): Cell[] {
  const { player, enemy, swarm } = constants_snapshot;
  return [
    idx,
    t_start_s,
    t_end_s,
    reason,
    ...attackCells(player),
    ...attackCells(enemy),
    swarm.N,
    swarm.M,
    swarm.k_engage,
  ];
}

export const LOG_COLUMNS =
  "t_s,window_idx,event_type,actor_id,actor_side,target_id,target_side," +
  "attack_kind,damage_type,ATK,DEF_eff,m,F_hit,DPS_raw,resist,mitigation_passive,mitigate,DPS_final," +
  "k_engage,d_aoe_total,d_per,hp_after,note";

/** The columns have no place for an amount, so the note holds it. */
function noteOf(row: LogRow): Cell {
  if (row.event_type === "death") return null;
  if (row.event_type === "heal") return `healed=${row.payload.healed}`;
  if (row.event_type !== "hit") return row.payload.note;
  const { damage, ledger } = row.payload;
  return `damage=${damage}${ledger ? ` raw=${ledger.rawDamage} multiplier=${ledger.multiplier}` : ""}`;
}

export function logCells(row: LogRow): Cell[] {
  const { actor, target, payload } = row;
  const hit = row.event_type === "hit" ? row.payload : undefined;
  const post = hit?.post_hit;
  return [
    ...[
      row.t_s,
      row.window_idx,
      row.event_type,
      actor?.run_entity_id,
      actor?.side,
      target?.run_entity_id,
      target?.side,
    ],
    ...[hit?.attack_kind, hit?.damage_type, ...attackCells(hit?.pre_hit), hit?.pre_hit?.DPS_raw],
    ...[post?.resist, post?.mitigation_passive, post?.mitigate, post?.DPS_final],
    ...[hit?.aoe?.k_engage, hit?.aoe?.d_aoe_total, hit?.aoe?.d_per],
    "hp_after" in payload ? payload.hp_after : null,
    noteOf(row),
  ];
}
