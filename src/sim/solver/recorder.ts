import type { CastEffect } from "../../combat/effects.ts";
import type { Emergency } from "../../combat/emergency.ts";
import { isDotOn } from "../../combat/environment.ts";
import type { LedgerRow } from "../../combat/hit.ts";
import type { Modifier } from "../../combat/stats.ts";
import { reached } from "../../combat/tolerance.ts";
import type { Environment, EnvironmentChange } from "../../data/schemas/config.ts";
import type { Ability, Effect } from "../../data/schemas/effect.ts";
import { LimitError, RUN_LIMITS } from "../errors.ts";
import {
  REASONS,
  type EffectPayload,
  type EventWindow,
  type LogEvent,
  type LogRow,
  type Method,
  type NotePayload,
  type Reason,
  type Result,
  type Run,
  type SideName,
  type UnitRef,
} from "../output.ts";
import { victimsOf } from "./aiming.ts";
import { areaDpsOf, dotPayload, effectPayload, hitPayload, labelled, snapshotOf, switchPayload } from "./payloads.ts";
import type { Battle, Unit } from "./state.ts";
import { dotOn } from "./window.ts";

export type LoggedName = Pick<Unit, "id" | "side">;

function scopeOf(target: EnvironmentChange["target"]): SideName | "all" {
  return target === "all_enemies" ? "enemy" : target;
}

/** Writes the windows and the log. It only watches: a battle comes out the same without it. */
export class Recorder {
  protected readonly battle: Battle;
  private readonly method: Method;
  private readonly windows: EventWindow[] = [];
  protected readonly log: LogRow[] = [];
  private readonly refs: UnitRef[] = [];
  /** The rows of one effect share a payload, by its caster's side, since that decides which side it covers. */
  private readonly effectPayloads: Record<SideName, Map<Effect, EffectPayload>> = {
    player: new Map(),
    enemy: new Map(),
  };
  /** The window that new rows belong to: the one that has just ended, until the battle is known to go on. */
  private windowIdx = 0;
  protected startS = 0;
  /** Of each engaged unit that burns or heals in the open window, in their order. */
  private tallies: { unit: Unit; dot: number; healed: number }[] = [];
  private swarmLimits: number[] = [];
  private swingAreaDps: number | null = null;
  private environmentSeenS = -Infinity;

  constructor(battle: Battle, method: Method) {
    this.battle = battle;
    this.method = method;
  }

  protected get timeS(): number {
    return this.battle.config.t0_s + this.battle.nowS;
  }

  private refOf({ id, side }: LoggedName): UnitRef {
    return (this.refs[id - 1] ??= { run_entity_id: id, side });
  }

  protected add(actor: LoggedName | null, target: LoggedName | null, { event_type, payload }: LogEvent): void {
    if (this.log.length === RUN_LIMITS.log_rows) throw new LimitError("log_rows");
    const row = {
      t_s: this.timeS,
      window_idx: this.windowIdx,
      actor: actor && this.refOf(actor),
      target: target && this.refOf(target),
      event_type,
      payload,
    };
    this.log.push(row as LogRow);
  }

  private note(actor: LoggedName, target: Unit | null, payload: NotePayload): void {
    this.add(actor, target, { event_type: "note", payload });
  }

  /** Names one cause of the instant that ended the last window. */
  cutBy(reason: Reason): void {
    const last = this.windows.at(-1);
    if (last && REASONS.indexOf(reason) < REASONS.indexOf(last.reason)) last.reason = reason;
  }

  inZone(unit: Unit, zone: Modifier): void {
    this.add(null, unit, { event_type: "apply", payload: effectPayload("zone", zone, null) });
  }

  arrived(unit: LoggedName): void {
    this.cutBy("swarm_change");
    this.note(unit, null, { kind: "arrival", note: "arrival" });
  }

  died(unit: Unit): void {
    this.cutBy("death");
    this.add(null, unit, { event_type: "death", payload: { hp_after: 0 } });
  }

  cast(unit: Unit, { name, taunt, cooldown_s }: Ability): void {
    this.note(unit, unit.target, {
      kind: "cast",
      name,
      taunt,
      mana_after: unit.reserves.mana,
      stamina_after: unit.reserves.stamina,
      ready_at_s: this.timeS + cooldown_s,
      note: labelled(taunt ? "cast (taunt)" : "cast", name),
    });
  }

  effectChanged(effect: CastEffect, starts: boolean, caster: Unit, on: Unit | SideName): void {
    const [target, scope] = typeof on === "string" ? [null, on] : [on, null];
    const { name, effects } = caster.card.abilities[effect.abilityIndex] as Ability;
    const written = effects[effect.effectIndex] as Effect;
    const payloads = this.effectPayloads[caster.side];
    let payload = payloads.get(written);
    if (!payload) payloads.set(written, (payload = effectPayload("ability", written, scope, name)));
    this.add(caster, target, { event_type: starts ? "apply" : "expire", payload });
  }

