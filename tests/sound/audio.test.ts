import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createAudio } from "../../src/scene/sound/audio.ts";
import { MAX_BACKGROUND_VOICES, MAX_VOICES } from "../../src/scene/sound/mixer.ts";
import { content } from "../support/content.ts";
import { ally, enemy, far, hero, hit, impact, world } from "./field.ts";

const music = vi.hoisted(() => ({ follow: vi.fn(), stop: vi.fn() }));
vi.mock("../../src/scene/sound/music/music.ts", () => ({ createMusic: () => music }));

const connect = (next: unknown) => next;
const newSource = () => ({ connect, buffer: { duration: 0 }, playbackRate: { value: 1 }, start() {}, stop: vi.fn() });
let contexts: FakeContext[];

class FakeContext {
  state = "suspended";
  currentTime = 0;
  sources: ReturnType<typeof newSource>[] = [];
  gains: { gain: { value: number } }[] = [];
  limiter = { connect, curve: new Float32Array() };
  constructor() {
    contexts.push(this);
  }
  resume = async () => void (this.state = "running");
  suspend = async () => void (this.state = "suspended");
  close = async () => void (this.state = "closed");
  createWaveShaper = () => this.limiter;
  createBuffer = (_channels: number, length: number, rate: number) => ({ duration: length / rate, copyToChannel() {} });
  createGain() {
    const node = { connect, gain: { value: 1 } };
    this.gains.push(node);
    return node;
  }
  createBufferSource() {
    this.sources.push(newSource());
    return this.sources.at(-1);
  }
}

