import { synthesise, type SoundRecipe } from "./recipes.ts";
import { SAMPLE_RATE } from "./synth.ts";

function keyOf(recipe: SoundRecipe): SoundRecipe | string {
  return "voice" in recipe ? `${recipe.voice} ${recipe.hz}` : recipe;
}

/** Synthesises each recipe once. One can take as long as a frame, so a worker makes them ahead of their playing. */
export class Bank {
  readonly #context: BaseAudioContext;
  readonly #buffers = new Map<SoundRecipe | string, AudioBuffer>();
  #awaited: SoundRecipe[] = [];

  constructor(context: BaseAudioContext, expected: readonly SoundRecipe[]) {
    this.#context = context;
    if (typeof Worker !== "undefined")
      this.#prepare([...new Map(expected.map((each) => [keyOf(each), each])).values()]);
  }

  /** The worker is still at it. */
  get busy(): boolean {
    return this.#awaited.length > 0;
  }

  /** What the worker has not brought is made on the spot. */
  get(recipe: SoundRecipe): AudioBuffer {
    return this.#buffers.get(keyOf(recipe)) ?? this.#keep(recipe, synthesise(recipe));
  }

  #keep(recipe: SoundRecipe, samples: Float32Array<ArrayBuffer>): AudioBuffer {
    const buffer = this.#context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(keyOf(recipe), buffer);
    return buffer;
  }

  #prepare(recipes: SoundRecipe[]): void {
    const worker = new Worker(new URL("./synth-worker.ts", import.meta.url), { type: "module" });
    this.#awaited = recipes;
    worker.onmessage = ({ data }: MessageEvent<Float32Array<ArrayBuffer>>) => {
      const recipe = this.#awaited.shift();
      if (recipe) this.#keep(recipe, data);
      if (!this.busy) worker.terminate();
    };
    worker.onerror = () => {
      this.#awaited = [];
      worker.terminate();
    };
    worker.postMessage(recipes);
  }
}
