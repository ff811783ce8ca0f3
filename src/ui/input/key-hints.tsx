import type { JSX } from "preact";
import { t } from "../i18n.ts";
import { MOVES, SKILLS, type Action } from "./bindings.ts";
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
} as const;
const NEED_A_KIT = ["dodge", "skills", "auto"];

/** The key or the pad's button, on the control that it works. */
export function KeyHint({ controls, of }: { controls: Controls; of: readonly Action[] }): JSX.Element | null {
  return controls.device.value === "touch" ? null : <kbd aria-hidden="true" data-key={controls.hint(of)} />;
}

/** What the device in use can do in this room. */
export function KeyList({ controls, fight }: { controls: Controls; fight: boolean }): JSX.Element | null {
  if (controls.device.value === "touch") return null;
  const names = Object.keys(LISTED) as (keyof typeof LISTED)[];
  return (
    <ul class="keys">
      {names
        .filter((name) => (fight ? name !== "gate" : !NEED_A_KIT.includes(name)))
        .map((name) => (
          <li key={name}>
            <kbd>{controls.hint(LISTED[name])}</kbd> {t(`actions.${name}`)}
          </li>
        ))}
    </ul>
  );
}
