import { EIGHTHS, readLine, semitonesOf, type Written } from "../../../data/notation.ts";
import type { Band, MusicLevel, MusicPiece } from "../../../data/schemas/music.ts";

export type Drum = keyof Band["drums"];
export type Pitched = "oud" | "ney" | "drone";

/** Times are seconds from the start of the bar. A drum has no pitch, and rings out. */
export type Note = { readonly atS: number; readonly gain: number } & (
  { readonly voice: Drum } | { readonly voice: Pitched; readonly hz: number; readonly lengthS: number }
);

export interface Bar {
  readonly piece: MusicPiece;
  readonly level: MusicLevel;
  readonly lengthS: number;
  readonly notes: readonly Note[];
}

type Random = () => number;

/** A bar before the band has chosen how hard to play it. */
interface Plan {
  readonly piece: MusicPiece;
  readonly melody: readonly Written[];
  readonly lead: "oud" | "ney";
  /** Picks one of a level's rhythms, which so lasts a whole station. */
  readonly rhythm: number;
  readonly closesStation: boolean;
}

const STROKES: Readonly<Record<string, readonly [Drum, number]>> = {
  D: ["dum", 1],
  T: ["tak", 1],
  k: ["tak", 0.4],
  R: ["riq", 1],
  r: ["riq", 0.5],
};
const GRACE_CHANCE = 0.3;
const GRACE_S = 0.07;
/** The fastest that a wrist keeps picking. */
const PICK_S = 0.1;

function pick<T>(choices: readonly T[], share: number): T | undefined {
  return choices[Math.floor(share * choices.length)];
}

function another<T>(choices: readonly T[], last: T | undefined, random: Random): T | undefined {
  const others = choices.filter((choice) => choice !== last);
  return pick(others, random()) ?? last;
}

/** At each station of a sayr one voice calls, the other repeats the call or answers it, and the first rounds it off. */
function* plansOf(piece: MusicPiece, random: Random): Generator<Plan, void> {
  const rest = { piece, melody: [], lead: "oud", rhythm: random(), closesStation: false } as const;
  yield rest;
  for (const phrases of piece.sayr) {
    const call = pick(phrases, random());
    const answer = random() < 0.6 ? call : another(phrases, call, random);
    const oudCalls = random() < 0.6;
    const rhythm = random();
    for (const [turn, phrase = ""] of [call, answer, another(phrases, answer, random)].entries()) {
      const lead = oudCalls === (turn !== 1) ? "oud" : "ney";
      const written = readLine(phrase);
      for (const bar of [0, 1]) {
        const melody = written
          .map((note) => ({ ...note, at: note.at - bar * EIGHTHS }))
          .filter(({ at }) => at >= 0 && at < EIGHTHS);
        yield { piece, melody, lead, rhythm, closesStation: turn === 2 && bar === 1 };
      }
    }
  }
  yield rest;
}

function* suiteOf(pieces: readonly MusicPiece[], random: Random): Generator<Plan, void> {
  for (let piece = pick(pieces, random()); piece; piece = another(pieces, piece, random)) yield* plansOf(piece, random);
}

function arrange({ piece, melody, lead, rhythm, closesStation }: Plan, level: MusicLevel, random: Random): Bar {
  const eighthS = 30 / level.bpm;
  const lengthS = EIGHTHS * eighthS;
  const notes: Note[] = [{ voice: "drone", hz: piece.tonic_hz, atS: 0, lengthS, gain: level.gain }];
  const touch = (gain: number): number => level.gain * gain * (0.85 + 0.15 * random());

  const iqa = closesStation ? level.fill : pick(level.iqaat, rhythm)?.strokes;
  for (const { sign, at } of [iqa, level.riq].flatMap((line) => (line ? readLine(line) : []))) {
    const [voice, gain] = STROKES[sign] ?? ["tak", 0];
    const atS = at * eighthS;
    notes.push({ voice, atS, gain: touch(gain * level.drums) });
    if (voice === "dum" && level.bass > 0)
      notes.push({ voice: "oud", hz: piece.tonic_hz / 2, atS, lengthS: eighthS, gain: touch(level.bass) });
  }

  function play(voice: Plan["lead"], { sign, at, length }: Written, gain: number): void {
    const add = (atS: number, heldS: number, share: number, steps = 0): void => {
      const hz = piece.tonic_hz * 2 ** (semitonesOf(sign, piece.maqam, steps) / 12 + Number(voice === "ney"));
      notes.push({ voice, hz, atS, lengthS: heldS, gain: touch(gain * share) });
    };
    const [atS, heldS] = [at * eighthS, length * eighthS];
    // The next bar may have another tempo, so a note that is held into it is picked only once.
    if (length >= 2 && at + length <= EIGHTHS && voice === "oud" && random() < level.tremolo) {
      const picks = Math.floor(length * (eighthS / 4 >= PICK_S ? 4 : 2));
      for (let i = 0; i < picks; i++) add(atS + (i * heldS) / picks, heldS / picks, i === 0 ? 1 : i % 2 ? 0.5 : 0.65);
    } else if (length >= 2 && voice === lead && random() < GRACE_CHANCE) {
      add(atS, GRACE_S, 0.7, 1);
      add(atS + GRACE_S, heldS - GRACE_S, 1);
    } else add(atS, heldS, at % 2 === 0 ? 1 : 0.85);
  }

  for (const note of melody) {
    play(lead, note, 1);
    if (level.second > 0) play(lead === "oud" ? "ney" : "oud", note, level.second);
  }
  return { piece, level, lengthS, notes };
}

/**
 * Gives bar after bar of the pieces in turn, and nothing if there are none. The band climbs one level a bar toward
 * the intensity, and comes down more slowly, so that a lull of a moment does not stop the drums.
 */
export function createComposer(
  band: Band,
  pieces: readonly MusicPiece[],
  random: Random,
): (intensity: number) => Bar | undefined {
  const suite = suiteOf(pieces, random);
  let index: number | undefined;
  let lullBars = 0;
  return (intensity) => {
    const wanted = band.levels.findLastIndex(({ from }, i) => i === 0 || from <= intensity);
    index ??= wanted;
    lullBars = wanted < index ? lullBars + 1 : 0;
    if (wanted > index) index++;
    if (lullBars >= band.falls_after_bars) [index, lullBars] = [index - 1, 0];
    const plan = suite.next();
    return plan.done ? undefined : arrange(plan.value, band.levels[index] ?? band.levels[0], random);
  };
}
