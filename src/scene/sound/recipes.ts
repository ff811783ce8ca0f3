import type { Sound } from "../../data/schemas/sound.ts";
import type { Pitched } from "./music/composer.ts";
import { INSTRUMENTS } from "./music/instruments.ts";
import { render } from "./synth.ts";

/** What can be synthesised, as plain data that a worker can be sent: a sound, or one note of an instrument. */
export type SoundRecipe = Pick<Sound, "peak" | "echo" | "layers"> | { readonly voice: Pitched; readonly hz: number };

export function synthesise(recipe: SoundRecipe): Float32Array<ArrayBuffer> {
  return "voice" in recipe ? INSTRUMENTS[recipe.voice].render(recipe.hz) : render(recipe);
}