  environmentChanged(opened: Environment["time_gates"]): void {
    const { nowS, config } = this.battle;
    const dot = config.environment.global_dot;
    this.cutBy("ability_window");
    for (const { apply } of opened) {
      for (const change of apply) {
        this.add(null, null, {
          event_type: "apply",
          payload: effectPayload("time_gate", change, scopeOf(change.target)),
        });
      }
    }
    const isOnAt = (atS: number): boolean => ["player", "enemy"].some((side) => dot && isDotOn(dot, side, atS));
    if (dot && isOnAt(nowS) !== isOnAt(this.environmentSeenS)) {
      const payload = effectPayload("global_dot", { op: dot.type, value: dot.dps }, scopeOf(dot.target));
      this.add(null, null, { event_type: isOnAt(nowS) ? "apply" : "expire", payload });
    }
    this.environmentSeenS = nowS;
  }

  emergencyTurned(unit: Unit, { active, rule: { name, action } }: Emergency): void {
    const kind = active ? "emergency_start" : "emergency_end";
    const moves = (["retreat", "enable_kite"] as const).filter((move) => active && action[move]);
    this.note(unit, null, { kind, name: name ?? null, action, note: [labelled(kind, name), ...moves].join(", ") });
  }

  switchedTarget(unit: Unit): void {
    this.note(unit, unit.target, switchPayload(unit));
  }

  swings(attacker: Unit): void {
    this.swingAreaDps = areaDpsOf(attacker);
  }

  struck(attacker: Unit, victim: Unit, row: LedgerRow): void {
    const payload = hitPayload(attacker, victim, this.swingAreaDps, 0);
    payload.damage = row.healthBefore - row.healthAfter;
    payload.ledger = { ...row, t_s: this.timeS };
    this.add(attacker, victim, { event_type: "hit", payload });
  }

  goesOn(): void {
    this.windowIdx = this.windows.length;
  }

  openWindow(): void {
    const { battle } = this;
    const limits = battle.swarms.map((state) => state.limit);
    if (limits.some((limit, index) => limit !== this.swarmLimits[index])) this.cutBy("swarm_change");
    this.swarmLimits = limits;
    this.startS = battle.nowS;
    this.tallies = [];
    for (const unit of battle.engaged) {
      const dot = dotOn(battle, unit);
      if (dot > 0 || unit.stats.regen_hps > 0) this.tallies.push({ unit, dot, healed: 0 });
    }
    this.windows.push({
      idx: this.windows.length,
      t_start_s: this.timeS,
      t_end_s: this.timeS,
      reason: "target_switch",
      constants_snapshot: snapshotOf(battle),
    });
  }

  /** Hears of time that is about to pass. */
  passing(seconds: number): void {
    for (const tally of this.tallies) {
      const { hp, hpMax, incoming, stats } = tally.unit;
      tally.healed += Math.min(stats.regen_hps * seconds, hpMax - hp + incoming * seconds);
    }
  }

  closeWindow(): void {
    const seconds = this.battle.nowS - this.startS;
    (this.windows.at(-1) as EventWindow).t_end_s = this.timeS;
    for (const attacker of this.method === "windows" ? this.battle.engaged : []) {
      const areaDps = areaDpsOf(attacker);
      for (const victim of victimsOf(attacker)) {
        this.add(attacker, victim, { event_type: "hit", payload: hitPayload(attacker, victim, areaDps, seconds) });
      }
    }
    for (const { unit, dot, healed } of this.tallies) {
      if (dot > 0) this.add(null, unit, { event_type: "hit", payload: dotPayload(unit, dot, seconds) });
      if (healed === 0) continue;
      const payload = { regen_hps: unit.stats.regen_hps, healed, hp_after: unit.hp };
      this.add(unit, unit, { event_type: "heal", payload });
    }
  }

  finish(result: Result): Run {
    const { state, objective, ending, notes } = result;
    const { windows, log, battle } = this;
    if (state === "win" || reached(battle.nowS, battle.config.time_limit_s)) this.cutBy("objective_hit");
    this.add(null, null, { event_type: "objective", payload: { state, objective, ending, note: notes } });
    // Hits at the very instant that a window was to open can end the battle before it does.
    const lastIdx = Math.max(0, windows.length - 1);
    for (const row of log) row.window_idx = Math.min(row.window_idx, lastIdx);
    return { result, windows, log };
  }
}
