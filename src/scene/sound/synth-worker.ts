import { synthesise, type Recipe } from "./recipes.ts";

addEventListener("message", ({ data }: MessageEvent<readonly Recipe[]>) => {
  for (const recipe of data) {
    const samples = synthesise(recipe);
    postMessage(samples, { transfer: [samples.buffer] });
  }
});
