import type { Sound } from "../../data/schemas/sound.ts";
import { render, SAMPLE_RATE } from "./synth.ts";

export const MAX_VOICES = 10;
/** Two playings of a sound closer than this are heard as one, only louder. */
const REPEAT_GAP_S = 0.05;
/** The sum of voices passes untouched up to here, then bends so that it never reaches 1. */
const KNEE = 0.7;
/** A wave shaper reads its curve from −1 to 1, so the sum is first scaled down by this. */
const HEADROOM = 4;

export interface Mixer {
  /** Synthesises a sound ahead of its first playing. */
  prepare(sound: Sound): AudioBuffer;
  play(sound: Sound): void;
  setVolume(volume: number): void;
}

interface Voice {
  readonly sound: Sound;
  readonly source: AudioBufferSourceNode;
  readonly startS: number;
  readonly endS: number;
}

function limiterCurve(): Float32Array<ArrayBuffer> {
  const room = 0.95 - KNEE;
  return Float32Array.from({ length: 1025 }, (_, i) => {
    const sum = (i / 512 - 1) * HEADROOM;
    const over = Math.abs(sum) - KNEE;
    return over <= 0 ? sum : Math.sign(sum) * (KNEE + room * Math.tanh(over / room));
  });
}

/** Plays sounds on a context: a few at a time, and never past full scale. */
export function createMixer(context: BaseAudioContext): Mixer {
  const buffers = new Map<Sound, AudioBuffer>();
  let voices: Voice[] = [];
  const input = context.createGain();
  const limiter = context.createWaveShaper();
  const output = context.createGain();
  input.gain.value = 1 / HEADROOM;
  limiter.curve = limiterCurve();
  input.connect(limiter).connect(output).connect(context.destination);

  function prepare(sound: Sound): AudioBuffer {
    let buffer = buffers.get(sound);
    if (!buffer) {
      const samples = render(sound);
      buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      buffers.set(sound, buffer);
    }
    return buffer;
  }

  function play(sound: Sound): void {
    const startS = context.currentTime;
    voices = voices.filter((voice) => voice.endS > startS);
    if (voices.some((voice) => voice.sound === sound && startS - voice.startS < REPEAT_GAP_S)) return;
    // The voice nearest its end is missed least, and a fanfare outlives the blows around it.
    if (voices.length >= MAX_VOICES)
      voices
        .sort((a, b) => b.endS - a.endS)
        .pop()
        ?.source.stop();

    const source = context.createBufferSource();
    const rate = 2 ** (((2 * Math.random() - 1) * sound.vary_semitones) / 12);
    source.buffer = prepare(sound);
    source.playbackRate.value = rate;
    source.connect(input);
    source.start();
    voices.push({ sound, source, startS, endS: startS + source.buffer.duration / rate });
  }

  function setVolume(volume: number): void {
    // Squared, so that the slider feels even to the ear.
    output.gain.value = volume * volume;
  }

  return { prepare, play, setVolume };
}
