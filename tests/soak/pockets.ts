// Explores a level as a hero can, by walking, jumping, dropping and climbing, and finds where he could not get back from.
import { endsOf } from "../../src/world/level/ladders.ts";
import { ceilingAt, STEP_M, surfaceAt } from "../../src/world/level/surface.ts";
import { overlapAt, sweep } from "../../src/world/level/sweep.ts";
import { standingPlaceNear } from "../../src/world/navigation/paths.ts";
import { content } from "../support/content.ts";

const { body: HERO } = content.cards[content.presets[content.modes.duel.hero].card];
export const JUMP_M = HERO.jump_mps ** 2 / (-2 * content.game.gravity_mps2);
const CELL_M = 0.5;
/** About as far as a running jump, or a blow that throws him, carries a hero through the air. */
const LEAP_M = 3;
const WAYS = Array.from({ length: 8 }, (_, nth) => ({
  x: Math.round(Math.cos((nth * Math.PI) / 4)),
  z: Math.round(Math.sin((nth * Math.PI) / 4)),
}));

const keyOf = ({ x, y, z }) => (Math.round(y) * 2048 + Math.round(x / CELL_M)) * 2048 + Math.round(z / CELL_M);

function landing(level, from, way, metres, liftM) {
  const y = Math.max(from.y, Math.min(from.y + liftM, ceilingAt(level, from) - HERO.height_m));
  const end = sweep(level, { ...from, y, grounded: liftM === 0 }, way.x * metres, way.z * metres, HERO);
  return { ...end, y: surfaceAt(level, end.x, end.z, end.y + STEP_M) };
}

function movesFrom(level, at) {
  const walks = WAYS.map((way) => landing(level, at, way, CELL_M, 0));
  if (level.isOpenAround(at.x, at.z, 1.2)) return walks;
  const isBarred = (end, { x, z }) =>
    Math.abs(end.y - at.y) > STEP_M || Math.hypot(at.x + x * CELL_M - end.x, at.z + z * CELL_M - end.z) > 0.01;
  const jumps = WAYS.filter((way, nth) => isBarred(walks[nth], way)).flatMap((way) =>
    [CELL_M, 2 * CELL_M, LEAP_M / Math.hypot(way.x, way.z)].map((metres) => landing(level, at, way, metres, JUMP_M)),
  );
  const isAt = (end) => Math.hypot(end.x - at.x, end.y - at.y, end.z - at.z) < 0.6;
  const climbs = level.ladders.map(endsOf).flatMap(({ foot, top }) => (isAt(foot) ? [top] : []));
  return [...walks, ...jumps, ...climbs];
}

/** Every place that a hero can get to from these, each with the places that lead to it. */
export function explore(level, starts) {
  const places = new Map(starts.map((at) => [keyOf(at), { at, from: [] }]));
  for (const place of places.values()) {
    for (const at of movesFrom(level, place.at)) {
      if (!places.has(keyOf(at))) places.set(keyOf(at), { at, from: [] });
      places.get(keyOf(at)).from.push(place);
    }
  }
  return places;
}

/**
 * The places that a hero can get into and not leave for `start`. He may also be at any of `earlier`, the places of the
 * level as it stood before a structure fell.
 */
export function pocketsOf(level, start, earlier = []) {
  const home = standingPlaceNear(level, start, HERO);
  const dropped = earlier
    .map(({ x, y, z }) => ({ x, y: surfaceAt(level, x, z, y + STEP_M), z }))
    .filter(({ x, y, z }) => overlapAt(level, x, y, z, HERO) < HERO.radius_m);
  const places = explore(level, [...dropped, home]);
  const free = new Set([places.get(keyOf(home))]);
  for (const place of free) for (const before of place.from) free.add(before);
  const all = [...places.values()];
  return { places: all.map(({ at }) => at), pockets: all.filter((place) => !free.has(place)).map(({ at }) => at) };
}
