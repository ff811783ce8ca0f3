import { Wind, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Setup } from "../../../world/state.ts";
import { inLanguage, t } from "../../i18n.ts";
import { SKILL_SLOTS, type InputAction } from "../../input/bindings.ts";
import type { Controls } from "../../input/controls.ts";
import { KeyHint } from "../../input/key-hints.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { skillIcon } from "../skill-icons.ts";
import { pressing } from "../touch-controls.tsx";
import type { FightReadout } from "./fight-readout.ts";
import type { MoveGauge } from "./gauges.ts";
import { READY, REFUSED, useJolt } from "./jolt.ts";

interface MoveButtonProps {
  readonly controls: Controls;
  readonly action: InputAction;
  readonly gauge: MoveGauge;
  readonly icon: IconNode;
  readonly name: string;
  readonly cue?: string | undefined;
}

function MoveButton({ controls, action, gauge, icon, name, cue }: MoveButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const state = gauge.state.value;
  const cost = gauge.manaCost.value;
  const skill = action !== "dodge";
  // The dodge is back so often that a flash each time would only distract.
  useJolt(button, skill && state === "ready", READY);
  useJolt(button, gauge.refusals.value, REFUSED);
  return (
    <button
      ref={button}
      {...pressing(controls, action)}
      class={`action ${action}${skill ? " skill" : ""}`}
      aria-label={name}
      title={name}
      data-cue={cue}
      data-state={state}
    >
      <Icon shape={icon} />
      {!skill && name}
      <i class="ring" style={gauge.ringStyle} />
      {skill && <span class="seconds">{gauge.seconds}</span>}
      {cost > 0 && <span class={`cost${gauge.affordable.value ? "" : " short"}`}>{cost}</span>}
      <KeyHint controls={controls} of={[action]} />
    </button>
  );
}

export function KitButtons({
  controls,
  fight,
  setup,
}: {
  controls: Controls;
  fight: FightReadout;
  setup: Setup;
}): JSX.Element {
  return (
    <>
      <MoveButton controls={controls} action="dodge" gauge={fight.dodge} icon={Wind} name={t("hud.dodge")} />
      {SKILL_SLOTS.map((action, slot) => {
        const move = setup.skills[slot];
        const gauge = fight.skills[slot];
        if (!move || !gauge) return null;
        const name = move.name ? inLanguage(move.name) : t(`actions.${action}`);
        return (
          <MoveButton
            key={action}
            controls={controls}
            action={action}
            gauge={gauge}
            icon={skillIcon(move)}
            name={name}
            cue={move.cue}
          />
        );
      })}
    </>
  );
}
