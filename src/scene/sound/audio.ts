// The game's sound, all of it synthesised. Start here; cues.ts says what each event sounds like.
import type { SoundContent } from "../../data/kinds.ts";
import type { Sound, SoundCue } from "../../data/schemas/sound.ts";
import type { WorldView } from "../../world/state.ts";
import type { Audio, AudioOptions, AudioScene } from "../contract.ts";
import { cueOf, moveSoundOf, OWN_PRESENCE, presenceOf } from "./cues.ts";
import { createMixer, type Mixer } from "./mixer.ts";
import { createMusic, type Music } from "./music/music.ts";
import { StallWatch } from "./stall-watch.ts";

/** Browsers differ in which of these lets sound start. */
const PRESSES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];
const CONDUCT_EVERY_MS = 100;

interface Output {
  readonly context: AudioContext;
  readonly mixer: Mixer;
  music?: Music;
}

function share(value: number): number {
  return value > 0 ? Math.min(value, 1) : 0;
}

/** As the page finds it: Safari cannot vibrate but has an audio session, and older browsers do not tell of presses. */
const device = (): Partial<Navigator> & { readonly audioSession?: { type: string } } => navigator;

export function createAudio(content: SoundContent): Audio {
  const sounds = new Map(Object.entries(content.sounds));
  const soundsOn = new Map<SoundCue, Sound[]>();
  for (const sound of sounds.values())
    for (const cue of new Set(sound.on)) soundsOn.set(cue, [...(soundsOn.get(cue) ?? []), sound]);
  let output: Output | undefined;
  let options: AudioOptions = { volume: 1, effectsVolume: 1, musicVolume: 1, vibration: true };
  let scene: AudioScene = "menu";
  /** The world that was last stepped, until the player goes back to the menus. */
  let room: WorldView | undefined;
  let pressed = false;
  let vibratesUntilMs = 0;
  const stalls = new StallWatch();

  /** Before the first press, a browser refuses sound and vibration and complains in the console. */
  function allowed(): boolean {
    return !document.hidden && (device().userActivation?.hasBeenActive ?? pressed);
  }

  /**
   * By default iOS treats a page's sound as ambient, which the silent switch mutes with no sign of why. With its music
   * on, the game plays as a video does. With it off, the game is ambient, so that the player's own music goes on.
   */
  function declareSession(): void {
    const { audioSession } = device();
    if (audioSession) audioSession.type = options.volume * options.musicVolume > 0 ? "playback" : "ambient";
  }

  /** Opens the sound device, or brings it back after a hidden tab or a phone call. */
  function wake(): Mixer | undefined {
    if (options.volume === 0 || !allowed()) return undefined;
    if (!output || output.context.state === "closed") {
      declareSession();
      let context: AudioContext;
      try {
        context = new AudioContext();
      } catch {
        // There is no WebAudio or no device. Nothing in the game rests on sound alone.
        return undefined;
      }
      output = { context, mixer: createMixer(context, [...sounds.values()]) };
      output.mixer.setVolumes(options);
    }
    // If it is refused, the next press asks again.
    if (output.context.state !== "running") output.context.resume().catch(() => undefined);
    return output.mixer;
  }

  function vibrate(lengthMs: number): void {
    const nowMs = performance.now();
    // A new vibration replaces the last, so a short one would cut a long one off.
    if (!options.vibration || lengthMs === 0 || nowMs + lengthMs <= vibratesUntilMs || !allowed()) return;
    vibratesUntilMs = nowMs + lengthMs;
    device().vibrate?.(lengthMs);
  }

  function playSound(sound: Sound | undefined, { gain, felt } = OWN_PRESENCE): void {
    if (!sound || gain === 0) return;
    if (options.effectsVolume > 0) wake()?.play(sound, gain);
    if (felt) vibrate(sound.vibrate_ms);
  }

  function playCue(cue: SoundCue, presence = OWN_PRESENCE): void {
    if (presence.gain === 0) return;
    for (const sound of soundsOn.get(cue) ?? []) playSound(sound, presence);
  }

  function recoverIfStalled(context: AudioContext): void {
    const remedy = stalls.read(context.currentTime);
    if (remedy === "restart") context.suspend().then(wake, () => undefined);
    else if (remedy === "replace") {
      context.close().catch(() => undefined);
      output = undefined;
      wake();
    }
  }

  /** On a timer, not on steps: the music goes on while the world stands still, and ignores how fast it is stepped. */
  function conduct(): void {
    if (output?.context.state !== "running") return;
    output.music ??= createMusic(output.context, output.mixer.musicInput, content);
    if (options.volume * options.musicVolume === 0) output.music.stop();
    else output.music.follow(room, scene === "paused");
    recoverIfStalled(output.context);
  }
  setInterval(conduct, CONDUCT_EVERY_MS);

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
      room = world;
      for (const event of events) {
        const cue = cueOf(event, world);
        const soundId = moveSoundOf(event);
        if (cue) playCue(cue, presenceOf(event, world));
        if (soundId !== undefined) playSound(sounds.get(soundId), presenceOf(event, world));
      }
    },
    play: (soundId) => playSound(sounds.get(soundId)),
    cue: (cue) => playCue(cue),
    setOptions({ volume, effectsVolume, musicVolume, vibration }) {
      options = {
        volume: share(volume),
        effectsVolume: share(effectsVolume),
        musicVolume: share(musicVolume),
        vibration,
      };
      if (!output) return;
      output.mixer.setVolumes(options);
      declareSession();
    },
    setScene(next) {
      scene = next;
      if (next === "menu") room = undefined;
    },
  };
}
