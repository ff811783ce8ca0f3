import { Bug, House, Link, LogOut, Play, RotateCcw, Settings } from "lucide";
import type { JSX } from "preact";
import { lockedEntry } from "../../progress/entries.ts";
import { t } from "../i18n.ts";
import type { Controls } from "../input/controls.ts";
import { KeyList } from "../input/key-hints.tsx";
import type { AppModel, ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { BundleCard } from "./bundle-card.tsx";

/** The courtyard has nothing to lose, and says nothing. */
function whatLeavingDoes({ activeRoom, save, saveHealth }: AppModel): string | undefined {
  if (!activeRoom.value?.setup.mode.ends) return undefined;
  const { purpose } = activeRoom.value;
  if (purpose.kind !== "entry" && purpose.kind !== "linked") return t("pause.notKept");
  const isRun = lockedEntry(save.value.progress)?.checkpoint !== undefined;
  const kept = t(purpose.kind === "linked" ? "pause.linkKept" : isRun ? "pause.runKept" : "pause.kept");
  return saveHealth.value.kind === "ok" ? kept : `${kept} ${t("pause.unsaved")}`;
}

export function PauseScreen({ model, actions, controls }: ScreenProps & { controls: Controls }): JSX.Element {
  const activeRoom = model.activeRoom.value;
  const entered = activeRoom?.purpose.kind === "entry";
  return (
    <Dialog
      name="pause"
      title={t("pause.title")}
      subtitle={whatLeavingDoes(model)}
      beside={<Button kind="quiet" icon={Bug} label={t("replays.report")} onPress={actions.reportFight} />}
      footer={
        <>
          {activeRoom?.setup.mode.ends && (
            <Button icon={RotateCcw} onPress={actions.retry}>
              {t("pause.restart")}
            </Button>
          )}
          <Button kind="primary" icon={Play} onPress={actions.resume}>
            {t("pause.resume")}
          </Button>
        </>
      }
    >
      {activeRoom?.setup.mode.ends && <BundleCard content={model.content} bundle={activeRoom.setup.bundle} />}
      <div class="menu">
        <Button icon={Settings} onPress={() => (model.overlay.value = { name: "settings" })}>
          {t("settings.title")}
        </Button>
        <Button icon={Link} onPress={actions.copyLink}>
          {t("link.title")}
        </Button>
        <Button icon={House} onPress={actions.goHome}>
          {t("app.home")}
        </Button>
        {entered && (
          <Button icon={LogOut} onPress={actions.leaveEntry}>
            {t("gate.leave")}
          </Button>
        )}
      </div>
      <KeyList controls={controls} room={activeRoom?.setup.mode.ends ? "fight" : "practice"} />
    </Dialog>
  );
}
