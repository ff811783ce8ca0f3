import { victoryOf } from "../../combat/objective.ts";
import { reached } from "../../combat/tolerance.ts";
import type { Text } from "../../data/schemas/fields.ts";
import { FORMAT_VERSION, type Ending, type Method, type Result, type UnitResult } from "../output.ts";
import { refillTo } from "./casting.ts";
import { isWipedOut } from "./roster.ts";
import type { Battle } from "./state.ts";

export const ENDINGS: Record<Ending, Text & Pick<Result, "state">> = {
  enemy_wiped_out: { state: "win", ar: "أُبيد طرف العدو", en: "The enemy side was wiped out" },
  bosses_dead: { state: "win", ar: "سقط كل زعماء العدو", en: "Every enemy boss fell" },
  survived: { state: "win", ar: "صمد طرف اللاعب حتى النهاية", en: "The player's side survived" },
  player_wiped_out: { state: "lose", ar: "أُبيد طرف اللاعب", en: "The player's side was wiped out" },
  both: {
    state: "draw",
    ar: "أُبيد طرف اللاعب في لحظة تحقيق هدفه",
    en: "The player's side was wiped out just as it met its objective",
  },
  time_limit: { state: "draw", ar: "انتهى الوقت بلا حسم", en: "The time limit came with no decision" },
};

/** How the battle ends at this instant; null while it goes on. */
export function endingOf(battle: Battle): Ending | null {
  const victory = victoryOf(
    battle.config.objective,
    battle.enemy.livingBosses,
    isWipedOut(battle, battle.enemy),
    reached(battle.nowS, battle.deadlineS),
  );
  if (isWipedOut(battle, battle.player)) return victory ? "both" : "player_wiped_out";
  return victory ?? (reached(battle.nowS, battle.deadlineS) ? "time_limit" : null);
}

function unitsOf({ troops, deathsS, fielded, fallen, config, nowS }: Battle): UnitResult[] {
  const results = troops.map(({ side, card, traits }, index): UnitResult => {
    const deathS = deathsS[index] as number;
    const alive = deathS === Infinity;
    return {
      run_entity_id: index + 1,
      side: side.name,
      entity_uid: card.id,
      hp: alive ? traits.hpMax : 0,
      mana: alive ? card.stats.mana.mc : 0,
      t_death_s: alive ? null : config.t0_s + deathS,
    };
  });
  for (const unit of fielded) {
    if (unit.engaged) refillTo(unit, nowS);
    const result = results[unit.id - 1] as UnitResult;
    result.hp = unit.hp;
    result.mana = unit.reserves.mana;
  }
  for (const { id, tally } of [...fielded, ...fallen]) {
    if (!tally) continue;
    const result = results[id - 1] as UnitResult;
    const figures = tally.finish(Math.min(nowS, deathsS[id - 1] as number));
    result.cap_figures = { ...figures, timeToKillS: result.t_death_s };
  }
  return results;
}

export function resultOf(battle: Battle, ending: Ending, method: Method): Result {
  const units = unitsOf(battle);
  const player = { hp: 0, mana: 0 };
  const enemy = { hp: 0, mana: 0 };
  for (const unit of units) {
    const sum = unit.side === "player" ? player : enemy;
    sum.hp += unit.hp;
    sum.mana += unit.mana;
  }
  const t_decide_s = battle.config.t0_s + battle.nowS;
  return {
    state: ENDINGS[ending].state,
    t_decide_s,
    objective: battle.config.objective,
    hp_final_by_side: { player: player.hp, enemy: enemy.hp },
    mc_final_by_side: {
      player: battle.player.hasMana ? player.mana : null,
      enemy: battle.enemy.hasMana ? enemy.mana : null,
    },
    notes: `${ENDINGS[ending].en} at t=${t_decide_s.toFixed(3)}s`,
    ending,
    method,
    window_count: battle.windowCount,
    units,
    format_version: FORMAT_VERSION,
  };
}
