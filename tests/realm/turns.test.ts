import { expect, test } from "vitest";
import { costOfAll, whoseTurn } from "../../src/net/shard/turns.ts";

function place(fighters, frameSteps) {
  return { world: { state: { fighters: Array(fighters) } }, seats: { size: 1 }, frameSteps, owedSteps: 0 };
}

/** For each step, the places that had their turn, with the steps that they took. */
function run(places, steps) {
  return Array.from({ length: steps }, () => {
    for (const each of places) each.owedSteps++;
    const turns = whoseTurn(places).map((each) => ({ ...each }));
    for (const each of whoseTurn(places)) each.owedSteps = 0;
    return turns;
  });
}

test("a place that is alone has its turn exactly at each frame", () => {
  expect(run([place(20, 4)], 8).map((turns) => turns.length)).toEqual([0, 0, 0, 1, 0, 0, 0, 1]);
});

test("places that open together spread over the steps, and none is ever late", () => {
  const places = Array.from({ length: 48 }, (_, nth) => (nth % 3 === 0 ? place(3, 4) : place(10 + nth, 6)));
  const steps = run(places, 600);
  expect(steps.flat().filter(({ owedSteps, frameSteps }) => owedSteps > frameSteps)).toEqual([]);
  const work = steps.slice(300).map(costOfAll);
  const mean = work.reduce((sum, each) => sum + each) / work.length;
  expect(Math.max(...work) / mean).toBeLessThan(1.4);
});
