import type { Content } from "../../data/kinds.ts";
import type { Sound, SoundCue } from "../../data/schemas/sound.ts";
import type { Audio } from "../contract.ts";
import { cueOf, moveSoundOf } from "./cues.ts";
import { createMixer, type Mixer } from "./mixer.ts";

/** Browsers differ in which of these lets sound start. */
const PRESSES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];
const PREPARE_EVERY_MS = 30;

/** As the page finds it: Safari cannot vibrate, and older browsers do not tell of presses. */
const device = (): Partial<Navigator> => navigator;

export function createAudio(content: Content): Audio {
  const sounds = new Map(Object.entries(content.sounds));
  let output: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;
  let volume = 1;
  let vibration = true;
  let pressed = false;
  let vibratesUntilMs = 0;

  /** Before the first press, a browser refuses sound and vibration and complains in the console. */
  function allowed(): boolean {
    return !document.hidden && (device().userActivation?.hasBeenActive ?? pressed);
  }

  /** One at a time, so that neither the first press nor the first blow of a fight waits for the synthesiser. */
  function prepareInTurn(mixer: Mixer, [sound, ...rest]: Sound[]): void {
    if (!sound) return;
    setTimeout(() => {
      mixer.prepare(sound);
      prepareInTurn(mixer, rest);
    }, PREPARE_EVERY_MS);
  }

  /** Opens the sound device, or brings it back after a hidden tab or a phone call. */
  function wake(): Mixer | undefined {
    if (volume === 0 || !allowed()) return undefined;
    if (!output || output.context.state === "closed") {
      let context: AudioContext;
      try {
        context = new AudioContext();
      } catch {
        // There is no WebAudio or no device. Nothing in the game rests on sound alone.
        return undefined;
      }
      output = { context, mixer: createMixer(context) };
      output.mixer.setVolume(volume);
      prepareInTurn(output.mixer, [...sounds.values()]);
    }
    // If it is refused, the next press asks again.
    if (output.context.state !== "running") output.context.resume().catch(() => undefined);
    return output.mixer;
  }

  function vibrate(lengthMs: number): void {
    const nowMs = performance.now();
    // A new vibration replaces the last, so a short one would cut a long one off.
    if (!vibration || lengthMs === 0 || nowMs + lengthMs <= vibratesUntilMs || !allowed()) return;
    vibratesUntilMs = nowMs + lengthMs;
    device().vibrate?.(lengthMs);
  }

  function playSound(sound: Sound | undefined, felt = true): void {
    if (!sound) return;
    wake()?.play(sound);
    if (felt) vibrate(sound.vibrate_ms);
  }

  function playCue(cue: SoundCue, felt = true): void {
    for (const sound of sounds.values()) if (sound.on.includes(cue)) playSound(sound, felt);
  }

  function onPress(): void {
    pressed = true;
    wake();
  }
  for (const type of PRESSES) window.addEventListener(type, onPress, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) output?.context.suspend().catch(() => undefined);
    else wake();
  });

  return {
    afterStep(world, events) {
      const heroId = world.state.fighters[0].id;
      for (const event of events) {
        const cue = cueOf(event, heroId);
        const soundId = moveSoundOf(event);
        // A blow between two others is heard, not felt.
        if (cue) playCue(cue, event.type !== "hit" || event.attacker.id === heroId || event.victim.id === heroId);
        if (soundId !== undefined) playSound(sounds.get(soundId));
      }
    },
    play: (soundId) => playSound(sounds.get(soundId)),
    cue: (cue) => playCue(cue),
    setOptions(options) {
      volume = options.volume > 0 ? Math.min(options.volume, 1) : 0;
      vibration = options.vibration;
      output?.mixer.setVolume(volume);
    },
  };
}
