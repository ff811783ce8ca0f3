import type { Card } from "../../../data/schemas/card.ts";
import { knobAt, turned } from "../../../sim/knob.ts";
import type { SideName } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { simulate } from "../../../sim/simulate.ts";
import type { JobProgress } from "../../jobs/job.ts";
import { breakEvenVerdictOf, type BreakEvenVerdict } from "./turn.ts";

/** What one point of each is. Of a share or a factor, it is a hundredth. */
const POINTS = {
  hp_max: 1,
  atk: 1,
  def: 1,
  regen_hps: 1,
  aim: 0.01,
  eva: 0.01,
  rate: 0.01,
  mitigation_passive: 0.01,
  "resist.physical": 0.01,
  "resist.magic": 0.01,
  "resist.fire": 0.01,
  "resist.cold": 0.01,
  "resist.poison": 0.01,
  "mana.mc": 1,
  "mana.mr": 1,
  "stamina.sc": 1,
  "stamina.sr": 1,
} as const;
export type Stat = keyof typeof POINTS;

/** Hit by hit, one point seldom saves a whole hit. A stride of this share of the stat shows what it does on average. */
const STRIDE_SHARE = 0.1;

export interface WorthQuestion {
  readonly scenario: Scenario;
  readonly card: string;
  readonly side: SideName;
}

export interface StatWorth {
  readonly stat: Stat;
  readonly value: number;
  readonly point: number;
  /** Null for a stat at its limit. */
  readonly gain: {
    /** The side's health at the end less the other side's. */
    readonly lead: number;
    readonly timeS: number;
    /** How the battle ends with one more point. */
    readonly state: BreakEvenVerdict["state"];
  } | null;
}

export interface Worth {
  readonly now: BreakEvenVerdict;
  /** The gains are averages over several points. */
  readonly averaged: boolean;
  /** The most valuable first. */
  readonly stats: readonly StatWorth[];
}

/** Without resistances to what no opponent deals, and reserves that the card never spends. */
export function statsThatCount({ entities, sides }: Scenario, { id, abilities }: Card): Stat[] {
  const isOn = (side: SideName, card: string): boolean => sides[side].some(({ entity_uid }) => entity_uid === card);
  const opponents = entities.filter(
    (other) => (isOn("player", id) && isOn("enemy", other.id)) || (isOn("enemy", id) && isOn("player", other.id)),
  );
  return (Object.keys(POINTS) as Stat[]).filter((stat) => {
    const [group, part] = stat.split(".");
    if (group === "resist") return opponents.some(({ stats }) => stats.damage_type === part);
    return group === "mana" || group === "stamina" ? abilities.some(({ cost }) => cost[group] > 0) : true;
  });
}

export function weighStats({ scenario, card, side }: WorthQuestion, progress: JobProgress): Worth {
  const leadOf = ({ hp }: BreakEvenVerdict): number => (hp.player - hp.enemy) * (side === "player" ? 1 : -1);
  const { result } = simulate(scenario, { log: false });
  const now = breakEvenVerdictOf(result);
  const averaged = result.method === "hits";
  const counted = scenario.entities.flatMap((each) => (each.id === card ? statsThatCount(scenario, each) : []));
  const stats = counted.map((stat, index): StatWorth => {
    progress(index / counted.length);
    const knob = knobAt(scenario, `entities.${card}.stats.${stat}`);
    const point = POINTS[stat];
    const raisedBy = (points: number): BreakEvenVerdict | undefined => {
      const raised = turned(scenario, [[knob, Number((knob.value + points * point).toPrecision(15))]]);
      return raised.ok ? breakEvenVerdictOf(simulate(raised.value, { log: false }).result) : undefined;
    };
    const one = raisedBy(1);
    if (!one) return { stat, value: knob.value, point, gain: null };
    const stride = Math.round((STRIDE_SHARE * knob.value) / point);
    const far = averaged && stride > 1 ? raisedBy(stride) : undefined;
    const [then, points] = far ? [far, stride] : [one, 1];
    const gain = { lead: (leadOf(then) - leadOf(now)) / points, timeS: (then.timeS - now.timeS) / points };
    return { stat, value: knob.value, point, gain: { ...gain, state: one.state } };
  });
  const rank = ({ gain }: StatWorth): number => gain?.lead ?? -Number.MAX_VALUE;
  return { now, averaged, stats: stats.sort((a, b) => rank(b) - rank(a)) };
}
