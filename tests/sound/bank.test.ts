import { afterEach, expect, it, vi } from "vitest";
import { Bank } from "../../src/scene/sound/bank.ts";
import { createComposer } from "../../src/scene/sound/music/composer.ts";
import { recipesOf, sampledHz } from "../../src/scene/sound/music/sampler.ts";
import { newDice } from "../../src/scene/maths.ts";
import { content } from "../support/content.ts";

afterEach(() => vi.unstubAllGlobals());

it("expects every note that the band plays, so that none is synthesised in a fight", () => {
  const expected = recipesOf(content).map((recipe) => JSON.stringify(recipe));
  const compose = createComposer(content.band, Object.values(content.music), newDice(1));
  const notes = Array.from({ length: 2000 }, () => compose(1)!.notes).flat();
  const played = new Set(notes.flatMap(({ voice, hz }) => (hz ? JSON.stringify({ voice, hz: sampledHz(hz) }) : [])));
  expect(played.size).toBeGreaterThan(8);
  expect(expected).toEqual(expect.arrayContaining([...played]));
});

it("takes what its worker brings, and makes the rest itself when the worker fails", () => {
  const worker = { postMessage: vi.fn(), terminate: vi.fn() };
  vi.stubGlobal("Worker", function () {
    return worker;
  });
  const context = { createBuffer: (_, length) => ({ length, copyToChannel() {} }) };
  const [low, high] = [110, 220].map((hz) => ({ voice: "drone", hz }));
  const bank = new Bank(context, [low, { ...low }, high]);
  expect(worker.postMessage).toHaveBeenCalledWith([low, high]);
  worker.onmessage({ data: new Float32Array(3) });
  expect([bank.get({ ...low }).length, bank.busy]).toEqual([3, true]);
  worker.onerror();
  expect([bank.get(high).length, bank.busy]).toEqual([64_000, false]);
  expect(worker.terminate).toHaveBeenCalledOnce();
});
