// Keyboard, pointer and gamepad. Start here, where their presses become one command for each step.
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Point } from "../../data/schemas/fields.ts";
import type { Settings } from "../../game/save/settings.ts";
import { IDLE, isIdle } from "../../world/command.ts";
import type { Command } from "../../world/state.ts";
import { BINDINGS, keyCap, keysWith, SKILLS, type InputAction, type KeyBindings } from "./bindings.ts";

export type Device = "touch" | "keyboard" | "gamepad";

/** Right and forward, as the player sees them. */
export interface Tilt {
  readonly right: number;
  readonly forward: number;
}

const LEVEL: Tilt = { right: 0, forward: 0 };
/** Commands are whole multiples of this, so that they can be written down exactly. */
const GRAIN = 1 / 1024;

/** Where every input device leaves what the player did, until a step takes it. */
export class Controls {
  /** The one last used, for hints. */
  readonly device: Signal<Device> = signal(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
  /** Goes up when all that is held must be let go, so that devices with a state of their own can start afresh. */
  readonly releases: Signal<number> = signal(0);
  /** The bot plays, until the player touches a control. */
  readonly auto: Signal<boolean> = signal(false);
  /** Radians a second that the camera is being turned by a held key. */
  turning = 0;
  readonly keys: ReadonlySignal<KeyBindings>;
  readonly settings: () => Settings;
  readonly #held = new Map<string, Tilt>();
  /** Keys pressed since the last step: one that was let go already still counts for that step. */
  readonly #tapped = new Map<string, Tilt>();
  readonly #pressed = new Set<InputAction>();
  /** The keys, buttons and fingers that hold Strike down. */
  readonly #striking = new Set<string>();
  #look = { right: 0, down: 0 };

  constructor(settings: () => Settings) {
    this.settings = settings;
    this.keys = computed(() => keysWith(settings().keys));
  }

  /** What to press for these actions, on the keyboard or the gamepad: `J`, `WASD`, `LT LB`. */
  hint(actions: readonly InputAction[]): string {
    const pad = this.device.value === "gamepad";
    const caps = [...new Set(actions.map((action) => keyCap(pad ? BINDINGS[action].pad : this.keys.value[action])))];
    return caps.join(caps.every((cap) => cap.length === 1) ? "" : " ");
  }

  hold(source: string, tilt: Tilt): void {
    this.#held.set(source, tilt);
  }

  tap(source: string, tilt: Tilt): void {
    this.hold(source, tilt);
    this.#tapped.set(source, tilt);
  }

  letGo(source: string): void {
    this.#held.delete(source);
    this.#striking.delete(source);
  }

  holdStrike(source: string, down: boolean): void {
    if (down) this.#striking.add(source);
    else this.#striking.delete(source);
  }

  /** Presses Strike again if it is still held. Call it only when the hero is free, so that no strike follows a release. */
  repeatStrike(): void {
    if (this.#striking.size > 0) this.press("strike");
  }

  press(action: InputAction): void {
    this.#pressed.add(action);
  }

  /** The presses that the next command will take, for those that are no part of it. */
  presses(): ReadonlySet<InputAction> {
    return new Set(this.#pressed);
  }

  look(right: number, down: number): void {
    this.#look.right += right;
    this.#look.down += down;
  }

  releaseAll(): void {
    this.#held.clear();
    this.#striking.clear();
    this.#forgetPresses();
    this.#look = { right: 0, down: 0 };
    this.turning = 0;
    this.releases.value++;
  }

  takeLook(elapsedS: number): { right: number; down: number } {
    const { right, down } = this.#look;
    const { lookSpeed } = this.settings();
    this.#look = { right: 0, down: 0 };
    return { right: (right + this.turning * elapsedS) * lookSpeed, down: down * lookSpeed };
  }

  /** One step's command, for a camera that faces `forward`; null if the step is the bot's. */
  takeCommand(forward: Point, mayAuto: boolean): Command | null {
    let { right, forward: ahead } = LEVEL;
    for (const tilt of new Map([...this.#tapped, ...this.#held]).values()) {
      right += tilt.right;
      ahead += tilt.forward;
    }
    const scale = 1 / Math.max(1, Math.hypot(right, ahead));
    const exact = (value: number): number => Math.round((value * scale) / GRAIN) * GRAIN + 0;
    const skill = SKILLS.findIndex((action) => this.#pressed.has(action));
    const command: Command = {
      ...IDLE,
      moveX: exact(forward.x * ahead - forward.z * right),
      moveZ: exact(forward.z * ahead + forward.x * right),
      jump: this.#pressed.has("jump"),
      strike: this.#pressed.has("strike"),
      dodge: this.#pressed.has("dodge"),
      skill: skill < 0 ? null : skill,
    };
    this.auto.value = mayAuto && isIdle(command) && this.auto.peek() !== this.#pressed.has("auto");
    this.#forgetPresses();
    return this.auto.peek() ? null : command;
  }

  #forgetPresses(): void {
    this.#tapped.clear();
    this.#pressed.clear();
  }
}

/** The name under which a finger or the mouse holds a button of the HUD. */
export function pointerSource({ pointerId }: Pick<PointerEvent, "pointerId">): string {
  return `pointer ${pointerId}`;
}

const DEAD_ZONE = 0.15;

/** A stick at rest never quite reads zero. Past the dead zone the tilt grows from nothing to full. */
export function stickTilt(right: number, forward: number): Tilt {
  const length = Math.hypot(right, forward);
  if (length <= DEAD_ZONE) return LEVEL;
  const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length;
  return { right: right * scale, forward: forward * scale };
}

/** What a device may ask of the game besides steering the hero. */
export interface Requests {
  /** Whether the hero is being steered now, and not a menu. */
  playing(): boolean;
  /** Pauses, or closes what is open. */
  escape(): void;
  openGate(): void;
}
