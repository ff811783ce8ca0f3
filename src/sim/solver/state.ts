import type { Reserves } from "../../combat/abilities.ts";
import type { CastEffect, EffectWatcher } from "../../combat/effects.ts";
import type { Emergency } from "../../combat/emergency.ts";
import type { Defender } from "../../combat/hit.ts";
import type { Modifier, Stats } from "../../combat/stats.ts";
import type { Arrivals } from "../../combat/swarm.ts";
import type { Opponent, Taunt } from "../../combat/targeting.ts";
import type { Card, Swarm, TargetRule } from "../../data/schemas/card.ts";
import type { InlineConfig } from "../../data/schemas/config.ts";
import type { SideName } from "../output.ts";
import type { Entry } from "../scenario.ts";
import type { Recorder } from "./recorder.ts";

/** From `atS` on, a shooter's damage goes to `target`. */
export interface Shot {
  readonly atS: number;
  readonly target: Unit | null;
}

/** Hit by hit: hit number n of a unit is due at `fromS + n / HPS`. */
export interface HitClock {
  readonly fromS: number;
  count: number;
  nextS: number;
}

export interface Unit extends Opponent {
  readonly side: SideName;
  readonly own: Side;
  readonly foes: Side;
  readonly entry: Entry;
  readonly hpMax: number;
  readonly flightS: number;
  readonly reserves: Reserves;
  readonly emergencies: Emergency[];
  hp: number;
  deathS: number | null;
  engaged: boolean;
  /** It is in `Battle.fielded`. */
  fielded: boolean;

  /** What it has cast and is not over yet. */
  effects: CastEffect[];
  taunts: Taunt[];
  /** When one of those two next changes. */
  timerS: number;
  /** How many of its effects make its attack an area attack now. */
  areaEffects: number;
  /** What is fixed on it. */
  readonly modifiers: Modifier[];
  stats: Stats;
  statsStale: boolean;

  rule: TargetRule;
  target: Unit | null;
  /** Its target in the window before. */
  heldTarget: Unit | null;
  /** Changes of target that are still in the air, and whom its shots reach meanwhile. */
  readonly shots: Shot[];
  shotAt: Unit | null;

  /** Its last `DPS_final`, which stands while neither its own stats nor `dpsAgainst` change. */
  dps: number;
  dpsAgainst: Stats | null;
  /** The damage that it takes each second of this window. */
  incoming: number;
  hitClock: HitClock | null;
  defender: Defender | null;
}

export interface SwarmState {
  readonly swarm: Swarm;
  readonly card: Card;
  readonly entry: Entry;
  readonly side: Side;
  readonly arrivals: Arrivals;
  /** `M` after effects. */
  limit: number;
  engaged: Unit[];
  /** Those from `queueHead` on are waiting. Nothing walks through them, so a long queue costs no time. */
  readonly queue: Unit[];
  queueHead: number;
}

export interface Side {
  readonly name: SideName;
  /** In id order. */
  engaged: Unit[];
  living: number;
  livingBosses: number;
  hasMana: boolean;
  /** What covers whoever is engaged on it: the open time gates, and the `area` and `allies` effects. */
  gates: Modifier[];
  readonly effects: Modifier[];
  statsStale: boolean;
}

export interface Battle {
  readonly config: InlineConfig;
  /** `T_s` where the objective is to survive, else the time limit. */
  readonly deadlineS: number;
  readonly player: Side;
  readonly enemy: Side;
  /** Unit n is at index n − 1. */
  readonly units: Unit[];
  /** In entry order. */
  readonly swarms: SwarmState[];
  /** The living units that are engaged or have been, in id order: only these can have anything under way. */
  fielded: Unit[];
  engaged: Unit[];
  rosterStale: boolean;
  someoneDied: boolean;
  nowS: number;
  environmentS: number;
  windowCount: number;
  hitCount: number;
  readonly watcher: EffectWatcher;
  /** Null when only the result is wanted. */
  recorder: Recorder | null;
}
