// What a move shows where its effect says nothing. The same looks stand in for a cue that the content does not have,
// as an old replay may name.
import type { EffectContent } from "./kinds.ts";
import { find } from "./lookup.ts";
import type { VisualEffect } from "./schemas/visual-effect.ts";

export type EffectLook = Omit<VisualEffect, "id">;

export const USUAL_LOOK = {
  bolt: {
    parts: [
      { kind: "streak", paint: "magic", length_m: 3, alpha: 0.95 },
      { kind: "orb", paint: "magic" },
    ],
  },
  lob: [
    { kind: "smoke", paint: "magic", length_share: 0.2 },
    { kind: "orb", paint: "magic" },
  ],
  impact_shake_m: 0.14,
  field: { paint: "life", enemy_paint: "leaf", mark: "sigil", wall_m: 1.5, sprite: "heart" },
} satisfies EffectLook;

/** A move without a cue has no magic in it, so what it throws is a stone. */
const NO_CUE: EffectLook = { lob: [{ kind: "stone" }] };
const UNKNOWN_CUE: EffectLook = {};

export function effectOf(effects: EffectContent["effects"], cue: string | null | undefined): EffectLook {
  return cue ? (find(effects, cue) ?? UNKNOWN_CUE) : NO_CUE;
}
