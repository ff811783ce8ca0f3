import { coversSide, makesAreaAttack } from "../../combat/effects.ts";
import type { Taunt } from "../../combat/targeting.ts";
import { reached } from "../../combat/tolerance.ts";
import type { ModifierList } from "./modifier-list.ts";
import type { Battle, TimedEffect, Unit } from "./state.ts";
import { addTimer, dueTimers, firstDueS, moveTimer, removeTimer } from "./timers.ts";

function addOrRemove(modifiers: ModifierList, effect: TimedEffect, starts: boolean): void {
  if (starts) {
    effect.modifierIndex = modifiers.add(effect);
    return;
  }
  // The zone, the one modifier that is no effect, comes first, so it never moves.
  const moved = modifiers.removeAt(effect.modifierIndex) as TimedEffect | null;
  if (moved) moved.modifierIndex = effect.modifierIndex;
}

/** Puts an effect that starts on whom it changes, or takes off one that ends. */
function placeEffect(battle: Battle, caster: Unit, effect: TimedEffect, starts: boolean): void {
  (caster.running[effect.abilityIndex] ??= [])[effect.effectIndex] = starts ? effect : null;
  if (makesAreaAttack(effect)) caster.areaEffects += starts ? 1 : -1;
  if (effect.recipientId === null) {
    const side = coversSide(effect, caster.side) ? caster.own : caster.foes;
    addOrRemove(side.effects, effect, starts);
    side.statsStale = true;
    battle.recorder?.effectChanged(effect, starts, caster, side.name);
  } else {
    const recipient = battle.units[effect.recipientId - 1] as Unit;
    addOrRemove(recipient.modifiers, effect, starts);
    recipient.statsStale = true;
    battle.recorder?.effectChanged(effect, starts, caster, recipient);
  }
}

function endEffect(battle: Battle, caster: Unit, effect: TimedEffect): void {
  removeTimer(caster.effects, effect);
  battle.partCount--;
  if (effect.started) placeEffect(battle, caster, effect, false);
}

function setTimer(unit: Unit): void {
  unit.timerS = Math.min(firstDueS(unit.effects), firstDueS(unit.tauntEnds));
}

export function addTaunt({ taunts, tauntEnds }: Unit, taunt: Taunt): void {
  // An earlier taunt that ends no later can never again be the latest in force. Its end still cuts a window.
  while (taunts.length > 0 && (taunts.at(-1) as Taunt).endS <= taunt.endS) taunts.pop();
  taunts.push(taunt);
  addTimer(tauntEnds, { dueS: taunt.endS, heapIndex: 0 });
}

function endTaunts({ taunts, tauntEnds }: Unit, nowS: number): void {
  while (taunts.length > 0 && reached(nowS, (taunts.at(-1) as Taunt).endS)) taunts.pop();
  for (const end of dueTimers(tauntEnds, nowS)) removeTimer(tauntEnds, end);
}

/** Most lists are short and in order already, and a call of `sort` would cost more than all else that is done to them. */
function putInCastOrder(effects: TimedEffect[]): void {
  for (let index = 1; index < effects.length; index++) {
    if ((effects[index - 1] as TimedEffect).serial < (effects[index] as TimedEffect).serial) continue;
    effects.sort((a, b) => a.serial - b.serial);
    return;
  }
}

/** Does to a unit's effects what `advanceEffects` does to a list, but looks only at those that change. Ends its taunts. */
export function advanceTimers(battle: Battle, unit: Unit): void {
  const { nowS } = battle;
  const changing = dueTimers(unit.effects, nowS);
  for (let index = changing.length - 1; index >= 0; index--) {
    const { started, abilityIndex, effectIndex } = changing[index] as TimedEffect;
    const copy = started ? null : unit.running[abilityIndex]?.[effectIndex];
    if (copy && !reached(nowS, copy.endS)) changing.push(copy);
  }
  putInCastOrder(changing);
  for (const effect of changing) if (effect.started) endEffect(battle, unit, effect);
  for (const effect of changing) {
    if (effect.started) continue;
    effect.started = true;
    effect.dueS = effect.endS;
    moveTimer(unit.effects, effect);
    placeEffect(battle, unit, effect, true);
  }
  if (unit.tauntEnds.length > 0) endTaunts(unit, nowS);
  setTimer(unit);
  battle.recorder?.cutBy("ability_window");
}

export function advanceAllTimers(battle: Battle): void {
  const { nowS } = battle;
  for (const unit of battle.fielded) if (reached(nowS, unit.timerS)) advanceTimers(battle, unit);
}

/** Drops all that those who have just died cast or that is fixed on them: in the order of the dead, then of the casters. */
export function dropEffectsOfDead(battle: Battle): void {
  const idIfDead = (id: number | null): number => (id !== null && battle.deathsS[id - 1] !== Infinity ? id : Infinity);
  const dropped: { deadId: number; caster: Unit; effect: TimedEffect }[] = [];
  for (const caster of battle.fielded) {
    if (caster.effects.length === 0) continue;
    for (const effect of caster.effects) {
      const deadId = Math.min(idIfDead(caster.id), idIfDead(effect.recipientId));
      if (deadId !== Infinity) dropped.push({ deadId, caster, effect });
    }
  }
  if (dropped.length > 1)
    dropped.sort((a, b) => a.deadId - b.deadId || a.caster.id - b.caster.id || a.effect.serial - b.effect.serial);
  for (const { caster, effect } of dropped) {
    endEffect(battle, caster, effect);
    setTimer(caster);
  }
}
