import type { Sound } from "../../data/schemas/sound.ts";
import type { AudioOptions } from "../contract.ts";
import { Bank } from "./bank.ts";

export const MAX_VOICES = 10;
/** Of those, what does not concern the hero may take this many. */
export const MAX_BACKGROUND_VOICES = 5;
/** Two playings of a sound closer than this are heard as one, only louder. */
const REPEAT_GAP_S = 0.05;
/** A crowd would make a rattle of that. */
const BACKGROUND_GAP_S = 0.12;
/** The sum of voices passes untouched up to here, then bends so that it never reaches 1. */
const KNEE = 0.7;
/** A wave shaper reads its curve from −1 to 1, so the sum is first scaled down by this. */
const HEADROOM = 4;

export interface Mixer {
  /** A `gain` below 1 puts it in the background, where it gives way to all else. */
  play(sound: Sound, gain?: number): void;
  setVolumes(volumes: Omit<AudioOptions, "vibration">): void;
  readonly musicInput: AudioNode;
}

interface Voice {
  readonly sound: Sound;
  readonly source: AudioBufferSourceNode;
  readonly background: boolean;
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

/** Plays sounds on a context: a few at a time, and never past full scale once its volumes are set. */
export function createMixer(context: BaseAudioContext, sounds: readonly Sound[]): Mixer {
  const bank = new Bank(context, sounds);
  let voices: Voice[] = [];
  const effects = context.createGain();
  const music = context.createGain();
  const limiter = context.createWaveShaper();
  const output = context.createGain();
  limiter.curve = limiterCurve();
  for (const input of [effects, music]) input.connect(limiter);
  limiter.connect(output).connect(context.destination);

  /** Whether there is a voice for a new sound. One in the foreground takes another's if it must. */
  function makeRoom(background: boolean): boolean {
    if (background)
      return voices.length < MAX_VOICES && voices.filter((voice) => voice.background).length < MAX_BACKGROUND_VOICES;
    if (voices.length < MAX_VOICES) return true;
    // The voice nearest its end is missed least, and a fanfare outlives the blows around it.
    voices.sort((a, b) => Number(a.background) - Number(b.background) || b.endS - a.endS);
    voices.pop()?.source.stop();
    return true;
  }

  function play(sound: Sound, gain = 1): void {
    const startS = context.currentTime;
    const background = gain < 1;
    const repeats = (voice: Voice): boolean =>
      voice.sound === sound &&
      (background
        ? startS - voice.startS < BACKGROUND_GAP_S
        : !voice.background && startS - voice.startS < REPEAT_GAP_S);
    voices = voices.filter((voice) => voice.endS > startS);
    if (voices.some(repeats) || !makeRoom(background)) return;

    const source = context.createBufferSource();
    const level = context.createGain();
    const rate = 2 ** (((2 * Math.random() - 1) * sound.vary_semitones) / 12);
    source.buffer = bank.get(sound);
    source.playbackRate.value = rate;
    level.gain.value = gain;
    source.connect(level).connect(effects);
    source.start();
    voices.push({ sound, source, background, startS, endS: startS + source.buffer.duration / rate });
  }

  return {
    play,
    musicInput: music,
    setVolumes({ volume, effectsVolume, musicVolume }) {
      // Squared, so that a slider feels even to the ear.
      output.gain.value = volume ** 2;
      effects.gain.value = effectsVolume ** 2 / HEADROOM;
      music.gain.value = musicVolume ** 2 / HEADROOM;
    },
  };
}
