import { victoryOf } from "../../combat/objective.ts";
import { reached } from "../../combat/tolerance.ts";
import type { Text } from "../../data/schemas/fields.ts";
import { FORMAT_VERSION, type Ending, type Method, type Result } from "../output.ts";
import { isWipedOut, retire } from "./roster.ts";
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

export function resultOf(battle: Battle, ending: Ending, method: Method): Result {
  for (const unit of battle.fielded) retire(battle, unit);
  const units = battle.records;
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
