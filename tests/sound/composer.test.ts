import { describe, expect, it } from "vitest";
import { readLine, semitonesOf } from "../../src/data/notation.ts";
import { band as bandSchema, MOODS, piece as pieceSchema } from "../../src/data/schemas/music.ts";
import { createComposer, type Bar } from "../../src/scene/sound/music/composer.ts";
import { content } from "../support/content.ts";

const { band } = content;
const pieces = Object.values(content.music);
const RAST = [0, 2, 3.5, 5, 7, 9, 10.5];

function composer(some = pieces, seed = 1) {
  return createComposer(band, some, () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32);
}

function perform(seconds: number, intensity: number, compose = composer()) {
  const bars: Bar[] = [];
  for (let timeS = 0; timeS < seconds; timeS += bars.at(-1)!.lengthS) bars.push(compose(intensity)!);
  return bars;
}

const melodyOf = ({ notes, piece }: Bar) =>
  notes.flatMap((note) =>
    note.voice === "oud" || note.voice === "ney" ? [Math.round(1200 * Math.log2(note.hz / piece.tonic_hz)) / 100] : [],
  );

describe("the notation", () => {
  it("shares an eighth among a word's signs, and holds a note over the bar line", () => {
    expect(readLine("1 - . 7,6b 5 -4 . 1' | - . - 2")).toEqual([
      { sign: "1", at: 0, length: 2 },
      { sign: "7,", at: 3, length: 0.5 },
      { sign: "6b", at: 3.5, length: 0.5 },
      { sign: "5", at: 4, length: 1.5 },
      { sign: "4", at: 5.5, length: 0.5 },
      { sign: "1'", at: 7, length: 2 },
      { sign: "2", at: 11, length: 1 },
    ]);
  });

  it("finds quarter tones, octaves and the degree above", () => {
    expect(["3", "7b", "7,", "3'"].map((sign) => semitonesOf(sign, RAST))).toEqual([3.5, 10, -1.5, 15.5]);
    expect(["2", "7b", "7,"].map((sign) => semitonesOf(sign, RAST, 1))).toEqual([3.5, 12, 0]);
  });

  it.each([
    ["1 2 3 | 1 - - - - - - -", "must have 8 | 8 words, but have 3 | 8"],
    ["1 2 3 9 1 - - - | 1 - - - - - - -", "Cannot read `9`"],
    ["1 - - - - - - - | 2 - - - - - - .", "must end on the tonic"],
  ])("refuses %s", (phrase, message) => {
    const { error } = pieceSchema.safeParse({ ...pieces[0], sayr: [[pieces[0]!.sayr.at(-1)![0], phrase]] });
    expect(error?.issues).toMatchObject([{ path: ["sayr", 0, 1], message: expect.stringContaining(message) }]);
  });

  it("refuses levels that are out of order", () => {
    const { error } = bandSchema.safeParse({ ...band, levels: [band.levels[1], band.levels[0]] });
    expect(error?.issues).toMatchObject([{ path: ["levels", 1, "from"] }]);
  });
});

describe("the composer", () => {
  it("has pieces for every mood, and is silent without any", () => {
    expect(MOODS.filter((mood) => !pieces.some(({ moods }) => moods.includes(mood)))).toEqual([]);
    expect(composer([])(1)).toBeUndefined();
  });

  it.each(pieces)("keeps $id on its maqam, with quarter tones, and every note inside its bar", (piece) => {
    const lowered = readLine(piece.sayr.flat().join(" ")).filter(({ sign }) => sign.includes("b"));
    const degrees = [...piece.maqam, ...lowered.map(({ sign }) => piece.maqam[parseInt(sign) - 1]! - 0.5)];
    const bars = band.levels.flatMap(({ from }) => perform(200, from, composer([piece])));
    const heard = [...new Set(bars.flatMap(melodyOf).map((semitones) => (semitones + 24) % 12))];
    expect(heard.filter((semitones) => !degrees.includes(semitones))).toEqual([]);
    expect(heard.some((semitones) => semitones % 1 === 0.5)).toBe(true);
    expect(bars.every(({ notes, lengthS }) => notes.every(({ atS }) => atS >= 0 && atS < lengthS))).toBe(true);
  });

  it("comes home to the tonic before it changes the maqam", () => {
    const bars = perform(3000, 0).filter((bar) => melodyOf(bar).length > 0);
    const closing = bars.filter((bar, i) => bars[i + 1] && bars[i + 1]!.piece !== bar.piece);
    expect(closing.length).toBeGreaterThan(20);
    expect(new Set(closing.map((bar) => melodyOf(bar).at(-1)! % 12))).toEqual(new Set([0]));
  });

  it.each([0, 1])("never plays the same eight bars twice in ten minutes at intensity %d", (intensity) => {
    const tunes = perform(600, intensity).map((bar) => `${bar.piece.id} ${melodyOf(bar).join()}`);
    const passages = tunes.slice(7).map((_, i) => tunes.slice(i, i + 8).join("|"));
    expect(new Set(passages).size).toBe(passages.length);
  });

  it("plays faster and more at each level", () => {
    const takes = band.levels.map(({ from }) => perform(300, from));
    for (const [i, take] of takes.slice(1).entries()) {
      expect(take[0]!.lengthS).toBeLessThan(takes[i]![0]!.lengthS);
      expect(take.flatMap(({ notes }) => notes).length).toBeGreaterThan(takes[i]!.flatMap(({ notes }) => notes).length);
    }
  });

  it("climbs a level a bar, plays through a short lull, and comes down slowly", () => {
    const compose = composer();
    const levels = [0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0].map((at) => band.levels.indexOf(compose(at)!.level));
    expect(levels).toEqual([0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 3, 3, 3, 2]);
  });
});
