import { synthesise, type SoundRecipe } from "./recipes.ts";

addEventListener("message", ({ data }: MessageEvent<readonly SoundRecipe[]>) => {
  for (const recipe of data) {
    const samples = synthesise(recipe);
    postMessage(samples, { transfer: [samples.buffer] });
  }
});
