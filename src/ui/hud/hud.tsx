import { DoorOpen, Pause } from "lucide";
import type { JSX } from "preact";
import type { Setup } from "../../world/state.ts";
import { formatClock } from "../format.ts";
import { t } from "../i18n.ts";
import type { Controls } from "../input/controls.ts";
import { KeyHint } from "../input/key-hints.tsx";
import type { ScreenProps, Visit } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { BossBar } from "./boss-bar.tsx";
import type { Readout } from "./readout.ts";
import { TouchControls } from "./touch-controls.tsx";

const LOW_HP_SHARE = 0.3;

function Vitals({ readout, setup }: { readout: Readout; setup: Setup }): JSX.Element {
  const hp = readout.hp.value;
  const share = hp / setup.heroCard.stats.hp_max;
  return (
    <div class={`chip vitals${share <= LOW_HP_SHARE ? " low" : ""}`} role="group" aria-label={t("hud.stats")}>
      <span>
        {setup.mode.coins && (
          <>
            🪙 <bdi>{readout.coins.value}</bdi>
            {"\u3000"}
          </>
        )}
        ❤️ <bdi>{hp}</bdi>
      </span>
      {setup.mode.ends && (
        <div class="bar" style={{ "--share": share }}>
          <i class="trail" />
          <i class="fill" />
        </div>
      )}
    </div>
  );
}

function Clock({ readout }: { readout: Readout }): JSX.Element {
  return (
    <div class="chip clock" role="timer">
      <span>
        {t("hud.time")} <bdi>{formatClock(readout.clockS.value)}</bdi>
      </span>
    </div>
  );
}

type HudProps = ScreenProps & { readonly controls: Controls; readonly readout: Readout; readonly visit: Visit };

function Prompt({ readout, actions, controls }: HudProps): JSX.Element {
  const line = readout.line.value?.();
  return (
    <div class="prompt" aria-live="polite">
      {readout.atGate.value && (
        <Button kind="primary" icon={DoorOpen} onPress={actions.openGate}>
          {t("hud.openGate")}
          <KeyHint controls={controls} of={["gate"]} />
        </Button>
      )}
      {line && (
        <p key={line} class="chip line">
          {line}
        </p>
      )}
    </div>
  );
}

export function Hud(props: HudProps): JSX.Element {
  const { model, actions, controls, readout, visit } = props;
  const { setup, standing } = visit;
  const { settings } = model.save.value;
  const status = [!setup.mode.ends && t("hud.status"), standing.kind === "linked" && t("hud.linked")];
  return (
    <div class={`hud${setup.mode.ends ? " fight" : ""}`}>
      <div class="top">
        <Vitals readout={readout} setup={setup} />
        <Clock readout={readout} />
        <BossBar readout={readout} showPressure={settings.pressureMeter} />
        {!setup.mode.ends && (
          <span class="copy-link">
            <Button onPress={actions.copyLink}>{t("hud.copyLink")}</Button>
          </span>
        )}
        <span class="pause-place">
          <Button icon={Pause} label={t("hud.pause")} onPress={actions.pause} />
        </span>
      </div>
      <Prompt {...props} />
      <p class="room-status">{status.map((part) => part && <span key={part}>{part}</span>)}</p>
      <TouchControls controls={controls} leftHanded={settings.leftHanded} />
    </div>
  );
}
