// The part of the HUD that only a real fight needs, loaded after the courtyard. Start here.
import { Bot } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Setup } from "../../../world/state.ts";
import { t } from "../../i18n.ts";
import type { Controls } from "../../input/controls.ts";
import { KeyHint } from "../../input/key-hints.tsx";
import "../../styles/fight-hud.css";
import { Icon } from "../../widgets/icon.tsx";
import { Clock, CoachLine, GatePrompt, PauseButton, type HudProps } from "../parts.tsx";
import type { Readout } from "../readout.ts";
import { TouchControls } from "../touch-controls.tsx";
import { BossBar } from "./boss-bar.tsx";
import { FightReadout } from "./fight-readout.ts";
import { BannerLine, GoalChip } from "./goal.tsx";
import { KitButtons } from "./kit-buttons.tsx";
import { latching } from "./latching.ts";
import { Signs, Vitals } from "./vitals.tsx";

export function AutoButton({ controls, on }: { controls: Controls; on: boolean }): JSX.Element {
  return (
    <button {...latching(controls, "auto")} class="button round auto" aria-pressed={on} title={t("actions.auto")}>
      <Icon shape={Bot} />
      {t("hud.auto")}
      <KeyHint controls={controls} of={["auto"]} />
    </button>
  );
}

export function useFightReadout(setup: Setup, readout: Readout): FightReadout {
  const fight = useMemo(() => new FightReadout(setup), [setup]);
  useLayoutEffect(() => readout.watch(fight), [fight]);
  return fight;
}

interface GaugesProps {
  readonly fight: FightReadout;
  readonly setup: Setup;
  readonly readout: Readout;
  /** Why this fight earns nothing. */
  readonly status?: string | undefined;
  readonly showPressure: boolean;
}

/** The part of the HUD that a replay shows too. */
export function FightGauges({ fight, setup, readout, status, showPressure }: GaugesProps): JSX.Element {
  return (
    <>
      <Vitals fight={fight} setup={setup} readout={readout} />
      <Signs fight={fight} setup={setup} status={status} />
      <div class="middle">
        <BossBar gauge={fight.boss} showPressure={showPressure} />
        {setup.ruleset.kind !== "region" && setup.ruleset.kind !== "match" && <GoalChip fight={fight} />}
      </div>
      <BannerLine fight={fight} />
    </>
  );
}

export function FightHud(props: HudProps): JSX.Element {
  const { model, controls, readout, activeRoom } = props;
  const { setup, purpose } = activeRoom;
  const { settings } = model.save.value;
  const fight = useFightReadout(setup, readout);
  return (
    <div class={`hud fight${setup.heroCard.kit ? " kit" : ""}`}>
      <div class="top">
        <FightGauges
          {...{ fight, setup, readout }}
          status={purpose.kind === "trial" ? purpose.mark() : purpose.kind === "linked" ? t("hud.linked") : undefined}
          showPressure={settings.pressureMeter}
        />
        <CoachLine readout={readout} />
        {setup.config.objective !== "survive_T" && <Clock readout={readout} />}
        {setup.mode.ends && <AutoButton controls={controls} on={controls.auto.value} />}
        <PauseButton {...props} />
      </div>
      <GatePrompt {...props} />
      <TouchControls controls={controls} leftHanded={settings.leftHanded}>
        {setup.heroCard.kit && <KitButtons controls={controls} fight={fight} setup={setup} />}
      </TouchControls>
    </div>
  );
}
