// The bouts that search each level for places with no way out: in every bundle and stage, and as its structures fall.
import { balanceRooms } from "../../src/balance/balance.ts";
import { levelInStage } from "../../src/data/levels.ts";
import { STAGES } from "../../src/data/schemas/level.ts";
import { NO_ASSISTS, setupOf } from "../../src/game/room.ts";
import { levelWith } from "../../src/world/level/level.ts";
import { content } from "../support/content.ts";
import { pocketsOf } from "./pockets.ts";
import { hold } from "./world-checks.ts";

/** The level whole, then with some of its structures fallen, and then with all. */
function* searchLevel(record, start, dice) {
  const ids = record.structures.map(({ id }) => id);
  const some = ids.filter(() => dice.oneIn(2));
  let earlier = [];
  for (const fallen of new Map([[], some, ids].map((each) => [each.length, each])).values()) {
    const { places, pockets } = pocketsOf(levelWith(record, fallen), start, earlier);
    const named = pockets.slice(0, 3).map(({ x, y, z }) => `(${[x, y, z].map((m) => m.toFixed(1)).join(", ")})`);
    hold(
      pockets.length === 0,
      () => `${record.id} has ${pockets.length} places with no way out, such as ${named}, with [${fallen}] fallen`,
    );
    earlier = places;
    yield;
  }
  return earlier.length;
}

export const LEVEL_BOUTS = [
  ...balanceRooms(content).map((room) => [
    `level/${room.encounter}/${room.bundle}`,
    (dice) => {
      const { level, encounter } = setupOf(content, room, NO_ASSISTS);
      return searchLevel(level, encounter.hero_at, dice);
    },
  ]),
  ...Object.values(content.regions).flatMap(({ id, level, starts, hero_at }) =>
    STAGES.slice(STAGES.indexOf(starts)).map((stage) => [
      `level/${id}/${stage}`,
      (dice) => searchLevel(levelInStage(content.levels[level], stage), hero_at, dice),
    ]),
  ),
];
