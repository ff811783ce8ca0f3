import { ChevronsUp, Sword, type IconNode } from "lucide";
import { create } from "nipplejs";
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n.ts";
import { MOVES, type InputAction } from "../input/bindings.ts";
import { pointerSource, stickTilt, type Controls } from "../input/controls.ts";
import { KeyHint } from "../input/key-hints.tsx";
import { Icon } from "../widgets/icon.tsx";

/** The ring is this share of the height of the place where a thumb may land. */
const RING_SHARE = 116 / 164;

function Stick({ controls }: { controls: Controls }): JSX.Element {
  const zone = useRef<HTMLDivElement>(null);
  // Made anew when all is let go: nipplejs would wait for ever for a finger whose lifting it never saw.
  useLayoutEffect(() => {
    if (!zone.current) return undefined;
    const stick = create({
      zone: zone.current,
      mode: "static",
      position: { left: "50%", top: "50%" },
      size: Math.round(zone.current.clientHeight * RING_SHARE),
      restOpacity: 1,
      // It measures its centre at every move, so a turn of the phone cannot leave it off.
      dynamicPage: true,
      color: { back: "var(--stick-back)", front: "var(--stick-front)" },
    });
    stick.on("move", ({ data: { vector } }) => controls.hold("stick", stickTilt(vector.x, vector.y)));
    stick.on("end", () => controls.letGo("stick"));
    return () => {
      stick.destroy();
      controls.letGo("stick");
    };
  }, [controls.releases.value]);
  return (
    <div class="stick-place">
      <div ref={zone} class="stick" role="img" aria-label={t("hud.stick")} />
      <KeyHint controls={controls} of={MOVES} />
    </div>
  );
}

/** What makes a button an action under the thumb. */
export function pressing(
  controls: Controls,
  action: InputAction,
): Pick<ButtonHTMLAttributes, "type" | "tabIndex" | "onPointerDown"> & { "data-repeats": true } {
  return {
    type: "button",
    tabIndex: -1,
    "data-repeats": true,
    // A second finger makes no click, and a press must act as it lands.
    onPointerDown(event) {
      event.preventDefault();
      controls.press(action);
      if (action === "strike") controls.holdStrike(pointerSource(event), true);
      event.currentTarget.animate({ scale: [0.88, 1] }, 160);
    },
  };
}

function ActionButton({
  controls,
  action,
  icon,
}: {
  controls: Controls;
  action: "jump" | "strike";
  icon: IconNode;
}): JSX.Element {
  return (
    <button {...pressing(controls, action)} class={`action ${action}`}>
      <Icon shape={icon} />
      {t(`hud.${action}`)}
      <KeyHint controls={controls} of={[action]} />
    </button>
  );
}

interface TouchControlsProps {
  readonly controls: Controls;
  readonly leftHanded: boolean;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** The stick is on the left in both languages; only the left-handed setting swaps the sides. */
export function TouchControls({ controls, leftHanded, children }: TouchControlsProps): JSX.Element {
  return (
    <div class="touch-controls" dir={leftHanded ? "rtl" : "ltr"}>
      <Stick controls={controls} />
      <ActionButton controls={controls} action="jump" icon={ChevronsUp} />
      <ActionButton controls={controls} action="strike" icon={Sword} />
      {children}
    </div>
  );
}
