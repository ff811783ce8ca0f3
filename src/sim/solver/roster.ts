import { fullReserves } from "../../combat/abilities.ts";
import { flightTimeS } from "../../combat/damage.ts";
import { emergenciesOf } from "../../combat/emergency.ts";
import { zoneModifier } from "../../combat/environment.ts";
import { effectiveStats } from "../../combat/stats.ts";
import { engagedLimit, startArrivals, takeArrival } from "../../combat/swarm.ts";
import { ruleInForce } from "../../combat/targeting.ts";
import type { Card } from "../../data/schemas/card.ts";
import { LimitError, RUN_LIMITS } from "../errors.ts";
import { isBoss, type Entry } from "../scenario.ts";
import { dropEffectsOf } from "./casting.ts";
import type { Battle, Side, SwarmState, Unit } from "./state.ts";

function addUnit(battle: Battle, own: Side, entry: Entry, card: Card): Unit {
  if (battle.units.length === RUN_LIMITS.units) throw new LimitError("units");
  const zone = zoneModifier(battle.config.environment, own.name, entry.distance_m);
  const modifiers = zone ? [zone] : [];
  const emergencies = emergenciesOf(card);
  const unit: Unit = {
    id: battle.units.length + 1,
    side: own.name,
    card,
    boss: isBoss(entry, card),
    own,
    foes: own === battle.player ? battle.enemy : battle.player,
    entry,
    hpMax: card.stats.hp_max,
    flightS: flightTimeS(card.stats),
    reserves: fullReserves(card),
    emergencies,
    hp: card.stats.hp_max,
    deathS: null,
    engaged: false,
    fielded: false,
    effects: [],
    taunts: [],
    timerS: Infinity,
    areaEffects: 0,
    modifiers,
    stats: effectiveStats(card.stats, modifiers),
    statsStale: false,
    rule: ruleInForce(card, emergencies, entry.strategy),
    target: null,
    heldTarget: null,
    shots: [],
    shotAt: null,
    dps: 0,
    dpsAgainst: null,
    incoming: 0,
    hitClock: null,
    defender: null,
  };
  battle.units.push(unit);
  own.living++;
  if (unit.boss) own.livingBosses++;
  battle.recorder?.joined(unit, zone);
  return unit;
}

function engage(battle: Battle, unit: Unit): void {
  unit.engaged = true;
  // Whatever covers its side may have changed while it waited.
  unit.statsStale ||= battle.nowS > 0;
  battle.rosterStale = true;
  if (unit.fielded) return;
  unit.fielded = true;
  const { fielded } = battle;
  const before = fielded.findLastIndex((other) => other.id < unit.id);
  if (before === fielded.length - 1) fielded.push(unit);
  else fielded.splice(before + 1, 0, unit);
}

/** Adds the units, or the swarms, of one entry of a side. */
export function enlist(battle: Battle, side: Side, entry: Entry, card: Card): void {
  const { swarm } = card;
  side.hasMana ||= card.stats.mana.mc > 0;
  for (let copy = 0; copy < entry.count; copy++) {
    if (swarm?.enabled) {
      const queue: Unit[] = [];
      while (queue.length < swarm.N0) queue.push(addUnit(battle, side, entry, card));
      const arrivals = startArrivals(swarm);
      battle.swarms.push({ swarm, card, entry, side, arrivals, limit: swarm.M, engaged: [], queue, queueHead: 0 });
    } else {
      engage(battle, addUnit(battle, side, entry, card));
    }
  }
}

export function removeDead(battle: Battle): void {
  const dead = battle.engaged.filter((unit) => unit.hp === 0);
  for (const unit of dead) {
    unit.deathS = battle.nowS;
    unit.engaged = false;
    unit.own.living--;
    if (unit.boss) unit.own.livingBosses--;
    battle.recorder?.died(unit);
  }
  for (const unit of dead) dropEffectsOf(battle, unit);
  battle.fielded = battle.fielded.filter((unit) => unit.deathS === null);
  for (const state of battle.swarms) state.engaged = state.engaged.filter((unit) => unit.engaged);
  battle.someoneDied = false;
  battle.rosterStale = true;
}

function fillRanks(battle: Battle, state: SwarmState): void {
  const { side, engaged, queue } = state;
  if (side.statsStale) state.limit = engagedLimit(state.swarm, [...side.gates, ...side.effects]);
  while (engaged.length > state.limit) {
    const unit = engaged.pop() as Unit;
    unit.engaged = false;
    unit.target = null;
    // It came out of the queue, so there is room before the head.
    queue[--state.queueHead] = unit;
    battle.rosterStale = true;
  }
  while (engaged.length < state.limit && state.queueHead < queue.length) {
    const unit = queue[state.queueHead++] as Unit;
    engaged.push(unit);
    engage(battle, unit);
  }
}

/** Brings in the swarm members that are due and fixes the engaged sets. Tells whether those changed. */
export function fixEngaged(battle: Battle): boolean {
  for (const state of battle.swarms) {
    while (takeArrival(state.arrivals, state.swarm, battle.nowS)) {
      const unit = addUnit(battle, state.side, state.entry, state.card);
      state.queue.push(unit);
      battle.recorder?.arrived(unit);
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

export function isWipedOut(battle: Battle, side: Side): boolean {
  return side.living === 0 && !battle.swarms.some((state) => state.side === side && state.arrivals.nextS !== null);
}
