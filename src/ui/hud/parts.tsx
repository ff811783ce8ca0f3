import { DoorOpen, Pause } from "lucide";
import type { JSX } from "preact";
import { formatClock } from "../format.ts";
import { partsOf, t } from "../i18n.ts";
import type { Controls } from "../input/controls.ts";
import { KeyHint } from "../input/key-hints.tsx";
import type { ScreenProps, ActiveRoom } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import type { Readout } from "./readout.ts";

export type HudProps = ScreenProps & {
  readonly controls: Controls;
  readonly readout: Readout;
  readonly activeRoom: ActiveRoom;
};

export function Clock({ readout }: { readout: Readout }): JSX.Element {
  return (
    <div class="chip clock" role="timer">
      <span>
        <span class="caption">{t("hud.time")} </span>
        <bdi class="digits">{formatClock(readout.clockS.value)}</bdi>
      </span>
    </div>
  );
}

export function PauseButton({ actions }: ScreenProps): JSX.Element {
  return (
    <span class="pause-place">
      <Button icon={Pause} label={t("hud.pause")} onPress={actions.pause} />
    </span>
  );
}

/** The values in its lines are all keys. Drawn as plain text, a J would pass for an alef. */
export function CoachLine({ readout }: { readout: Readout }): JSX.Element {
  const line = readout.line.value?.();
  return (
    <div class="coach" aria-live="polite">
      {line && (
        <p key={line} class="chip line">
          <span>
            {partsOf(line).map((part, nth) =>
              nth % 2 ? (
                <kbd key={nth} dir="ltr">
                  {part}
                </kbd>
              ) : (
                part
              ),
            )}
          </span>
        </p>
      )}
    </div>
  );
}

export function GatePrompt({ readout, actions, controls }: HudProps): JSX.Element {
  return (
    <div class="prompt" aria-live="polite">
      {readout.atGate.value && (
        <Button kind="primary" icon={DoorOpen} onPress={actions.openGate}>
          {t("hud.openGate")}
          <KeyHint controls={controls} of={["gate"]} />
        </Button>
      )}
    </div>
  );
}
