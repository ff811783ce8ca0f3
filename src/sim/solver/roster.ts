import { castSlackS, fullReserves } from "../../combat/abilities.ts";
import { armourOf, flightTimeS } from "../../combat/damage.ts";
import { emergenciesOf } from "../../combat/emergency.ts";
import { zoneModifier } from "../../combat/environment.ts";
import { HitTally } from "../../combat/figures.ts";
import { effectiveStats } from "../../combat/stats.ts";
import { engagedLimit, startArrivals, takeArrival } from "../../combat/swarm.ts";
import { ruleInForce, traitsOf } from "../../combat/targeting.ts";
import type { Card } from "../../data/schemas/card.ts";
import { LimitError, RUN_LIMITS } from "../errors.ts";
import { isBoss, type ScenarioEntry } from "../scenario.ts";
import { abilityTreeOf } from "./ability-tree.ts";
import { targetFor, nextShotS } from "./aiming.ts";
import { countParts, refillTo } from "./casting.ts";
import { dropEffectsOfDead } from "./effects.ts";
import { ModifierList } from "./modifier-list.ts";
import type { Battle, SimSide, SimSwarm, Troop, Unit } from "./state.ts";
import { removeTimer } from "./timers.ts";
import { modifiersOnSide } from "./window.ts";

/** Counts a new unit in, and gives its id. */
function enrol(battle: Battle, troop: Troop): number {
  const { side, traits } = troop;
  const id = battle.troops.push(troop);
  if (id > RUN_LIMITS.units) throw new LimitError("units");
  battle.deathsS.push(Infinity);
  battle.units.push(null);
  side.living++;
  if (traits.boss) side.livingBosses++;
  return id;
}

function field(battle: Battle, troop: Troop, id: number): Unit {
  const { side, entry, card, traits, zone, stats } = troop;
  countParts(battle, card.abilities.length + troop.emergencies.length);
  const emergencies = troop.emergencies.map(({ rule, condition, until }) => ({
    rule,
    condition,
    until,
    active: false,
  }));
  const unit: Unit = {
    id,
    side: side.name,
    card,
    traits,
    own: side,
    foes: side === battle.player ? battle.enemy : battle.player,
    entry,
    hpMax: traits.hpMax,
    flightS: flightTimeS(card.stats),
    reserves: fullReserves(card),
    refilledS: 0,
    emergencies,
    hp: traits.hpMax,
    engaged: false,
    castS: 0,
    castSlackS: castSlackS(card),
    abilityTree: abilityTreeOf(card.abilities),
    effects: [],
    running: [],
    taunts: [],
    tauntEnds: [],
    timerS: Infinity,
    areaEffects: 0,
    modifiers: new ModifierList(zone ? [zone] : []),
    stats,
    armour: armourOf(stats.def, battle.config.K),
    statsStale: false,
    aim: targetFor(side, ruleInForce(card, emergencies, entry.strategy)),
    target: null,
    heldTarget: null,
    shots: [],
    shotAt: null,
    incoming: 0,
    hitClock: null,
    tally: card.cap ? new HitTally(card.cap, traits.hpMax, card.phases) : null,
    arithmeticDealt: null,
    arithmeticTaken: null,
  };
  battle.units[id - 1] = unit;
  const { fielded } = battle;
  let place = fielded.length;
  for (; place > 0 && (fielded[place - 1] as Unit).id > id; place--) fielded[place] = fielded[place - 1] as Unit;
  fielded[place] = unit;
  if (zone) battle.recorder?.inZone(unit, zone);
  return unit;
}

function engage(battle: Battle, troop: Troop, id: number): Unit {
  const unit = battle.units[id - 1] ?? field(battle, troop, id);
  unit.engaged = true;
  // While it waited, its reserves stood still and what covers its side may have changed.
  unit.refilledS = battle.nowS;
  unit.castS = 0;
  unit.statsStale ||= unit.stats !== troop.stats || unit.own.gates.items.length + unit.own.effects.items.length > 0;
  battle.rosterStale = true;
  return unit;
}

