import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n.ts";
import { MOVES, SKILLS, type InputAction } from "./bindings.ts";
import type { Controls } from "./controls.ts";

const LISTED = {
  move: MOVES,
  strike: ["strike"],
  jump: ["jump"],
  dodge: ["dodge"],
  skills: SKILLS,
  look: ["lookLeft", "lookRight"],
  auto: ["auto"],
  gate: ["gate"],
  quest: ["quest"],
  menu: ["menu"],
  map: ["map"],
} as const;
const FIGHT = ["move", "strike", "jump", "dodge", "skills", "look", "auto"] as const;
const IN_ROOM = {
  practice: ["move", "strike", "jump", "look", "gate"],
  fight: FIGHT,
  adventure: [...FIGHT, "gate", "quest", "menu", "map"],
} as const;

/** The key or the pad's button, on the control that it works. */
export function KeyHint({ controls, of }: { controls: Controls; of: readonly InputAction[] }): JSX.Element | null {
  return controls.device.value === "touch" ? null : <kbd aria-hidden="true" data-key={controls.hint(of)} />;
}

/** What the device in use can do in this room. */
export function KeyList({ controls, room }: { controls: Controls; room: keyof typeof IN_ROOM }): JSX.Element | null {
  // Once shown it stays: were a finger to put it away, the dialog would shift under that finger and lose its tap.
  const isShown = useRef(false);
  isShown.current ||= controls.device.value !== "touch";
  if (!isShown.current) return null;
  return (
    <ul class="keys">
      {IN_ROOM[room].map((name) => (
        <li key={name}>
          <kbd>{controls.hint(LISTED[name])}</kbd> {t(`actions.${name}`)}
        </li>
      ))}
    </ul>
  );
}
