import { FATES } from "../../../sim/explain/accounts.ts";
import type { Factor, WhatIfs } from "../../../sim/explain/what-if.ts";
import type { Result, SideName, UnitResult } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { formatNumber } from "../../charts/numbers.ts";
import { cardName, headline, laneName, percent, seconds, unitName, type SolvedBattle } from "../names.ts";

/** A cause smaller than this share is not worth a line. */
const NOTABLE = 0.05;

/** The health or mana that these units would have at their fullest. */
export function fullOf({ entities }: Scenario, units: readonly UnitResult[], gauge: "hp" | "mana"): number {
  const full = new Map(entities.map(({ id, stats }) => [id, gauge === "hp" ? stats.hp_max : stats.mana.mc]));
  return units.reduce((sum, unit) => sum + (full.get(unit.entity_uid) ?? 0), 0);
}

export function unitsOf({ units }: Result, side: SideName): UnitResult[] {
  return units.filter((unit) => unit.side === side);
}

function shareLeft(scenario: Scenario, units: readonly UnitResult[]): number {
  return units.reduce((sum, unit) => sum + unit.hp, 0) / fullOf(scenario, units, "hp") || 0;
}

/** What a side's attacks took from the other each second, over the whole battle. */
export function paceOf({ scenario, story }: SolvedBattle, side: SideName): number {
  const lengthS = story.result.t_decide_s - scenario.config.t0_s;
  return lengthS > 0 ? story.accounts.sides[side].fates.landed / lengthS : 0;
}

/** The race that decided it: each side's pace, and by what margin it ended. */
export function verdictOf(battle: SolvedBattle): string {
  const { scenario, story } = battle;
  const { result, lanes } = story;
  const bosses = lanes.flatMap((lane) => (lane.side === "enemy" && lane.boss ? lane.ids : []));
  const marksBosses = result.objective === "kill_boss" && lanes.every((lane) => lane.entity_uid !== null);
  const quarry = marksBosses ? bosses.map((id) => result.units[id - 1] as UnitResult) : unitsOf(result, "enemy");
  const { T_s = 0, t0_s } = scenario.config;
  const values = {
    ours: formatNumber(paceOf(battle, "player"), 1),
    theirs: formatNumber(paceOf(battle, "enemy"), 1),
    left: percent(shareLeft(scenario, unitsOf(result, "player"))),
    foeLeft: percent(shareLeft(scenario, quarry)),
    foeHp: formatNumber(Math.ceil(quarry.reduce((sum, unit) => sum + unit.hp, 0))),
    foe: t(marksBosses ? "run.why.boss" : "run.why.enemy"),
    short: seconds(t0_s + T_s - result.t_decide_s),
  };
  const lost = result.ending === "player_wiped_out";
  // With nobody left to fight, a swarm that has yet to arrive is what kept the battle from being won.
  const awaited = (lost || result.ending === "time_limit") && quarry.every((unit) => unit.hp === 0);
  const ending = lost && result.objective === "survive_T" ? "fell_short" : awaited ? "awaited" : result.ending;
  return `${t("run.why.pace", values)} ${t(`run.why.${ending}`, values)}`;
}

export function factorName(scenario: Scenario, { kind, entity_uid, name }: Factor): string {
  const what = name ? inLanguage(name) : t(`run.source.${kind}`);
  return entity_uid === null ? what : t("run.owned", { what, owner: cardName(scenario, entity_uid) });
}

/** What the outcome hangs on, as the battles without each part have shown. Null when there was nothing to take out. */
export function hingeOf(scenario: Scenario, { whole, tried, untried }: WhatIfs): string | null {
  const [first] = tried;
  if (first && first.without.state !== whole.state) {
    return t("run.why.hinge", { name: factorName(scenario, first), outcome: headline(first.without) });
  }
  return first && untried === 0 ? t("run.why.noHinge") : null;
}

/** The largest forces in the battle, a line each. */
export function causesOf(battle: SolvedBattle): string[] {
  const { result, lanes, accounts } = battle.story;
  const [winner, loser] = result.state === "lose" ? (["enemy", "player"] as const) : (["player", "enemy"] as const);
  const lines: string[] = [];
  const dealers = accounts.lanes
    .map(({ dealt }, lane) => ({ dealt, lane }))
    .filter(({ lane }) => lanes[lane]?.side === winner);
  const [top] = dealers.sort((a, b) => b.dealt - a.dealt);
  if (top && top.dealt > 0 && dealers.length > 1) {
    const share = percent(top.dealt / accounts.sides[winner].fates.landed);
    lines.push(t("run.why.top", { name: laneName(battle, top.lane), share, side: t(`run.of.${winner}`) }));
  }
  const fallen = result.units.filter((unit) => unit.t_death_s !== null);
  const [first] = fallen.sort((a, b) => (a.t_death_s ?? 0) - (b.t_death_s ?? 0));
  if (first && (first.t_death_s ?? 0) < result.t_decide_s) {
    lines.push(
      t("run.why.first", { name: unitName(battle, first.run_entity_id), time: seconds(first.t_death_s ?? 0) }),
    );
  }
  const { fates } = accounts.sides.player;
  const [leak = "armour"] = FATES.filter((fate) => fate !== "landed").sort((a, b) => fates[b] - fates[a]);
  const leaked = fates[leak] / FATES.reduce((sum, fate) => sum + fates[fate], 0);
  if (leaked >= NOTABLE) lines.push(t("run.why.leak", { fate: t(`run.fate.${leak}`), share: percent(leaked) }));
  for (const [side, foe] of [
    [loser, winner],
    [winner, loser],
  ] as const) {
    const { healed, burnt } = accounts.sides[side];
    const taken = accounts.sides[foe].fates.landed + burnt;
    for (const [cause, amount] of [
      ["healed", healed],
      ["burnt", burnt],
    ] as const) {
      if (amount / taken >= NOTABLE) {
        lines.push(t(`run.why.${cause}`, { share: percent(amount / taken), side: t(`run.of.${side}`) }));
      }
    }
  }
  return lines;
}
