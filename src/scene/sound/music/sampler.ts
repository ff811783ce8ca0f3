import type { SoundContent } from "../../../data/kinds.ts";
import { Bank } from "../bank.ts";
import type { SoundRecipe } from "../recipes.ts";
import type { Note, Pitched } from "./composer.ts";
import { INSTRUMENTS, LOOP_FROM_S } from "./instruments.ts";

export interface Sampler {
  /** Its samples are still being made. */
  busy(): boolean;
  play(note: Note, barS: number, output: AudioNode): void;
}

/** Where each voice goes, in octaves from the tonic. */
const RANGES = { oud: [-1, -0.5, 0, 0.5, 1, 1.5, 2], ney: [0.5, 1, 1.5, 2, 2.5, 3], drone: [0] };
const PANS = { oud: -0.3, ney: 0.3, drone: 0, dum: 0, tak: 0.15, riq: -0.4 };

/** A voice is synthesised once for each half octave, and played faster or slower for the notes between. */
export function sampledHz(hz: number): number {
  return 2 * Math.round(2 ** (Math.round(2 * Math.log2(hz)) / 2) / 2);
}

/** Every sample that the band will ask for. */
export function recipesOf({ band, music }: SoundContent): SoundRecipe[] {
  const notes = Object.values(music).flatMap(({ tonic_hz }) =>
    (Object.keys(RANGES) as Pitched[]).flatMap((voice) =>
      RANGES[voice].map((octaves) => ({ voice, hz: sampledHz(tonic_hz * 2 ** octaves) })),
    ),
  );
  return [...Object.values(band.drums), ...notes];
}

/** Puts notes on a context's clock. */
export function createSampler(context: BaseAudioContext, content: SoundContent): Sampler {
  const bank = new Bank(context, recipesOf(content));

  function play(note: Note, barS: number, output: AudioNode): void {
    const startS = barS + note.atS;
    const source = context.createBufferSource();
    const envelope = context.createGain();
    const place = context.createStereoPanner();
    place.pan.value = PANS[note.voice];
    source.connect(envelope).connect(place).connect(output);
    if (!("hz" in note)) {
      source.buffer = bank.get(content.band.drums[note.voice]);
      envelope.gain.value = note.gain;
      source.start(startS);
      return;
    }

    const instrument = INSTRUMENTS[note.voice];
    const rate = note.hz / sampledHz(note.hz);
    const endS = startS + Math.max(note.lengthS, instrument.attackS);
    source.buffer = bank.get({ voice: note.voice, hz: sampledHz(note.hz) });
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

  return { busy: () => bank.busy, play };
}
