import { refill } from "../../combat/abilities.ts";
import type { Method, Result, Run } from "../output.ts";
import { Recorder } from "../solver/recorder.ts";
import type { Battle, Troop, Unit } from "../solver/state.ts";
import { healthAfter } from "../solver/window.ts";
import type { Lanes } from "./lanes.ts";

/** Beyond this many readings every second one is dropped. Up to it, straight lines between them are exact. */
const MOST_READINGS = 4000;
const MOST_BENDS = 12;

/** Sums over each lane's living units, waiting ones too, at one moment. */
export interface GaugeReading {
  readonly t_s: number;
  readonly hp: number[];
  readonly mana: number[];
}

function add(sums: number[], lane: number, amount: number): void {
  sums[lane] = (sums[lane] as number) + amount;
}

/** A recorder that also reads health and mana over time, which a log does not hold. */
export class GaugeSeries extends Recorder {
  readings: GaugeReading[] = [];
  private readonly lanes: Lanes;
  /** What each lane's living units would have at their fullest. */
  private readonly full: Pick<GaugeReading, "hp" | "mana">;
  private readonly living: number[];
  private gapS = 0;

  constructor(battle: Battle, method: Method, lanes: Lanes) {
    super(battle, method);
    this.lanes = lanes;
    this.living = lanes.all.map(() => 0);
    this.full = { hp: [...this.living], mana: [...this.living] };
  }

  private count(lane: number, { card: { stats } }: Troop | Unit, sign: 1 | -1): void {
    add(this.living, lane, sign);
    add(this.full.hp, lane, sign * stats.hp_max);
    add(this.full.mana, lane, sign * stats.mana.mc);
    if (this.living[lane] === 0) this.full.hp[lane] = this.full.mana[lane] = 0;
  }

  private admitNewcomers(): void {
    for (const troop of this.battle.troops.slice(this.lanes.ofUnit.length)) {
      this.count(this.lanes.admit(troop.entry), troop, 1);
    }
  }

  private manaAfter(unit: Unit, elapsedS: number): number {
    if (!unit.engaged || unit.card.stats.mana.mc === 0) return unit.reserves.mana;
    const reserves = { ...unit.reserves };
    refill(reserves, unit.card, this.battle.nowS + elapsedS - unit.refilledS);
    return reserves.mana;
  }

  private read(elapsedS: number): void {
    this.admitNewcomers();
    const reading = { t_s: this.timeS + elapsedS, hp: [...this.full.hp], mana: [...this.full.mana] };
    for (const unit of this.battle.fielded) {
      const lane = this.lanes.ofUnit[unit.id - 1] as number;
      add(reading.hp, lane, (unit.engaged ? Math.max(0, healthAfter(unit, elapsedS)) : unit.hp) - unit.hpMax);
      add(reading.mana, lane, this.manaAfter(unit, elapsedS) - unit.card.stats.mana.mc);
    }
    if (this.readings.push(reading) <= MOST_READINGS) return;
    this.readings = this.readings.filter((_, index) => index % 2 === 0);
    this.gapS = (2 * this.battle.nowS) / MOST_READINGS;
  }

  /** When, within these seconds, someone's health or mana becomes full and its line bends. */
  private bendsWithin(seconds: number): number[] {
    const bends = new Set<number>();
    for (const unit of this.battle.engaged) {
      const { mc, mr } = unit.card.stats.mana;
      const healthS = (unit.hpMax - unit.hp) / (unit.stats.regen_hps - unit.incoming);
      for (const bendS of [healthS, (mc - this.manaAfter(unit, 0)) / mr]) {
        if (bendS > 0 && bendS < seconds) bends.add(bendS);
      }
      if (bends.size >= MOST_BENDS) break;
    }
    return [...bends].sort((a, b) => a - b);
  }

  override died(unit: Unit): void {
    super.died(unit);
    this.admitNewcomers();
    this.count(this.lanes.ofUnit[unit.id - 1] as number, unit, -1);
  }

  override passing(seconds: number): void {
    super.passing(seconds);
    if (this.timeS + seconds - (this.readings.at(-1)?.t_s ?? -Infinity) < this.gapS) return;
    for (const elapsedS of [0, ...this.bendsWithin(seconds), seconds]) this.read(elapsedS);
  }

  override finish(result: Result): Run {
    this.read(0);
    return super.finish(result);
  }
}