describe("the audio", () => {
  const vibrate = vi.fn();
  const press = () => window.dispatchEvent(new Event("pointerup"));
  const setHidden = (hidden: boolean) =>
    Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
  function unlocked() {
    const audio = createAudio(content);
    press();
    return { audio, context: contexts[0]! };
  }

  beforeEach(() => {
    contexts = [];
    vi.clearAllMocks();
    vi.useFakeTimers();
    vi.stubGlobal("window", new EventTarget());
    vi.stubGlobal("document", new EventTarget());
    vi.stubGlobal("navigator", { vibrate });
    vi.stubGlobal("AudioContext", FakeContext);
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  it("touches no device until the first press", () => {
    const audio = createAudio(content);
    audio.afterStep(world, [hit()]);
    expect([contexts, vibrate.mock.calls]).toEqual([[], []]);
    press();
    audio.afterStep(world, [hit()]);
    expect(contexts[0]).toMatchObject({ state: "running", sources: { length: 1 } });
    expect(vibrate).toHaveBeenCalledOnce();
  });

  it("is silent in a hidden tab, and comes back after it and after an interruption", () => {
    const { audio, context } = unlocked();
    setHidden(true);
    audio.cue("reward");
    expect(context).toMatchObject({ state: "suspended", sources: [] });
    setHidden(false);
    expect(context.state).toBe("running");
    context.state = "interrupted";
    press();
    expect(context.state).toBe("running");
    context.state = "closed";
    audio.cue("reward");
    expect(contexts[1]!.sources).toHaveLength(1);
  });

  describe("when the clock stands still in a running context", () => {
    /** Lets time pass, in which only the contexts that `ticks` accepts have a clock that moves. */
    async function pass(seconds: number, ticks: (context: FakeContext) => boolean) {
      for (let tenth = 0; tenth < seconds * 10; tenth++) {
        for (const context of contexts) if (context.state === "running" && ticks(context)) context.currentTime += 0.1;
        await vi.advanceTimersByTimeAsync(100);
      }
    }

    it("restarts it once, and leaves a healthy one alone", async () => {
      const suspend = vi.spyOn(unlocked().context, "suspend");
      await pass(5, () => true);
      expect(suspend).not.toHaveBeenCalled();
      await pass(5, () => suspend.mock.calls.length > 0);
      expect(suspend).toHaveBeenCalledOnce();
      expect(contexts).toMatchObject([{ state: "running", currentTime: expect.toSatisfy((time) => time > 9) }]);
    });

    it("replaces one that a restart does not help, within two seconds", async () => {
      const { audio, context } = unlocked();
      await pass(1, () => true);
      await pass(2, (each) => each !== context);
      audio.cue("reward");
      expect(contexts).toMatchObject([
        { state: "closed", sources: [] },
        { state: "running", sources: { length: 1 } },
      ]);
    });

    it("ends up waiting for a device that takes three seconds to start", async () => {
      unlocked();
      const tenths = new Map();
      await pass(20, (each) => tenths.set(each, (tenths.get(each) ?? 0) + 1).get(each) > 30);
      expect(contexts.length).toBeLessThanOrEqual(2);
      expect(contexts.at(-1)!.currentTime).toBeGreaterThan(10);
    });
  });

  it("plays through an iPhone's silent switch while its music is on, and otherwise mixes with other apps", () => {
    const audioSession = { type: "auto" };
    vi.stubGlobal("navigator", { audioSession });
    const { audio } = unlocked();
    expect(audioSession.type).toBe("playback");
    const options = { volume: 1, effectsVolume: 1, musicVolume: 1, vibration: true };
    const types = [{ musicVolume: 0 }, {}, { volume: 0 }].map((change) => {
      audio.setOptions({ ...options, ...change });
      return audioSession.type;
    });
    expect(types).toEqual(["ambient", "playback", "ambient"]);
  });

  it("still vibrates without WebAudio, and needs neither", () => {
    vi.stubGlobal("AudioContext", undefined);
    const { audio } = unlocked();
    audio.afterStep(world, [hit()]);
    expect(vibrate).toHaveBeenCalledOnce();
    vi.stubGlobal("navigator", {});
    expect(() => audio.afterStep(world, [impact(enemy)])).not.toThrow();
  });

  it("plays a sound once when hundreds of steps arrive together", () => {
    const { audio, context } = unlocked();
    for (let step = 0; step < 500; step++) audio.afterStep(world, [hit()]);
    expect(context.sources).toHaveLength(1);
    expect(vibrate).toHaveBeenCalledOnce();
  });

  it("holds only a few voices, and drops the short ones first", () => {
    const { audio, context } = unlocked();
    for (const id of Object.keys(content.sounds)) audio.play(id);
    const playing = context.sources.filter(({ stop }) => stop.mock.calls.length === 0);
    const longest = Math.max(...context.sources.map(({ buffer }) => buffer.duration));
    expect(playing).toHaveLength(MAX_VOICES);
    expect(playing.map(({ buffer }) => buffer.duration)).toContain(longest);
    expect(Math.max(...context.limiter.curve.map(Math.abs))).toBeLessThan(1);
  });

  it("gives a crowd only some of the voices, and takes those first for the hero", () => {
    const { audio, context } = unlocked();
    const ids = Object.keys(content.sounds);
    audio.afterStep(world, [impact(far)]);
    expect(context.sources).toEqual([]);
    audio.afterStep(
      world,
      ids.map((id) => impact(enemy, id)),
    );
    expect(context.sources).toHaveLength(MAX_BACKGROUND_VOICES);
    audio.afterStep(
      world,
      ids.slice(0, MAX_VOICES).map((id) => impact(hero, id)),
    );
    expect(context.sources.map(({ stop }) => stop.mock.calls.length)).toEqual([
      ...Array(MAX_BACKGROUND_VOICES).fill(1),
      ...Array(MAX_VOICES).fill(0),
    ]);
  });

  it("leads the music by time, not by steps, and leaves it alone in a hidden tab", () => {
    const { audio } = unlocked();
    const nextCalls = () => {
      music.follow.mockClear();
      vi.advanceTimersByTime(100);
      return music.follow.mock.calls;
    };
    expect(nextCalls()).toEqual([[undefined, false]]);
    audio.setScene("play");
    for (let step = 0; step < 5000; step++) audio.afterStep(world, []);
    expect(music.follow).toHaveBeenCalledOnce();
    audio.setScene("paused");
    expect(nextCalls()).toEqual([[world, true]]);
    setHidden(true);
    expect(nextCalls()).toEqual([]);
    setHidden(false);
    audio.setScene("menu");
    expect(nextCalls()).toEqual([[undefined, false]]);
    audio.setOptions({ volume: 1, effectsVolume: 1, musicVolume: 0, vibration: true });
    expect([nextCalls(), music.stop.mock.calls.length]).toEqual([[], 1]);
  });

  it("varies the pitch of hits", () => {
    const { audio, context } = unlocked();
    for (; context.currentTime < 20; context.currentTime++) audio.afterStep(world, [hit()]);
    const semitones = context.sources.map(({ playbackRate }) => 12 * Math.log2(playbackRate.value));
    expect(new Set(semitones).size).toBeGreaterThan(10);
    expect(Math.max(...semitones.map(Math.abs))).toBeLessThanOrEqual(content.sounds.hit!.vary_semitones);
  });

  it("vibrates for the hero's own blows only, and lets a long vibration finish", () => {
    const { audio } = unlocked();
    audio.afterStep(world, [hit({ attacker: ally }), hit({ attacker: enemy, victim: hero }), hit()]);
    expect(vibrate.mock.calls).toEqual([[content.sounds.hurt!.vibrate_ms]]);
  });

  it("obeys the volumes and the vibration switch", () => {
    const { audio, context } = unlocked();
    const options = { volume: 0.5, effectsVolume: 1, musicVolume: 0.5, vibration: false };
    audio.setOptions(options);
    const [effects, band, master] = context.gains.map(({ gain }) => gain.value);
    expect([master, band! / effects!]).toEqual([0.25, 0.25]);
    for (const silenced of [{ volume: 0 }, { effectsVolume: 0 }, { volume: NaN }]) {
      audio.setOptions({ ...options, ...silenced });
      audio.afterStep(world, [hit()]);
    }
    expect([context.sources, vibrate.mock.calls]).toEqual([[], []]);
  });
});
