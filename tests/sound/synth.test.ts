import { describe, expect, it } from "vitest";
import { sound, SOUND_CUES, type SoundCue } from "../../src/data/schemas/sound.ts";
import { render, SAMPLE_RATE } from "../../src/scene/sound/synth.ts";
import { content } from "../support/content.ts";

const sounds = Object.values(content.sounds);
const soundAt = (cue: SoundCue) => sounds.find(({ on }) => on.includes(cue))!;
const one = (layer: object, rest = {}) => render(sound.parse({ id: "a", peak: 0.5, layers: [layer], ...rest }));
const energy = (samples: Float32Array) => samples.reduce((sum, sample) => sum + sample * sample, 0);
const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The root-mean-square frequency of the spectrum, which the energy of the slope gives without a transform. */
function brightnessHz(samples: Float32Array) {
  const slope = samples.slice(1).map((sample, i) => sample - samples[i]!);
  return (Math.asin(Math.sqrt(energy(slope) / energy(samples)) / 2) * SAMPLE_RATE) / Math.PI;
}

describe("the synthesiser", () => {
  it("plays notes at their pitch and time, quarter tones and rests too", () => {
    const samples = one({ wave: "sine", hz: 440, notes: [0, null, 3.5], beat_s: 1, attack_s: 0.1, decay_s: 0.9 });
    const second = (n: number) => samples.slice(n * SAMPLE_RATE, (n + 1) * SAMPLE_RATE);
    expect(samples.length).toBe(3 * SAMPLE_RATE);
    expect(brightnessHz(second(0))).toBeCloseTo(440, 0);
    expect(peak(second(1))).toBe(0);
    expect(brightnessHz(second(2))).toBeCloseTo(538.6, 0);
  });

  it("slides a pitch", () => {
    const samples = one({ wave: "sine", hz: 1600, to_hz: 100, attack_s: 0.5, decay_s: 0.5 });
    expect(brightnessHz(samples.slice(SAMPLE_RATE * 0.49, SAMPLE_RATE * 0.51))).toBeCloseTo(400, -1);
  });

  it("echoes after the sound has ended", () => {
    const samples = one({ wave: "sine", hz: 300, decay_s: 0.05 }, { echo: 1 });
    expect(peak(samples.slice(SAMPLE_RATE * 0.1))).toBeGreaterThan(0.15);
  });

  it("stays finite at the limits of the schema", () => {
    expect(peak(one({ wave: "noise", hz: 8000, notes: [24, -24], decay_s: 4 }, { echo: 1 }))).toBeCloseTo(0.5);
    expect(peak(one({ wave: "sine", hz: 20, notes: [null], decay_s: 0.01 }))).toBe(0);
  });
});

describe("the game's sounds", () => {
  it.each(sounds)("$id reaches its peak, is short, and starts and ends without a click", (data) => {
    const samples = render(data);
    expect(peak(samples)).toBeCloseTo(data.peak, 5);
    expect(samples.length / SAMPLE_RATE).toBeLessThan(3.5);
    expect(Math.abs(samples[0]!)).toBeLessThan(0.001);
    expect(Math.abs(samples.at(-1)!)).toBeLessThan(0.001);
  });

  it("leave no moment silent", () => {
    expect(SOUND_CUES.filter((cue) => !soundAt(cue))).toEqual([]);
  });

  it.each(["capped", "shrouded"] as const)("make a %s hit duller and softer than a plain one", (cue) => {
    expect(brightnessHz(render(soundAt(cue)))).toBeLessThan(0.6 * brightnessHz(render(soundAt("hit"))));
    expect(soundAt(cue).peak).toBeLessThan(soundAt("hit").peak);
  });

  it.each(["critical", "weak_point"] as const)("make a %s hit brighter and stronger than a plain one", (cue) => {
    const [special, plain] = [render(soundAt(cue)), render(soundAt("hit"))];
    expect(brightnessHz(special)).toBeGreaterThan(brightnessHz(plain));
    expect(energy(special)).toBeGreaterThan(1.5 * energy(plain));
  });
});
