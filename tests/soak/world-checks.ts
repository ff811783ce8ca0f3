import { levelOf } from "../../src/world/level/level.ts";
import { STEP_M, surfaceAt } from "../../src/world/level/surface.ts";
import { overlapAt } from "../../src/world/level/sweep.ts";

const MOST_FIGHTERS = 400;
/** Nobody is in the air, sunk in a floor or pressed deep into a solid for longer than this. */
const LONGEST_ADRIFT_STEPS = 240;
const DEEP_M = 0.2;
const SLICES = Array.from({ length: 32 }, (_, index) => index / 32);

export function hold(isTrue, describe) {
  if (!isTrue) throw new Error(describe());
}

const isNear = (a, b) => Math.abs(a - b) <= 1e-6 * Math.max(1, Math.abs(a), Math.abs(b));
const isBetween = (value, low, high) => (value >= low && value <= high) || isNear(value, low) || isNear(value, high);
const nameOf = ({ card, id, x, y, z }) => `${card.id} #${id} at (${[x, y, z].map((m) => m.toFixed(2)).join(", ")})`;
const totalOf = (sums) => sums.reduce((total, { amount }) => total + amount, 0);

function checkFinite(holder, describe) {
  for (const key in holder) {
    const value = holder[key];
    if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} of ${describe()} is ${value}`);
  }
}

/** What holds in any world that a reader has accepted, however odd its content. */
export function checkNumbers({ state }) {
  checkFinite(state, () => "the state");
  for (const attack of state.attacks) checkFinite(attack, () => `the attack ${attack.move.id}`);
  hold(state.fighters.length <= MOST_FIGHTERS, () => `the field holds ${state.fighters.length} fighters`);
  for (const fighter of state.fighters) {
    const { hp, barrier, mana, card, diedTick } = fighter;
    checkFinite(fighter, () => nameOf(fighter));
    hold(isBetween(hp, 0, card.stats.hp_max), () => `${nameOf(fighter)} has ${hp} of ${card.stats.hp_max} health`);
    hold(isBetween(mana, 0, card.stats.mana.mc), () => `${nameOf(fighter)} has ${mana} mana`);
    hold(barrier >= 0, () => `${nameOf(fighter)} has a barrier of ${barrier}`);
    hold((hp === 0) === (diedTick !== null), () => `${nameOf(fighter)} has ${hp} health, and fell at ${diedTick}`);
  }
}

const adriftSteps = new WeakMap();

function checkBody(world, fighter) {
  const { x, y, z, faceX, faceZ, body } = fighter;
  hold(isNear(Math.hypot(faceX, faceZ), 1), () => `${nameOf(fighter)} faces (${faceX}, ${faceZ})`);
  if (fighter.side === "neutral" || fighter.hp === 0 || fighter.structure !== null) return;
  const level = levelOf(world);
  const aboveM = y - surfaceAt(level, x, z, y + STEP_M);
  hold(level.distanceToEdge(x, z) >= 0, () => `${nameOf(fighter)} is out of bounds`);
  hold(y >= level.ground.heightAt(x, z) - 1e-6, () => `${nameOf(fighter)} has fallen through its floor`);
  hold(aboveM < 1e-6 || !fighter.grounded || fighter.climbing, () => `${nameOf(fighter)} stands on air`);
  const isInside = overlapAt(level, x, y, z, { radius_m: 1e-3, height_m: body.height_m }) > 1e-3;
  hold(!isInside, () => `${nameOf(fighter)} is inside a solid`);
  // A jump can end a step just under the lip of a ledge, and the next step lifts him onto it.
  const isAdrift = !fighter.grounded || aboveM < -1e-6 || overlapAt(level, x, y, z, body) > DEEP_M;
  adriftSteps.set(fighter, isAdrift ? (adriftSteps.get(fighter) ?? 0) + 1 : 0);
  // A hero who presses jump without pause may never be seen on his feet.
  if (fighter.vy > 0) adriftSteps.set(fighter, 0);
  hold(adriftSteps.get(fighter) <= LONGEST_ADRIFT_STEPS, () => `${nameOf(fighter)} is stuck`);
}

/** The cap is worked out afresh here, from the ledger and the curve of docs/combat.md. */
function checkRow(victim, row, absorbed) {
  const { cap, ledger } = victim;
  const { rawDamage, appliedDamage, recentSample, healthBefore, healthAfter } = row;
  const told = (fault) => () => `${fault}, on ${nameOf(victim)}: ${JSON.stringify(row)}`;
  checkFinite(row, told("a row"));
  hold(isNear(appliedDamage + row.preventedDamage, rawDamage), told("applied and prevented are not the raw damage"));
  const due = Math.min(healthBefore, appliedDamage - (absorbed ?? 0));
  const least = absorbed === undefined ? 0 : due;
  hold(isBetween(healthBefore - healthAfter, least, due), told("the health lost is not the damage"));
  if (!cap) return hold(appliedDamage === rawDamage, told("damage is cut without a cap"));
  const pressureWithin = (windowS) =>
    ledger
      .slice(0, ledger.lastIndexOf(row))
      .filter(({ t_s, sourceId }) => row.t_s - t_s < windowS && (cap.shared || sourceId === row.sourceId))
      .reduce((sum, earlier) => sum + earlier.rawDamage, 0);
  const pressures = [-1e-6, 1e-6].map((edgeS) => pressureWithin(cap.window_s + edgeS));
  hold(isBetween(recentSample, ...pressures), told(`the pressure is not ${pressures[0]}`));
  const at = (pressure) => rawDamage * Math.min(1, Math.max(cap.floor, (cap.threshold / pressure) ** cap.exponent));
  // Worth falls as pressure rises, so a sum over thin slices of the hit lies between those of their two edges.
  const summed = (edge) => SLICES.reduce((sum, slice) => sum + at(recentSample + rawDamage * (slice + edge)), 0);
  const [low, high] = [1 / SLICES.length, 0].map((edge) => summed(edge) / SLICES.length);
  hold(isBetween(appliedDamage, low, high), told("the cap is not respected"));
}

/** Follows one world from its present step. Call what this returns after each step, with its events. */
export function worldChecker({ setup, state }) {
  const books = { dealt: totalOf(state.tally.dealtTo), kills: state.tally.kills, status: state.status };
  const known = new WeakMap();
  return (events) => {
    checkNumbers({ state });
    const lost = new Map();
    for (const event of events) {
      if (event.type === "death" && event.fighter.side === "enemy") books.kills++;
      if (event.type === "ended") {
        hold(books.status === "running", () => "the fight has ended twice");
        books.status = event.status;
      }
      if (!event.row) continue;
      const victim = event.victim ?? event.fighter;
      const loss = event.row.healthBefore - event.row.healthAfter;
      checkRow(victim, event.row, event.absorbed);
      lost.set(victim, (lost.get(victim) ?? 0) + loss);
      if (victim.side === "enemy") books.dealt += loss;
    }
    for (const fighter of state.fighters) {
      checkBody({ setup, state }, fighter);
      const { hp, card } = known.get(fighter) ?? fighter;
      const least = card === fighter.card ? hp - (lost.get(fighter) ?? 0) : 0;
      const explained = isBetween(fighter.hp, least, hp === 0 ? 0 : Number.MAX_SAFE_INTEGER);
      hold(explained, () => `no row takes ${nameOf(fighter)} from ${hp} to ${fighter.hp} health`);
      known.set(fighter, { hp: fighter.hp, card: fighter.card });
    }
    const { dealtBy, dealtTo, kills } = state.tally;
    const agrees = isNear(totalOf(dealtBy), books.dealt) && isNear(totalOf(dealtTo), books.dealt);
    hold(agrees && kills === books.kills, () => `the tally is not ${books.dealt} dealt and ${books.kills} kills`);
    hold(state.status === books.status, () => `the fight is ${state.status}, and no event said so`);
  };
}
