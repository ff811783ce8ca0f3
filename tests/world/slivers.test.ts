import { expect, test } from "vitest";
import { levelWith } from "../../src/world/level/level.ts";
import { carries, floorAt, onFloor, STEP_M } from "../../src/world/level/surface.ts";
import { canWalkStraight, hasFooting } from "../../src/world/navigation/walking.ts";
import { content } from "../support/content.ts";

const BODY = { radius_m: 0.4, height_m: 1.8 };

test.each(Object.values(content.regions).map(({ level }) => level))(
  "no straight walk in %s crosses a sliver of cliff or deep water",
  (id) => {
    const level = levelWith(content.levels[id]);
    const crossing = [];
    let walks = 0;
    for (let n = 0; n < 60_000; n++) {
      const [x, z] = [0.7548776662, 0.569840291].map((step) => (((n * step) % 1) * 2 - 1) * level.halfM);
      const from = onFloor(level, { x, y: level.ground.heightAt(x, z), z });
      if (level.ground.isWalkableAround(x, z, 1) || !hasFooting(level, x, from.y, z, BODY)) continue;
      const along = (m) => onFloor(level, { x: x + Math.cos(n) * m, y: from.y + m, z: z + Math.sin(n) * m });
      if (!canWalkStraight(level, from, along(1.2), BODY)) continue;
      walks++;
      const points = Array.from({ length: 60 }, (_, index) => along(index * 0.02));
      if (points.some((at) => !carries(level, at.x, at.z, floorAt(level, at.x, at.z, at.y + STEP_M)))) crossing.push(n);
    }
    expect([crossing, walks > 100]).toEqual([[], true]);
  },
);
