import type { SoundCue } from "../data/schemas/sound.ts";
import type { WorldEvent } from "../world/events.ts";
import type { WorldView } from "../world/state.ts";

export interface StageOptions {
  /** `auto` lowers resolution and shadows while frames are slow. */
  readonly quality: "auto" | "high" | "low";
  /** No camera kick, no orbit, calmer flashes. */
  readonly reducedMotion: boolean;
  /** Ground marks differ by lightness and pattern, and need no sense of red and green. */
  readonly colourSafe: boolean;
}

export type CameraKind = "orbit" | "follow" | "free";

/** A place on the canvas, in CSS pixels from its top left corner. */
export interface ScreenPoint {
  x: number;
  y: number;
  /** Behind the camera. `x` and `y` then still lie on the side of the screen that is the shorter way to turn. */
  behind: boolean;
}

/** Something to celebrate. Loot flies from `at` to the hero, and a chest bursts there; left out, it is where he stands. */
export interface Cheer {
  readonly kind: "level" | "quest" | "loot" | "chest";
  readonly at?: { readonly x: number; readonly z: number } | undefined;
  /** Of loot that is no gold, as `#rrggbb`. */
  readonly colour?: string | undefined;
}

/** The hero and whom he talks to, in the part of the picture that their dialog leaves clear. */
export interface CloseUp {
  readonly fighterId: number;
  /** In shares of the picture's width and height. */
  readonly clear: { readonly left: number; readonly top: number; readonly width: number; readonly height: number };
}

export interface FrameStats {
  /** Of the last frame, with the shadow pass. */
  readonly drawCalls: number;
  readonly triangles: number;
  /** Alive on the GPU. */
  readonly geometries: number;
  readonly textures: number;
  readonly programs: number;
  readonly pixelRatio: number;
}

/** The picture of a world. It reads the world and its events, and changes neither. */
export interface Stage {
  /** Loads what the world needs, compiles its shaders, then shows it in place of the last. A later call wins. */
  show(world: WorldView): Promise<void>;
  /** `orbit` circles the castle behind a menu; `follow` is the game's camera, which starts behind the hero; `free`
   * starts from the view before it, and then moves only by `look`, `pan` and `zoom`. */
  setCamera(camera: CameraKind): void;
  /** Cuts from the game's camera to a close-up, and with null back again. */
  setCloseUp(closeUp: CloseUp | null): void;
  /** Slides the free camera over the ground. 1 is its distance from the place that it looks at. */
  pan(right: number, forward: number): void;
  /** Multiplies the free camera's distance: below 1 comes closer. */
  zoom(factor: number): void;
  /** The world shown has leapt to another moment: effects, interpolation and the game's camera start afresh. */
  jump(): void;
  setHeroColour(colour: string): void;
  setOptions(options: StageOptions): void;
  /** After every step of the world shown, with that step's events. */
  afterStep(events: readonly WorldEvent[]): void;
  /** It plays with the world's steps, in a region or a real fight. */
  celebrate(cheer: Cheer): void;
  /** Draws `blend` (0..1) of the way from the step before last to the last, `elapsedS` after the previous frame. */
  draw(blend: number, elapsedS: number): void;
  /** How long the last frame of the free-running loop took, for automatic quality. */
  noteFrameTime(frameMs: number): void;
  /** The player turns the camera: to the right and down are positive, in radians. */
  look(right: number, down: number): void;
  /** The way that the camera faces, on the ground. */
  forward(): { readonly x: number; readonly z: number };
  project(x: number, y: number, z: number, out: ScreenPoint): void;
  /** Projects the point `heightM` above a fighter's feet, where the last frame drew it. */
  projectFighter(fighterId: number, heightM: number, out: ScreenPoint): void;
  stats(): FrameStats;
}

/** The sound of a world and of the screens. It is silent until the player's first press, as browsers demand. */
export interface Audio {
  /** After every step, with that step's events. */
  afterStep(world: WorldView, events: readonly WorldEvent[]): void;
  /** Plays a sound of the content, such as a bundle's cue. */
  play(soundId: string): void;
  cue(cue: SoundCue): void;
  setOptions(options: AudioOptions): void;
  /** The music is calm in the menus, follows the world in play, and is quieter under a dialog. */
  setScene(scene: AudioScene): void;
}

export type AudioScene = "menu" | "play" | "paused";

/** Volumes are from 0 to 1. `volume` scales the other two. */
export interface AudioOptions {
  readonly volume: number;
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly vibration: boolean;
}
