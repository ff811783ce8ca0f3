import * as z from "zod/mini";
import { barsOf, DEGREE, EIGHTHS, readLine } from "../notation.ts";
import { listOf } from "../read/messages.ts";
import { about, id, number, option, or, positive, refined, share, whole } from "./fields.ts";
import { sound } from "./sound.ts";

/** A line of so many bars, whose words hold only `sign`s, holds and rests. */
function line(sign: RegExp, legend: string, bars: number): z.ZodMiniString {
  const word = new RegExp(`^(${sign.source}|[-.]){1,4}$`);
  return refined(z.string(), (value, report) => {
    const written = barsOf(value);
    const stranger = written.flat().find((one) => !word.test(one));
    if (written.length !== bars || written.some((bar) => bar.length !== EIGHTHS)) {
      const needed = Array<number>(bars).fill(EIGHTHS);
      const found = written.slice(0, bars + 2).map((bar, index) => (index > bars ? "…" : bar.length));
      report([], {
        ar: `يلزم أن يكون عدد الكلمات في الموازير ${needed.join(" | ")}، والمكتوب ${found.join(" | ")}.`,
        en: `The bars must have ${needed.join(" | ")} words, but have ${found.join(" | ")}.`,
      });
    } else if (stranger !== undefined) {
      const quoted = listOf([stranger]);
      report([], {
        ar: `تعذّرت قراءة ${quoted.ar}. في الكلمة أربع علامات على الأكثر من: ${legend} - .`,
        en: `Cannot read ${quoted.en}. A word has up to four of these signs: ${legend} - .`,
      });
    }
  });
}

export const MOODS = ["calm", "fight"] as const;

const phrase = line(DEGREE, "1 2 3 4 5 6 7 6b 7, 1'", 2);

export const piece = refined(
  z.strictObject({
    id,
    moods: about("calm: the menus and the courtyard. fight: every room that ends.", z.array(option(MOODS))),
    tonic_hz: about("The oud's tonic. The ney plays an octave above it.", number(100, 260)),
    maqam: about(
      "The seven degrees, in semitones above the tonic. Halves are quarter tones.",
      z.array(number(0, 12)).check(z.length(7)),
    ),
    sayr: about(
      "The stations of the melody's path, in order, each with the phrases to choose from. The last ends on 1.",
      z.array(z.array(phrase).check(z.minLength(2))).check(z.minLength(1)),
    ),
  }),
  ({ sayr }, report) => {
    for (const [i, closing] of (sayr.at(-1) ?? []).entries()) {
      if (readLine(closing).at(-1)?.sign === "1") continue;
      report(["sayr", sayr.length - 1, i], {
        ar: "يلزم أن تنتهي جملة الختام على درجة القرار 1.",
        en: "A closing phrase must end on the tonic, 1.",
      });
    }
  },
);
export type MusicPiece = z.output<typeof piece>;

const strokes = line(/[DTkRr]/, "D T k R r", 1);
const drum = z.pick(sound, { peak: true, echo: true, layers: true });

const level = z.strictObject({
  from: about("The least intensity at which it is played.", share),
  bpm: number(40, 200),
  gain: positive(1),
  iqaat: about(
    "The rhythms to choose from. D is a dum, T a tak and k a light tak.",
    z.array(z.strictObject({ name: id, strokes })).check(z.minLength(1)),
  ),
  riq: z.optional(about("R is a stroke of the riq, and r a light one.", strokes)),
  fill: about("Played in place of the rhythm in the last bar of a station.", strokes),
  drums: about("The loudness of the drums.", share),
  bass: or(about("The loudness of a low string on each dum.", share), 0),
  second: or(about("The loudness of whichever of the oud and the ney is not leading.", share), 0),
  tremolo: about("The share of its long notes that the oud keeps picking.", share),
});
export type MusicLevel = z.output<typeof level>;

export const band = refined(
  z.strictObject({
    gain: about("The music's loudness beside the effects.", positive(1)),
    paused_gain: about("The share of it that is left under a dialog.", share),
    lead_in_s: about("A fight's music leaves this long for the bundle's own sound.", number(0, 10)),
    falls_after_bars: about("The music drops a level after this many bars of less intensity.", whole(1, 32)),
    intensity: about(
      "What each adds, at most, to an intensity from 0 to 1.",
      z.strictObject({
        fight: about("Being in a fight's room.", share),
        crowd: about("The enemies that are fighting...", share),
        half_crowd: about("...of whom this many add half of it.", positive(200)),
        boss: share,
        last_phase: share,
        wounds: about("The hero's health, as it falls from...", share),
        wounded_below: about("...this share to nothing.", positive(1)),
      }),
    ),
    levels: about("From the calmest up.", z.tuple([level], level)),
    drums: z.strictObject({ dum: drum, tak: drum, riq: drum }),
  }),
  ({ levels }, report) => {
    for (const [i, { from }] of levels.entries()) {
      if (from > (levels[i - 1]?.from ?? -1)) continue;
      report(["levels", i, "from"], {
        ar: "يلزم أن يبدأ كل مستوى عند شدّة أعلى من سابقه.",
        en: "Each level must start at a higher intensity than the one before it.",
      });
    }
  },
);
export type Band = z.output<typeof band>;
