import type { Sound, SoundLayer } from "../../data/schemas/sound.ts";

export const SAMPLE_RATE = 32_000;
const ECHO_DELAY_S = 0.13;
const ECHO_REPEATS = 4;

/** The next sample of a note, given how far the pitch turns in one sample (radians) and the note's loudness now. */
type Oscillator = (turn: number, level: number) => number;

/** One sine bends another's phase. The bend shrinks with the level, so a note mellows as it dies, as real ones do. */
const TONES: Record<Exclude<SoundLayer["wave"], "noise">, (phase: number, level: number) => number> = {
  sine: (phase) => Math.sin(phase),
  pluck: (phase, level) => Math.sin(phase + (0.8 + 2.6 * level) * Math.sin(phase)),
  bell: (phase, level) => Math.sin(phase + 1.3 * level * Math.sin(2.76 * phase)),
  horn: (phase, level) => {
    const wavering = phase + 0.5 * Math.sin(phase / 50);
    return Math.sin(wavering + (1 + 1.6 * level) * Math.sin(wavering));
  },
  growl: (phase, level) => Math.sin(phase + (2 + 4 * level) * Math.sin(1.49 * phase)) * Math.cos(phase / 7),
};

/** White noise through a band-pass filter at the pitch. It is seeded, so that a sound can be measured. */
export function noise(seed: number): Oscillator {
  let low = 0;
  let band = 0;
  return (turn) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    const tuning = Math.tan(Math.min(turn, 3) / 2);
    const high = (seed / 2 ** 31 - (1 + tuning) * band - low) / (1 + tuning + tuning * tuning);
    const out = band + tuning * high;
    band = out + tuning * high;
    low += 2 * tuning * out;
    // A lower band is narrower and holds less of the noise.
    return (0.8 * out) / Math.sqrt(tuning);
  };
}

function oscillator(wave: SoundLayer["wave"], seed: number): Oscillator {
  if (wave === "noise") return noise(seed);
  const tone = TONES[wave];
  let phase = 0;
  return (turn, level) => tone((phase += turn), level);
}

function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

function addNote(out: Float32Array, layer: SoundLayer, startS: number, semitones: number): void {
  const start = samplesIn(startS);
  const attack = samplesIn(layer.attack_s);
  const length = attack + samplesIn(layer.decay_s);
  const next = oscillator(layer.wave, start + layer.hz);
  const slide = ((layer.to_hz ?? layer.hz) / layer.hz) ** (1 / length);
  let turn = (2 * Math.PI * layer.hz * 2 ** (semitones / 12)) / SAMPLE_RATE;
  for (let i = 0; i < length; i++, turn *= slide) {
    const left = (length - i) / (length - attack);
    // A horn is blown to the end; all else is struck once and falls away fast.
    const level = i < attack ? i / attack : layer.wave === "horn" ? left * (2 - left) : left * left * left;
    out[start + i] = (out[start + i] ?? 0) + layer.gain * level * next(turn, level);
  }
}

function addEcho(out: Float32Array, echo: number): void {
  const delay = samplesIn(ECHO_DELAY_S);
  let muffled = 0;
  for (let i = delay; i < out.length; i++) {
    muffled += 0.3 * ((out[i - delay] ?? 0) - muffled);
    const tail = Math.min(1, (out.length - i) / delay);
    out[i] = (out[i] ?? 0) + 0.5 * echo * tail * muffled;
  }
}

/** A sound's samples, in mono at `SAMPLE_RATE`, the loudest of them at the sound's `peak`. */
export function render(sound: Pick<Sound, "peak" | "echo" | "layers">): Float32Array<ArrayBuffer> {
  const ends = sound.layers.map((l) => l.at_s + (l.notes.length - 1) * l.beat_s + l.attack_s + l.decay_s);
  const out = new Float32Array(samplesIn(Math.max(...ends) + (sound.echo > 0 ? ECHO_REPEATS * ECHO_DELAY_S : 0)));
  for (const layer of sound.layers) {
    layer.notes.forEach((note, beat) => {
      if (note !== null) addNote(out, layer, layer.at_s + beat * layer.beat_s, note);
    });
  }
  if (sound.echo > 0) addEcho(out, sound.echo);
  const loudest = out.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return loudest === 0 ? out : out.map((sample) => (sample * sound.peak) / loudest);
}
