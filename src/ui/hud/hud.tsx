// What is shown over the picture in play. Start here; readout.ts reads the world for it.
import type { ComponentType, JSX } from "preact";
import { t } from "../i18n.ts";
import { Button } from "../widgets/button.tsx";
import { later } from "../widgets/later.tsx";
import { Clock, CoachLine, GatePrompt, PauseButton, type HudProps } from "./parts.tsx";
import { TouchControls } from "./touch-controls.tsx";

/** The courtyard does not wait for it. Call it early, so that no fight does either. */
export async function loadFightHud(): Promise<ComponentType<HudProps>> {
  return (await import("./fight/fight-hud.tsx")).FightHud;
}

// A fight must not run without its controls: this stops it, and offers to reload.
const FightHud = later(loadFightHud, ({ model }) => (model.picture.value = "failed"));

function PracticeHud(props: HudProps): JSX.Element {
  const { model, actions, controls, readout, activeRoom } = props;
  return (
    <div class="hud practice">
      <div class="top">
        <div class="chip vitals" role="group" aria-label={t("hud.stats")}>
          <span>
            {activeRoom.setup.mode.coins && (
              <>
                🪙 <bdi>{readout.coins}</bdi>
                {"\u3000"}
              </>
            )}
            ❤️ <bdi>{readout.hp}</bdi>
          </span>
        </div>
        <Clock readout={readout} />
        <CoachLine readout={readout} />
        <span class="copy-link">
          <Button onPress={actions.copyLink}>{t("hud.copyLink")}</Button>
        </span>
        <PauseButton {...props} />
      </div>
      <GatePrompt {...props} />
      <p class="room-status">
        <span>{t("hud.status")}</span>
        {activeRoom.purpose.kind === "linked" && <span>{t("hud.linked")}</span>}
      </p>
      <TouchControls controls={controls} leftHanded={model.save.value.settings.leftHanded} />
    </div>
  );
}

export function Hud(props: HudProps): JSX.Element {
  const { mode, heroCard } = props.activeRoom.setup;
  return mode.ends || heroCard.kit ? <FightHud {...props} /> : <PracticeHud {...props} />;
}