/** Adds the units, or the swarms, of one entry of a side. */
export function enlist(battle: Battle, side: SimSide, entry: ScenarioEntry, card: Card): void {
  const { swarm } = card;
  const zone = zoneModifier(battle.config.environment, side.name, entry.distance_m);
  const stats = effectiveStats(card.stats, zone ? [zone] : []);
  const troop = {
    side,
    entry,
    card,
    traits: traitsOf(card, isBoss(entry, card)),
    zone,
    stats,
    emergencies: emergenciesOf(card),
  };
  side.hasMana ||= card.stats.mana.mc > 0;
  for (let copy = 0; copy < entry.count; copy++) {
    if (swarm?.enabled) {
      const queue: number[] = [];
      while (queue.length < swarm.N0) queue.push(enrol(battle, troop));
      battle.swarms.push({
        swarm,
        troop,
        arrivals: startArrivals(swarm),
        limit: swarm.M,
        engaged: [],
        queue,
        queueHead: 0,
      });
    } else {
      engage(battle, troop, enrol(battle, troop));
    }
  }
}

export function removeDead(battle: Battle): void {
  const dead = battle.engaged.filter((unit) => unit.hp === 0);
  for (const unit of dead) {
    battle.deathsS[unit.id - 1] = battle.nowS;
    if (unit.card.cap) battle.fallen.push(unit);
    if (unit.hitClock) removeTimer(battle.hitClocks, unit.hitClock);
    countParts(battle, -unit.card.abilities.length - unit.emergencies.length);
    unit.engaged = false;
    unit.own.living--;
    if (unit.traits.boss) unit.own.livingBosses--;
    battle.recorder?.died(unit);
  }
  dropEffectsOfDead(battle);
  for (const unit of dead) battle.units[unit.id - 1] = null;
  battle.fielded = battle.fielded.filter((unit) => unit.hp > 0);
  battle.shotS = nextShotS(battle);
  for (const state of battle.swarms) {
    if (state.engaged.some((unit) => !unit.engaged)) state.engaged = state.engaged.filter((unit) => unit.engaged);
  }
  battle.someoneDied = false;
  battle.rosterStale = true;
}

function fillRanks(battle: Battle, state: SimSwarm): void {
  const { troop, engaged, queue } = state;
  if (troop.side.statsStale) state.limit = engagedLimit(state.swarm, modifiersOnSide(troop.side));
  while (engaged.length > state.limit) {
    const unit = engaged.pop() as Unit;
    refillTo(unit, battle.nowS);
    unit.engaged = false;
    unit.target = null;
    // It came out of the queue, so there is room before the head.
    queue[--state.queueHead] = unit.id;
    battle.rosterStale = true;
  }
  while (engaged.length < state.limit && state.queueHead < queue.length) {
    engaged.push(engage(battle, troop, queue[state.queueHead++] as number));
  }
}

/** Brings in the swarm members that are due and fixes the engaged sets. Tells whether those changed. */
export function fixEngaged(battle: Battle): boolean {
  for (const state of battle.swarms) {
    while (takeArrival(state.arrivals, state.swarm, battle.nowS)) {
      const id = enrol(battle, state.troop);
      state.queue.push(id);
      battle.recorder?.arrived({ id, side: state.troop.side.name });
    }
    fillRanks(battle, state);
  }
  if (!battle.rosterStale) return false;
  battle.rosterStale = false;
  battle.engaged = [];
  battle.player.engaged = [];
  battle.enemy.engaged = [];
  for (const unit of battle.fielded) {
    if (!unit.engaged) continue;
    battle.engaged.push(unit);
    unit.own.engaged.push(unit);
  }
  return true;
}

export function isWipedOut(battle: Battle, side: SimSide): boolean {
  return (
    side.living === 0 && !battle.swarms.some((state) => state.troop.side === side && state.arrivals.nextS !== null)
  );
}
