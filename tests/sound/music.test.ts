import { describe, expect, it, vi } from "vitest";
import { intensityOf } from "../../src/scene/sound/music/intensity.ts";
import { createMusic } from "../../src/scene/sound/music/music.ts";
import { content } from "../support/content.ts";
import { ally, boss, enemy, fighter, hero, worldOf } from "./field.ts";

const played = vi.hoisted(() => [] as { barS: number; fader: unknown }[]);
vi.mock("../../src/scene/sound/music/sampler.ts", () => ({
  createSampler: () => ({
    busy: () => false,
    play: ({ voice }: { voice: string }, barS: number, fader: unknown) =>
      voice === "drone" && played.push({ barS, fader }),
  }),
}));

const { band } = content;
const crowd = (count: number) => Array.from({ length: count }, (_, i) => fighter(10 + i));
const barS = (level: number) => 240 / band.levels.at(level)!.bpm;

describe("a fight's intensity", () => {
  const weights = {
    fight: 0.1,
    crowd: 0.4,
    half_crowd: 3,
    boss: 0.1,
    last_phase: 0.2,
    wounds: 0.6,
    wounded_below: 0.5,
  };
  const hurt = (hp: number) => ({ ...hero, hp });

  it.each([
    ["nobody who fights", [hero, ally, { ...enemy, aiState: "patrol" }, { ...boss, hp: 0 }], 0.1],
    ["one enemy", [hero, enemy], 0.2],
    ["three", [hero, ...crowd(3)], 0.3],
    ["a boss", [hero, boss], 0.3],
    ["a boss's last phase", [hero, { ...boss, phase: 2 }], 0.5],
    ["a quarter of the hero's health", [hurt(250), enemy], 0.5],
    ["the same with no enemy", [hurt(250)], 0.1],
    ["everything at once", [hurt(1), { ...boss, phase: 2 }, ...crowd(200)], 1],
  ])("with %s", (_, fighters, intensity) => {
    expect(intensityOf(worldOf(fighters), weights)).toBeCloseTo(intensity);
  });
});

describe("the music", () => {
  function stage() {
    played.length = 0;
    const connect = (next: unknown) => next;
    const targets: [node: unknown, value: number][] = [];
    const context = {
      currentTime: 0,
      sampleRate: 100,
      createConvolver: () => ({ connect }),
      createBuffer: (_: number, length: number) => ({ length, copyToChannel() {} }),
      createGain() {
        const node = { connect, gain: { setTargetAtTime: (value: number) => targets.push([node, value]) } };
        return node;
      },
    };
    const music = createMusic(context as never, {} as never, content);
    function listen(seconds: number, world?: ReturnType<typeof worldOf>, paused = false) {
      for (let i = 0; i < seconds * 10; i++, context.currentTime += 0.1) music.follow(world, paused);
    }
    const gaps = () => played.slice(1).map((bar, i) => bar.barS - played[i]!.barS);
    return { context, music, targets, listen, gaps };
  }

  it("goes on calmly from the menu into the courtyard, without a seam", () => {
    const { listen, gaps, targets } = stage();
    listen(10);
    listen(10, worldOf([hero, ...crowd(9)], false));
    expect(gaps()).toEqual(Array(5).fill(expect.closeTo(barS(0))));
    expect(targets).toEqual([]);
  });

  it("quickens with the fight, each bar beginning where the last one ends", () => {
    const { listen, gaps } = stage();
    const fighters: object[] = [hero];
    const world = worldOf(fighters);
    listen(2, world);
    fighters.push({ ...boss, phase: 2 }, ...crowd(9));
    listen(12, world);
    expect(played[0]!.barS).toBe(band.lead_in_s);
    expect(gaps().slice(0, 5)).toEqual([1, 2, 3, 4, 4].map((level) => expect.closeTo(barS(level))));
  });

  it("makes up nothing after a stall, however often it is asked", () => {
    const { context, music, listen } = stage();
    listen(1);
    context.currentTime = 600;
    for (let i = 0; i < 1000; i++) music.follow(undefined, false);
    expect(played.map((bar) => bar.barS)).toEqual([0.5, 600.1]);
  });

  it("ducks under a dialog", () => {
    const { listen, targets } = stage();
    listen(1, undefined, true);
    listen(1);
    expect(targets.map(([, value]) => value)).toEqual([band.gain * band.paused_gain, band.gain]);
  });

  it.each(["won", "lost"])("ends when the fight is %s, and begins again with the next", (status) => {
    const { listen, targets } = stage();
    const world = worldOf([hero, enemy]);
    listen(2, world);
    Object.assign(world.state, { status });
    listen(20, world);
    expect(played).toHaveLength(1);
    expect(targets).toHaveLength(1);
    expect(targets[0]![0]).toBe(played[0]!.fader);
    expect(targets[0]![1]).toBe(0);
    listen(2, worldOf([hero, enemy]));
    expect(played).toHaveLength(2);
  });
});
