import type { Position3 } from "../../../data/schemas/fields.ts";
import type { Upgrade } from "../../../data/schemas/mode.ts";
import type { Move } from "../../../data/schemas/move.ts";
import { readinessOf } from "../../fighters/kit.ts";
import { canGetAt, canStrike } from "../../fighters/reach.ts";
import { nearestPartOf, structureBefore } from "../../fighters/structures.ts";
import { levelOf } from "../../level/level.ts";
import { findPath } from "../../navigation/paths.ts";
import { heightAfterWalk } from "../../navigation/walking.ts";
import type { Fighter, WorldView } from "../../state.ts";
import { along, direction, distance, distance3 } from "../../vectors.ts";
import { healthOf, isGuarded, isInCover } from "./footwork.ts";

const HEAL_BELOW = 0.6;
const NO_PATH_M = 1000;
/** Breaking a structure counts as a walk this long. */
const BREAKING_M = 10;
/** It holds its sword for a core no longer than this many windows, since others may keep the window full. */
const PATIENCE_WINDOWS = 2.5;

function least<T>(items: readonly T[], costOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestCost = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (best === undefined || cost < bestCost) [best, bestCost] = [item, cost];
  }
  return best;
}

/** A healer or a shooter counts as nearer than it is, and a boss as further. */
function biasM({ card: { moves, ai, guard }, boss, core }: Fighter): number {
  const heals = moves.some((move) => move.for_allies_below_hp !== undefined);
  return boss ? (core.open ? 0 : 7) : heals ? -12 : ai.keep_m > 0 ? -3 : guard ? 1 : 0;
}

function lengthOf(start: Position3, path: readonly Position3[]): number {
  return path.reduce((sum, stop, index) => sum + distance3(path[index - 1] ?? start, stop), 0);
}

/** What the hero must strike to get at an enemy, and how far that counts. One that nothing leads to counts as far off. */
function approachTo(world: WorldView, hero: Fighter, enemy: Fighter): { target: Fighter; metres: number } {
  const awayM = distance(hero, enemy);
  if (awayM <= hero.card.stats.range_m && !isInCover(world, hero, enemy)) return { target: enemy, metres: awayM };
  const path = findPath(levelOf(world), hero, enemy, hero.body);
  if (path) return { target: enemy, metres: lengthOf(hero, path) };
  const obstacle = structureBefore(world, hero, enemy);
  if (!obstacle) return { target: enemy, metres: awayM + NO_PATH_M };
  const face = nearestPartOf(world, obstacle, hero);
  const walkM = lengthOf(hero, findPath(levelOf(world), hero, face, hero.body) ?? [face]);
  return { target: face, metres: walkM + distance(face, enemy) + BREAKING_M };
}

/** The enemy that is the shortest walk away, or the structure that must be broken to get at it. */
export function chooseEnemy(world: WorldView, hero: Fighter, enemies: readonly Fighter[]): Fighter | undefined {
  const asTheCrowFlies = (enemy: Fighter): number => distance(hero, enemy) + biasM(enemy);
  let [best, bestM]: [Fighter | undefined, number] = [undefined, Infinity];
  for (const enemy of enemies.toSorted((a, b) => asTheCrowFlies(a) - asTheCrowFlies(b))) {
    if (asTheCrowFlies(enemy) >= bestM) break;
    const { target, metres } = approachTo(world, hero, enemy);
    if (metres + biasM(enemy) < bestM) [best, bestM] = [target, metres + biasM(enemy)];
  }
  return best;
}

/** A pause opens a core. One with a weak back is better struck there without pause. */
export function waitsForCore({ state }: WorldView, hero: Fighter, { card, core, cap, ledger }: Fighter): boolean {
  if (!card.core || card.back || !cap || !core.primed || core.open) return false;
  const lastS = ledger.findLast(({ sourceId }) => sourceId === String(hero.id))?.t_s ?? -Infinity;
  return state.clockS < lastS + cap.window_s * PATIENCE_WINDOWS;
}

/** The slot of a skill that is ready and worth its mana now, judged by what its move does. */
export function chooseSkill(
  world: WorldView,
  hero: Fighter,
  enemy: Fighter,
  enemies: readonly Fighter[],
  holding: boolean,
): number | null {
  const awayM = distance(hero, enemy);
  const hurt = healthOf(hero) < HEAL_BELOW;
  const guarded = isGuarded(world, hero, enemy);
  const far = awayM > hero.card.stats.range_m + 1;
  const skills = hero.skills.map((move) => readinessOf(world, move, hero));
  const saving = hurt && skills.some(({ move, waitS }) => move.field_m !== undefined && waitS < 5);
  const makesSense = ({ shape, field_m, barrier, dash_m, factor }: Move): boolean => {
    if (field_m !== undefined) return hurt;
    if (saving || !shape) return !saving && barrier > hero.barrier * 4 && enemy.action !== null;
    if (shape.kind === "circle") {
      const near = enemies.filter(
        (each) => distance(hero, each) < shape.radius_m - 0.3 && canStrike(world, hero, each),
      );
      const cry = factor === 0;
      return near.length >= (cry ? 3 : 2) || (enemy.core.open && near.includes(enemy) && !guarded);
    }
    const lengthM = "length_m" in shape ? shape.length_m : 0;
    if (holding || lengthM < awayM + (dash_m > 0 ? 1 : 0) || !canGetAt(world, hero, enemy, shape)) return false;
    const end = along(hero, direction(hero, enemy), Math.min(dash_m, awayM + 1));
    const hasRunway = (): boolean =>
      !Number.isNaN(heightAfterWalk(levelOf(world), hero, end, hero.body, hero.body.radius_m));
    if (dash_m > 0) return (guarded ? awayM > dash_m / 3 : far) && hasRunway();
    return far || guarded || enemy.core.open;
  };
  const slot = skills.findIndex(({ move, waitS, affordable }) => waitS === 0 && affordable && makesSense(move));
  return slot < 0 ? null : slot;
}

/** Healing when hurt, else what lasts. */
export function chooseUpgrade({ setup, state }: WorldView, hero: Fighter): number | null {
  const worthOf = ({ heal_share, heal_on_kill_share, critical_share, effects }: Upgrade): number =>
    heal_share * (1 - healthOf(hero)) * 4 + heal_on_kill_share * 60 + critical_share + (effects.length === 1 ? 0.5 : 0);
  const best = least(
    setup.upgrades.filter(({ id }) => state.offer?.includes(id)),
    (upgrade) => -worthOf(upgrade),
  );
  return best && state.offer ? state.offer.indexOf(best.id) : null;
}
