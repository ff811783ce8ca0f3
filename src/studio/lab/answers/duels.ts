import type { Card } from "../../../data/schemas/card.ts";
import type { InlineConfig } from "../../../data/schemas/config.ts";
import { LimitError } from "../../../sim/errors.ts";
import { FORMAT_VERSION } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { simulate } from "../../../sim/simulate.ts";
import type { JobProgress } from "../../jobs/job.ts";
import { breakEvenVerdictOf, type BreakEvenVerdict } from "./turn.ts";

export interface DuelsQuestion {
  readonly rows: readonly Card[];
  readonly columns: readonly Card[];
  readonly K: number;
}

export interface DuelRow {
  readonly id: string;
  readonly wins: number;
  /** In the order of the columns. Null against itself, and for a battle that grew past the simulator's limits. */
  readonly verdicts: readonly (BreakEvenVerdict | null)[];
}

/** The strongest rows and columns first. */
export interface Duels {
  readonly columns: readonly string[];
  readonly rows: readonly DuelRow[];
}

/** One against one to the death, with no environment, so that neither side is favoured. */
export function duelOf(player: Card, enemy: Card, K: number): Scenario {
  const config: InlineConfig = {
    K,
    objective: "clear_all",
    time_limit_s: 600,
    t0_s: 0,
    environment: { time_gates: [] },
  };
  const one = ({ id }: Card): Scenario["sides"]["player"] => [{ entity_uid: id, count: 1, distance_m: 0 }];
  const sides = { player: one(player), enemy: one(enemy) };
  return { format_version: FORMAT_VERSION, config, entities: [player, enemy], sides };
}

function fought(player: Card, enemy: Card, K: number): BreakEvenVerdict | null {
  try {
    return player.id === enemy.id
      ? null
      : breakEvenVerdictOf(simulate(duelOf(player, enemy, K), { log: false }).result);
  } catch (error) {
    if (error instanceof LimitError) return null;
    throw error;
  }
}

export function fightDuels({ rows, columns, K }: DuelsQuestion, progress: JobProgress): Duels {
  const table = rows.map((player, row) =>
    columns.map((enemy, column) => {
      progress((row + column / columns.length) / rows.length);
      return fought(player, enemy, K);
    }),
  );
  const count = (
    verdicts: readonly (BreakEvenVerdict | null | undefined)[],
    state: BreakEvenVerdict["state"],
  ): number => verdicts.filter((verdict) => verdict?.state === state).length;
  const order = columns
    .map(({ id }, place) => ({
      id,
      place,
      wins: count(
        table.map((row) => row[place]),
        "lose",
      ),
    }))
    .sort((a, b) => b.wins - a.wins);
  return {
    columns: order.map(({ id }) => id),
    rows: rows
      .map(({ id }, row) => {
        const verdicts = order.map(({ place }) => table[row]?.[place] ?? null);
        return { id, wins: count(verdicts, "win"), verdicts };
      })
      .sort((a, b) => b.wins - a.wins),
  };
}
