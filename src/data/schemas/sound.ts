import * as z from "zod/mini";
import { about, id, list, number, option, or, positive, share, whole } from "./fields.ts";

/** The moments that the game marks with a sound. */
export const SOUND_CUES = [
  "swing",
  "backswing",
  "finisher",
  "hit",
  "critical",
  "weak_point",
  "capped",
  "shrouded",
  "blocked",
  "absorbed",
  "barrier_broken",
  "evaded",
  "stagger",
  "hurt",
  "dot",
  "curse",
  "healed",
  "death",
  "small_death",
  "boss_death",
  "wood_hit",
  "stone_hit",
  "wood_fell",
  "stone_fell",
  "jump",
  "land",
  "coins",
  "windup",
  "threat",
  "throw",
  "noticed",
  "not_ready",
  "no_mana",
  "core_opened",
  "phase",
  "wave",
  "offer",
  "upgrade",
  "time_gate",
  "brazier_lit",
  "brazier_out",
  "gate_lit",
  "won",
  "lost",
  "press",
  "rune",
  "reward",
  "warning",
  "level_up",
  "loot",
  "quest_taken",
  "quest_ready",
  "quest_done",
  "chest",
  "purchase",
  "potion",
] as const;
export type SoundCue = (typeof SOUND_CUES)[number];

const pitch = number(20, 8000);

const layer = z.strictObject({
  wave: about(
    "sine: a pure tone or a drum. pluck: a string. bell: struck metal. horn: a held reed. growl: a rough voice. " +
      "noise: air or rubble around the pitch.",
    option(["sine", "pluck", "bell", "horn", "growl", "noise"]),
  ),
  hz: pitch,
  to_hz: z.optional(about("The pitch slides here by the end of each note.", pitch)),
  gain: or(about("Loudness beside the sound's other layers.", positive(1)), 1),
  at_s: or(about("When the first note starts.", number(0, 4)), 0),
  attack_s: or(about("Each note swells for this long...", number(0.001, 2)), 0.003),
  decay_s: about("...then dies away for this long.", number(0.01, 4)),
  notes: or(
    about(
      "Semitones above `hz`, one a beat. Halves are the quarter tones of a maqam; null is a rest.",
      z.array(z.nullable(number(-24, 24))).check(z.minLength(1), z.maxLength(16)),
    ),
    [0],
  ),
  beat_s: or(about("From one note to the next.", positive(1)), 0.1),
});
export type SoundLayer = z.output<typeof layer>;

export const sound = z.strictObject({
  id,
  on: about("The moments at which it plays. Moves and bundles name a sound by its id.", list(option(SOUND_CUES))),
  peak: about("Its loudest sample, where 1 is full scale.", positive(1)),
  vary_semitones: or(about("Each playing is up to this much higher or lower.", number(0, 12)), 0),
  echo: or(about("How much the castle's walls answer.", share), 0),
  vibrate_ms: or(whole(0, 1000), 0),
  layers: z.array(layer).check(z.minLength(1), z.maxLength(8)),
});
export type Sound = z.output<typeof sound>;
