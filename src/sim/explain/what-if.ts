import type { Card } from "../../data/schemas/card.ts";
import type { Environment } from "../../data/schemas/config.ts";
import type { Text } from "../../data/schemas/fields.ts";
import { LimitError } from "../errors.ts";
import { SIDES, type Result } from "../output.ts";
import type { Scenario } from "../scenario.ts";
import { simulate } from "../simulate.ts";

const MOST_FACTORS = 40;

/** One thing that could be taken out of a battle. */
export interface Factor {
  readonly kind: "ability" | "emergency" | "cap" | "regen" | "global_dot" | "time_gate" | "zone";
  /** Null for the environment. */
  readonly entity_uid: string | null;
  readonly name: Text | null;
}

export type Fallout = Pick<Result, "state" | "t_decide_s" | "hp_final_by_side">;

export interface WhatIf extends Factor {
  readonly without: Fallout;
}

export interface WhatIfs {
  readonly whole: Fallout;
  /** Those that turn the outcome first, then by how much they move the health that is left. */
  readonly tried: WhatIf[];
  /** How many were past the limit, or made the run too large. */
  readonly untried: number;
}

function* factorsOfCard(card: Card): Generator<[Factor["kind"], Text | null, Card]> {
  const { abilities, behavior, stats } = card;
  if (card.cap) yield ["cap", null, { ...card, cap: undefined }];
  for (const [index, { name }] of abilities.entries()) {
    yield ["ability", name, { ...card, abilities: abilities.toSpliced(index, 1) }];
  }
  for (const [index, { name }] of behavior.emergency_rules.entries()) {
    const emergency_rules = behavior.emergency_rules.toSpliced(index, 1);
    yield ["emergency", name ?? null, { ...card, behavior: { ...behavior, emergency_rules } }];
  }
  if (stats.regen_hps > 0) yield ["regen", null, { ...card, stats: { ...stats, regen_hps: 0 } }];
}

function* factorsOf(scenario: Scenario): Generator<[Factor, Scenario]> {
  const { config, entities, sides } = scenario;
  const { environment } = config;
  const lacking = (kind: Factor["kind"], change: Partial<Environment>): [Factor, Scenario] => [
    { kind, entity_uid: null, name: null },
    { ...scenario, config: { ...config, environment: { ...environment, ...change } } },
  ];
  if (environment.global_dot) yield lacking("global_dot", { global_dot: undefined });
  if (environment.time_gates.length > 0) yield lacking("time_gate", { time_gates: [] });
  if (environment.zone) yield lacking("zone", { zone: undefined });
  const used = new Set(SIDES.flatMap((side) => sides[side].map(({ entity_uid }) => entity_uid)));
  for (const [index, card] of entities.entries()) {
    for (const [kind, name, changed] of used.has(card.id) ? factorsOfCard(card) : []) {
      yield [
        { kind, entity_uid: card.id, name },
        { ...scenario, entities: entities.with(index, changed) },
      ];
    }
  }
}

function falloutOf({ state, t_decide_s, hp_final_by_side }: Result): Fallout {
  return { state, t_decide_s, hp_final_by_side };
}

/** The player's health left less the enemy's. */
export function leadOf({ hp_final_by_side: hp }: Fallout): number {
  return hp.player - hp.enemy;
}

/** Fights the battle again without each ability, rule and part of the environment in turn. */
export function whatIfs(scenario: Scenario, onProgress?: (share: number) => void): WhatIfs {
  const { result } = simulate(scenario, { log: false });
  const factors = [...factorsOf(scenario)];
  const tried: WhatIf[] = [];
  for (const [index, [factor, changed]] of factors.slice(0, MOST_FACTORS).entries()) {
    onProgress?.(index / Math.min(factors.length, MOST_FACTORS));
    try {
      // Without its cap a battle would be solved by windows, which is a second change.
      tried.push({ ...factor, without: falloutOf(simulate(changed, { log: false, method: result.method }).result) });
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
    }
  }
  const turns = ({ without }: WhatIf): number => Number(without.state !== result.state);
  const moves = ({ without }: WhatIf): number => Math.abs(leadOf(without) - leadOf(result));
  tried.sort((a, b) => turns(b) - turns(a) || moves(b) - moves(a));
  return { whole: falloutOf(result), tried, untried: factors.length - tried.length };
}
