import { TAU } from "../../../combat/exact-math.ts";
import { noise, SAMPLE_RATE } from "../synth.ts";
import type { Pitched } from "./composer.ts";

const OUD_S = 1.6;
/** A held voice is two seconds long, and loops the second one. Its pitch is a whole number, so the loop has no seam. */
export const LOOP_FROM_S = 1;

/** Two strings a hair apart, plucked near the bridge. The high partials die first, and the bowl rings near 400 Hz. */
function oud(hz: number): Float32Array<ArrayBuffer> {
  const out = new Float32Array(OUD_S * SAMPLE_RATE);
  for (let n = 1; n <= 18 && n * hz < 6000; n++) {
    const bowl = 1 + 1.2 / (1 + ((n * hz - 400) / 220) ** 2);
    const size = (0.2 * bowl * Math.sin(n * Math.PI * 0.13)) / n ** 0.95;
    const fade = Math.exp(-(3 + (n * hz) / 230) / SAMPLE_RATE);
    for (const detune of [0.999, 1.001]) {
      // A damped sine by its recurrence, which is many times faster than Math.sin.
      const turn = (TAU * n * hz * detune) / SAMPLE_RATE;
      const [a, b] = [2 * fade * Math.cos(turn), fade * fade];
      for (let i = 1, before = 0, now = size * Math.sin(turn); i < out.length; i++) {
        out[i] = (out[i] ?? 0) + now;
        const next = a * now - b * before;
        before = now;
        now = next;
      }
    }
  }
  return out.map((sample, i) => sample * Math.min(1, (out.length - i) / (0.2 * SAMPLE_RATE)));
}

function held(sampleAt: (timeS: number) => number): Float32Array<ArrayBuffer> {
  return new Float32Array(2 * LOOP_FROM_S * SAMPLE_RATE).map((_, i) => sampleAt(i / SAMPLE_RATE));
}

/** An open reed: few partials, much breath at first, and a vibrato that comes as the note is held. */
function ney(hz: number): Float32Array<ArrayBuffer> {
  const breath = noise(hz);
  return held((timeS) => {
    const waver = Math.min(1, timeS / 0.7) ** 2 * Math.sin(TAU * 5 * timeS);
    const phase = TAU * hz * timeS + (0.008 * hz * waver) / 5;
    const tone = Math.sin(phase) + 0.3 * Math.sin(2 * phase) + 0.2 * Math.sin(3 * phase) + 0.05 * Math.sin(5 * phase);
    const air = breath((TAU * 3 * hz) / SAMPLE_RATE, 1) * (0.14 + 0.4 * Math.exp(-timeS / 0.06));
    return 0.19 * (tone * (1 + 0.1 * waver) + air);
  });
}

function drone(hz: number): Float32Array<ArrayBuffer> {
  return held((timeS) => {
    const phase = TAU * hz * timeS;
    return 0.06 * Math.sin(phase + 1.1 * Math.sin(phase)) + 0.03 * Math.sin(phase / 2);
  });
}

interface Instrument {
  /** One note, in mono at `SAMPLE_RATE`. `hz` is an even number. */
  readonly render: (hz: number) => Float32Array<ArrayBuffer>;
  readonly attackS: number;
  readonly releaseS: number;
}

export const INSTRUMENTS: Readonly<Record<Pitched, Instrument>> = {
  oud: { render: oud, attackS: 0.002, releaseS: 0.14 },
  ney: { render: ney, attackS: 0.05, releaseS: 0.08 },
  drone: { render: drone, attackS: 0.6, releaseS: 0.6 },
};

/** How the walls answer a click: noise that dies away. */
export function hall(length: number, seed: number): Float32Array<ArrayBuffer> {
  const air = noise(seed);
  return new Float32Array(length).map((_, i) => air(0.3, 1) * (1 - i / length) ** 4);
}
