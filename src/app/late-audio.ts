import type { Audio, AudioOptions, AudioScene } from "../scene/contract.ts";

/** Audio that is silent until `load` has fetched it, so that the first picture waits for no sound. */
export function createLateAudio(): Audio & { load(): void } {
  let audio: Audio | undefined;
  let options: AudioOptions | undefined;
  let scene: AudioScene = "menu";
  return {
    load() {
      import("./sound.ts").then(
        (loaded) => {
          audio = loaded.audio;
          if (options) audio.setOptions(options);
          audio.setScene(scene);
        },
        // Nothing in the game rests on sound alone.
        () => undefined,
      );
    },
    afterStep: (world, events) => audio?.afterStep(world, events),
    play: (soundId) => audio?.play(soundId),
    cue: (cue) => audio?.cue(cue),
    setOptions(next) {
      options = next;
      audio?.setOptions(next);
    },
    setScene(next) {
      scene = next;
      audio?.setScene(next);
    },
  };
}
