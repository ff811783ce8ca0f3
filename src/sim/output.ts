import type { Figures } from "../combat/figures.ts";
import type { LedgerRow } from "../combat/hit.ts";
import type { TargetRule } from "../data/schemas/card.ts";
import type { InlineConfig } from "../data/schemas/config.ts";
import type { DamageType, Effect } from "../data/schemas/effect.ts";
import type { Text } from "../data/schemas/fields.ts";

/** Of every file that the simulator reads or writes. New fields leave it as it is; a changed meaning raises it. */
export const FORMAT_VERSION = 1;

export const SIDES = ["player", "enemy"] as const;
export type SideName = (typeof SIDES)[number];
export const METHODS = ["windows", "hits"] as const;
export type Method = (typeof METHODS)[number];
export const STATES = ["win", "lose", "draw"] as const;
export type Ending = "enemy_wiped_out" | "bosses_dead" | "survived" | "player_wiped_out" | "both" | "time_limit";

export interface UnitRef {
  run_entity_id: number;
  side: SideName;
}

/** A unit as the battle left it. */
export interface UnitResult extends UnitRef {
  entity_uid: string;
  hp: number;
  mana: number;
  t_death_s: number | null;
  /** Only for a card with a cap, once it has been engaged. */
  cap_figures?: Figures;
}

export interface Result {
  state: (typeof STATES)[number];
  t_decide_s: number;
  objective: InlineConfig["objective"];
  hp_final_by_side: Record<SideName, number>;
  /** Null for a side none of whose cards has mana. */
  mc_final_by_side: Record<SideName, number | null>;
  notes: string;
  ending: Ending;
  method: Method;
  window_count: number;
  /** In id order. */
  units: UnitResult[];
  format_version: typeof FORMAT_VERSION;
}

/** Why a window ended. Where several fit, it is the first of these. */
export const REASONS = [
  "objective_hit",
  "death",
  "swarm_change",
  "projectile_arrival",
  "ability_window",
  "target_switch",
] as const;
export type Reason = (typeof REASONS)[number];

export interface AttackConstants {
  ATK: number;
  /** The target's. */
  DEF_eff: number;
  m: number;
  F_hit: number;
}

export interface EventWindow {
  /** From 0. */
  idx: number;
  t_start_s: number;
  t_end_s: number;
  reason: Reason;
  constants_snapshot: Record<SideName, AttackConstants | null> & { swarm: { N: number; M: number; k_engage: number } };
}

export interface HitPayload {
  attack_kind: "melee" | "projectile" | "area" | "environment";
  /** Null, as `pre_hit` is, for the environment's damage. */
  damage_type: DamageType | null;
  pre_hit: (AttackConstants & { DPS_raw: number; rate: number }) | null;
  post_hit: { resist: number; mitigation_passive: number; mitigate: number; DPS_final: number };
  aoe: { k_engage: number; d_aoe_total: number; d_per: number } | null;
  /** The health that this row took. */
  damage: number;
  hp_after: number;
  /** Only hit by hit. */
  ledger?: LedgerRow;
}

export interface HealPayload {
  regen_hps: number;
  /** The health that this row gave, without what would have passed `hp_max`. */
  healed: number;
  hp_after: number;
}

export interface EffectPayload {
  source: "ability" | "time_gate" | "zone" | "global_dot";
  /** The ability's. */
  name: Text | null;
  /** Whom it covers when the row has no target. */
  scope: SideName | "all" | null;
  affects: Effect["affects"] | null;
  op: Effect["op"] | "flat" | "percent";
  value: number;
  note: string;
}

export type SwitchCause = "taunt" | "emergency" | "strategy" | "card" | "no_target";

export type NotePayload = { note: string } & (
  | { kind: "cast"; name: Text; taunt: boolean; mana_after: number; stamina_after: number; ready_at_s: number }
  | {
      kind: "emergency_start" | "emergency_end";
      name: Text | null;
      action: { target_rule?: TargetRule | undefined; retreat: boolean; enable_kite: boolean };
    }
  | { kind: "target_switch"; cause: SwitchCause; rule: TargetRule | null }
  | { kind: "arrival" }
);

export const EVENT_TYPES = ["hit", "heal", "apply", "expire", "death", "objective", "note"] as const;

export type LogEvent =
  | { event_type: "hit"; payload: HitPayload }
  | { event_type: "heal"; payload: HealPayload }
  | { event_type: "apply" | "expire"; payload: EffectPayload }
  | { event_type: "death"; payload: { hp_after: 0 } }
  | { event_type: "note"; payload: NotePayload }
  | { event_type: "objective"; payload: Pick<Result, "state" | "objective" | "ending"> & { note: string } };

export type LogRow = { t_s: number; window_idx: number; actor: UnitRef | null; target: UnitRef | null } & LogEvent;

export interface Summary {
  result: Result;
}

export interface Run extends Summary {
  windows: EventWindow[];
  log: LogRow[];
}
