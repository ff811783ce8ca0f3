import type { Reserves } from "../../combat/abilities.ts";
import type { CastEffect, Combatant } from "../../combat/effects.ts";
import type { Emergency } from "../../combat/emergency.ts";
import type { HitTally } from "../../combat/figures.ts";
import type { Modifier, Stats } from "../../combat/stats.ts";
import type { Arrivals } from "../../combat/swarm.ts";
import type { Opponent, Taunt, Traits } from "../../combat/targeting.ts";
import type { Card, Swarm, TargetRule } from "../../data/schemas/card.ts";
import type { Environment, InlineConfig } from "../../data/schemas/config.ts";
import type { SideName } from "../output.ts";
import type { ScenarioEntry } from "../scenario.ts";
import type { AbilityTree } from "./ability-tree.ts";
import type { ModifierList } from "./modifier-list.ts";
import type { Arithmetic } from "./payloads.ts";
import type { Recorder } from "./recorder.ts";
import type { Timer, TimerHeap } from "./timers.ts";

/** From `atS` on, a shooter's damage goes to `target`. */
export interface Shot {
  readonly atS: number;
  readonly target: Unit | null;
}

/** Hit by hit: hit number n of a unit is due at `fromS + n / HPS`. */
export interface HitClock extends Timer {
  readonly unit: Unit;
  readonly fromS: number;
  count: number;
}

/** An effect that is due when it starts, and then when it ends. */
export interface TimedEffect extends CastEffect, Timer {
  /** Rises in the order in which effects are cast. */
  readonly serial: number;
  /** Once it has started, its index among the modifiers of the unit or the side that it is on. */
  modifierIndex: number;
}

/** A time gate, with its index in the file. */
export interface NumberedGate {
  readonly gate: Environment["time_gates"][number];
  readonly index: number;
}

/** All who follow one rule pick the same target, so a side picks once for each rule. */
export interface Aim {
  readonly rule: TargetRule;
  target: Unit | null;
  /** The round of picking that `target` is from. */
  round: number;
}

/** What the units of one entry have in common. */
export interface Troop {
  readonly side: SimSide;
  readonly entry: ScenarioEntry;
  readonly card: Card;
  readonly traits: Traits;
  readonly zone: Modifier | undefined;
  /** Before any effect but the zone. */
  readonly stats: Stats;
  readonly emergencies: readonly Emergency[];
}

/** A living unit that is engaged or has been. */
export interface Unit extends Combatant, Opponent {
  readonly side: SideName;
  readonly own: SimSide;
  readonly foes: SimSide;
  readonly entry: ScenarioEntry;
  readonly hpMax: number;
  readonly flightS: number;
  /** As they were at `refilledS`. They are brought up to date only when they are read. */
  readonly reserves: Reserves;
  refilledS: number;
  readonly emergencies: Emergency[];
  hp: number;
  engaged: boolean;

  /** When it can next cast, and how much sooner another event may find that it can. */
  castS: number;
  readonly castSlackS: number;
  readonly abilityTree: AbilityTree;
  /** What it has cast and is not over yet. */
  readonly effects: TimerHeap<TimedEffect>;
  /** The copy of each effect that has started, by the index of its ability and its own. */
  readonly running: ((TimedEffect | null)[] | undefined)[];
  /** Those in force that no later one outlasts. */
  readonly taunts: Taunt[];
  readonly tauntEnds: TimerHeap<Timer>;
  /** When one of its effects or taunts next changes. */
  timerS: number;
  /** How many of its effects make its attack an area attack now. */
  areaEffects: number;
  /** What is fixed on it. */
  readonly modifiers: ModifierList;
  stats: Stats;
  /** `armourOf` its defence. */
  armour: number;
  statsStale: boolean;

  aim: Aim;
  target: Unit | null;
  /** Its target in the window before. */
  heldTarget: Unit | null;
  /** Changes of target that are still in the air, and whom its shots reach meanwhile. */
  readonly shots: Shot[];
  shotAt: Unit | null;

  /** The damage that it takes each second of this window. */
  incoming: number;
  hitClock: HitClock | null;
  /** Of the hits that it has taken, if it has a cap. */
  readonly tally: HitTally | null;
  /** Of the last rows in the log in which it attacked and was attacked. */
  arithmeticDealt: Arithmetic | null;
  arithmeticTaken: Arithmetic | null;
}

export interface SimSwarm {
  readonly swarm: Swarm;
  readonly troop: Troop;
  readonly arrivals: Arrivals;
  /** `M` after effects. */
  limit: number;
  engaged: Unit[];
  /** The ids from `queueHead` on are waiting. Nothing walks through them, so a long queue costs no time. */
  readonly queue: number[];
  queueHead: number;
}

export interface SimSide {
  readonly name: SideName;
  /** In id order. */
  engaged: Unit[];
  living: number;
  livingBosses: number;
  hasMana: boolean;
  readonly aims: Aim[];
  /** Whom an `ally` effect is fixed on at this instant; null until one is cast. */
  weakestId: number | null;
  /** Whether the global damage over time is on it now. */
  burning: boolean;
  /** What covers whoever is engaged on it: the open time gates, and the `area` and `allies` effects. */
  gates: ModifierList;
  readonly effects: ModifierList;
  statsStale: boolean;
}

export interface Battle {
  readonly config: InlineConfig;
  /** `T_s` where the objective is to survive, else the time limit. */
  readonly deadlineS: number;
  readonly player: SimSide;
  readonly enemy: SimSide;
  /** By id − 1; a death that has not come is at Infinity. One who waits or is dead is only a troop and a time, so that a vast swarm stays cheap. */
  readonly troops: Troop[];
  readonly deathsS: number[];
  readonly units: (Unit | null)[];
  /** The dead who had a cap, for their figures. */
  readonly fallen: Unit[];
  /** In entry order. */
  readonly swarms: SimSwarm[];
  /** Every `Unit`, in id order: only these can have anything under way. */
  fielded: Unit[];
  engaged: Unit[];
  rosterStale: boolean;
  someoneDied: boolean;
  nowS: number;
  environmentS: number;
  /** The time gates that are still to open, the next one last, and the highest index of an open one. */
  readonly shutGates: NumberedGate[];
  lastOpenGate: number;
  /** When the first of the shots in the air arrives. */
  shotS: number;
  aimRound: number;
  windowCount: number;
  hitCount: number;
  effectCount: number;
  /** What counts towards the limit `parts`: the fielded units' abilities and emergency rules, and the effects under way. */
  partCount: number;
  readonly hitClocks: TimerHeap<HitClock>;
  /** Null when only the result is wanted. */
  recorder: Recorder | null;
}
