import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { startFrameLoop } from "../../src/app/frame-loop.ts";
import { NEW_SAVE } from "../../src/game/save/save.ts";
import { localSpeed } from "../../src/app/pace.ts";

/** The loop on a screen whose frames the test gives. `show` tells what each stretch of time came to. */
function looping({ gameSpeed = 1 } = {}) {
  let next;
  let nowMs = 0;
  let counts = {};
  vi.stubGlobal("requestAnimationFrame", (frame) => (next = frame));
  vi.stubGlobal("document", new EventTarget());
  const model = {
    screen: signal({ name: "play" }),
    save: signal({ settings: { ...NEW_SAVE.settings, gameSpeed } }),
  };
  const play = {
    driver: {
      get timeScale() {
        return localSpeed(model);
      },
    },
    advance: () => counts.steps++,
    look: (elapsedS) => (counts.lookS += elapsedS),
    draw: (_, elapsedS) => (counts.drawnS += elapsedS),
  };
  const stage = { noteFrameTime() {} };
  startFrameLoop(play, { stage: () => stage, takeStale: () => false }, () => {});
  const show = (seconds, hertz) => {
    counts = { steps: 0, lookS: 0, drawnS: 0 };
    for (let frame = 0; frame < Math.round(seconds * hertz); frame++) next((nowMs += 1000 / hertz));
    return counts;
  };
  show(1, 1);
  return { model, show };
}

const near = (value) => expect.toSatisfy((found) => Math.abs(found - value) <= 1);

test.each([30, 60, 120, 144].flatMap((hertz) => [0.5, 1, 1.2].map((speed) => [speed, hertz])))(
  "game speed %d at %d Hz scales the steps and the picture's time, and not the camera's turning",
  (gameSpeed, hertz) => {
    expect(looping({ gameSpeed }).show(10, hertz)).toEqual({
      steps: near(600 * gameSpeed),
      drawnS: expect.closeTo(10 * gameSpeed),
      lookS: expect.closeTo(10),
    });
  },
);

test("a minute in a hidden tab, or under a pause, is not caught up with", () => {
  const { model, show } = looping();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(show(60, 1 / 60).steps).toBe(0);
  model.screen.value = { name: "pause" };
  expect(show(60, 10).steps).toBe(0);
  model.screen.value = { name: "play" };
  expect(show(1, 60).steps).toEqual(near(59));
});
