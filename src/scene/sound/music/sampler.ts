import type { Band } from "../../../data/schemas/music.ts";
import { bufferOf } from "../mixer.ts";
import { render } from "../synth.ts";
import type { Note, Pitched } from "./composer.ts";
import { INSTRUMENTS, LOOP_FROM_S } from "./instruments.ts";

export interface Sampler {
  /** Synthesises what a voice needs for a pitch, ahead of its first playing. */
  prepare(voice: Pitched, hz: number): AudioBuffer;
  play(note: Note, barS: number, output: AudioNode): void;
}

const PANS = { oud: -0.3, ney: 0.3, drone: 0, dum: 0, tak: 0.15, riq: -0.4 };

/** A voice is synthesised once for each half octave, and played faster or slower for the notes between. */
function sampledHz(hz: number): number {
  return 2 * Math.round(2 ** (Math.round(2 * Math.log2(hz)) / 2) / 2);
}

/** Puts notes on a context's clock. */
export function createSampler(context: BaseAudioContext, drums: Band["drums"]): Sampler {
  const buffers = new Map<string, AudioBuffer>();

  function sample(key: string, make: () => Float32Array<ArrayBuffer>): AudioBuffer {
    const buffer = buffers.get(key) ?? bufferOf(context, make());
    buffers.set(key, buffer);
    return buffer;
  }

  function prepare(voice: Pitched, hz: number): AudioBuffer {
    return sample(`${voice} ${sampledHz(hz)}`, () => INSTRUMENTS[voice].render(sampledHz(hz)));
  }

  function play(note: Note, barS: number, output: AudioNode): void {
    const startS = barS + note.atS;
    const source = context.createBufferSource();
    const envelope = context.createGain();
    const place = context.createStereoPanner();
    place.pan.value = PANS[note.voice];
    source.connect(envelope).connect(place).connect(output);
    if (!("hz" in note)) {
      source.buffer = sample(note.voice, () => render(drums[note.voice]));
      envelope.gain.value = note.gain;
      source.start(startS);
      return;
    }

    const instrument = INSTRUMENTS[note.voice];
    const rate = note.hz / sampledHz(note.hz);
    const endS = startS + Math.max(note.lengthS, instrument.attackS);
    source.buffer = prepare(note.voice, note.hz);
    source.playbackRate.value = rate;
    source.loop = note.voice !== "oud";
    source.loopStart = LOOP_FROM_S;
    source.loopEnd = source.buffer.duration;
    envelope.gain.value = 0;
    envelope.gain
      .setValueAtTime(0, startS)
      .linearRampToValueAtTime(note.gain, startS + instrument.attackS)
      .setValueAtTime(note.gain, endS)
      .linearRampToValueAtTime(0, endS + instrument.releaseS);
    // Each bar's drone takes up the wave where the last one has it, or the two would cancel as they cross.
    source.start(startS, note.voice === "drone" ? (startS * rate) % LOOP_FROM_S : 0);
    source.stop(endS + instrument.releaseS);
  }

  return { prepare, play };
}
