/** In the order of the standard gamepad layout. */
export const PAD_BUTTONS = [
  ...(["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "L3", "R3"] as const),
  ...(["up", "down", "left", "right"] as const),
];
export type PadButton = (typeof PAD_BUTTONS)[number];

interface Binding {
  /** A key's place and not its letter, so that an Arabic layout steers alike. */
  readonly key: string;
  /** These work too, until the player gives them to another action. */
  readonly spares?: readonly string[];
  /** A button, or the left or right stick. */
  readonly pad: PadButton | "L" | "R";
}

const TABLE = {
  forward: { key: "KeyW", spares: ["ArrowUp"], pad: "L" },
  left: { key: "KeyA", spares: ["ArrowLeft"], pad: "L" },
  back: { key: "KeyS", spares: ["ArrowDown"], pad: "L" },
  right: { key: "KeyD", spares: ["ArrowRight"], pad: "L" },
  strike: { key: "KeyJ", pad: "X" },
  jump: { key: "Space", pad: "A" },
  dodge: { key: "ShiftLeft", spares: ["KeyK", "ShiftRight"], pad: "B" },
  auto: { key: "KeyR", pad: "Y" },
  skill1: { key: "Digit1", pad: "LT" },
  skill2: { key: "Digit2", pad: "LB" },
  skill3: { key: "Digit3", pad: "RB" },
  skill4: { key: "Digit4", pad: "RT" },
  skill5: { key: "Digit5", pad: "down" },
  potion1: { key: "KeyZ", pad: "left" },
  potion2: { key: "KeyX", pad: "right" },
  quest: { key: "KeyT", pad: "up" },
  menu: { key: "KeyB", pad: "View" },
  map: { key: "KeyM", pad: "L3" },
  lookLeft: { key: "KeyQ", pad: "R" },
  lookRight: { key: "KeyE", pad: "R" },
  // It shares a button with auto mode: a room has a gate or a fight, and in the adventure what is near comes first.
  gate: { key: "KeyF", spares: ["Enter"], pad: "Y" },
} as const satisfies Record<string, Binding>;

export type InputAction = keyof typeof TABLE;
export type KeyBindings = Readonly<Record<InputAction, string>>;

/** The one table of what does what. Input, hints, the coach and the lists of keys all read it. */
export const BINDINGS: Readonly<Record<InputAction, Binding>> = TABLE;
export const ACTIONS = Object.keys(TABLE) as readonly InputAction[];
export const MOVES = ["forward", "left", "back", "right"] as const;
export const SKILLS = ["skill1", "skill2", "skill3", "skill4"] as const;
/** Only the adventure's hero can have a fifth. */
export const SKILL_SLOTS = [...SKILLS, "skill5"] as const;

/** Escape always pauses, Tab reaches the buttons, and the rest belong to the browser or the system. */
export function isReserved(code: string): boolean {
  return /^(|Unidentified|Escape|Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta)(Left|Right))$/.test(code);
}

/** Gives `code` to `action`. Another action that had it takes the key that is set free. */
export function rebind(
  keys: KeyBindings,
  action: InputAction,
  code: string,
): { keys: KeyBindings; swapped: InputAction | undefined } {
  const swapped = ACTIONS.find((other) => other !== action && keys[other] === code);
  return { keys: { ...keys, ...(swapped && { [swapped]: keys[action] }), [action]: code }, swapped };
}

/** The usual keys with the player's changes. Whatever a save holds, each action ends up with a key of its own. */
export function keysWith(changes: Readonly<Record<string, string>>): KeyBindings {
  let keys = Object.fromEntries(ACTIONS.map((action) => [action, BINDINGS[action].key])) as KeyBindings;
  for (const action of ACTIONS) {
    const code = changes[action] ?? "";
    if (!isReserved(code)) keys = rebind(keys, action, code).keys;
  }
  return keys;
}

export function actionOfKey(keys: KeyBindings, code: string): InputAction | undefined {
  return (
    ACTIONS.find((action) => keys[action] === code) ?? ACTIONS.find((action) => BINDINGS[action].spares?.includes(code))
  );
}

const KEY_CAPS: Readonly<Record<string, string>> = {
  up: "✚↑",
  left: "✚←",
  down: "✚↓",
  right: "✚→",
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  ShiftLeft: "Shift",
  ShiftRight: "R Shift",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** What is printed on a key, or on a button of the gamepad. */
export function keyCap(code: string): string {
  return KEY_CAPS[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}
