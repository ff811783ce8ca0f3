// The screens outside the adventure. Start here, where the current one is chosen.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Hud } from "../hud/hud.tsx";
import type { Readout } from "../hud/readout.ts";
import { t } from "../i18n.ts";
import type { Controls } from "../input/controls.ts";
import { notify, type ScreenProps } from "../model.ts";
import { later } from "../widgets/later.tsx";
import type * as LaterScreens from "./later-screens.ts";
import { LinkDialog } from "./link-dialog.tsx";
import { Notices } from "./notices.tsx";
import { PauseScreen } from "./pause.tsx";
import { PictureState } from "./picture-state.tsx";
import { StartScreen } from "./start.tsx";
import { UnreadableSave } from "./unreadable-save.tsx";

export type ScreensProps = ScreenProps & { readonly controls: Controls; readonly readout: Readout };

const SettingsDialog = later<ScreenProps>(
  async () => (await import("./settings.tsx")).SettingsDialog,
  ({ model }) => {
    model.overlay.value = null;
    notify(model, { text: () => t("settings.failed"), tone: "warning" });
  },
);

let fetched: typeof LaterScreens | undefined;
const laterScreens = async (): Promise<typeof LaterScreens> => (fetched = await import("./later-screens.ts"));

function laterScreen<Props extends ScreenProps>(
  pick: (screens: typeof LaterScreens) => (props: Props) => JSX.Element,
): (props: Props) => JSX.Element | null {
  return later<Props>(
    async () => pick(await laterScreens()),
    ({ model, actions }) => {
      model.overlay.value = null;
      actions.goHome();
      notify(model, { text: () => t("challenges.failed"), tone: "warning" });
    },
    () => fetched && pick(fetched),
  );
}

const GateScreen = laterScreen((screens) => screens.GateScreen);
const ChallengesScreen = laterScreen((screens) => screens.ChallengesScreen);
const SkillsDialog = laterScreen((screens) => screens.SkillsDialog);
const UpgradeScreen = laterScreen((screens) => screens.UpgradeScreen);
const ResultScreen = laterScreen((screens) => screens.ResultScreen);

function CurrentScreen({ model, actions, controls }: ScreensProps): JSX.Element | null {
  const screen = model.screen.value;
  switch (screen.name) {
    case "start":
      return <StartScreen model={model} actions={actions} />;
    case "play":
      return <PictureState model={model} actions={actions} />;
    case "pause":
      return <PauseScreen model={model} actions={actions} controls={controls} />;
    case "gate":
      return <GateScreen model={model} actions={actions} fight={screen.fight} context={screen.context} />;
    case "challenges":
      return <ChallengesScreen model={model} actions={actions} fight={screen.fight} />;
    case "upgrade":
      return <UpgradeScreen model={model} actions={actions} {...screen} />;
    case "question":
      return screen.view;
    case "result":
      return <ResultScreen model={model} actions={actions} {...screen} />;
  }
}

/** Everything over the picture, in layers. Only the top one can be reached. */
export function Screens(props: ScreensProps): JSX.Element {
  const { model, actions } = props;
  const [dismissed, setDismissed] = useState(false);
  const { name } = model.screen.value;
  const overlay = model.overlay.value;
  const health = model.saveHealth.value;
  const activeRoom = model.activeRoom.value;
  const unreadable = "stored" in health && !dismissed && name !== "play" ? health : null;
  const covered = overlay !== null || unreadable !== null;
  const pastCourtyard = props.readout.atGate.value || activeRoom?.setup.mode.ends === true;
  useEffect(() => {
    // Ahead of need. A failure is reported by the screen that then misses it.
    if (pastCourtyard) laterScreens().catch(() => undefined);
  }, [pastCourtyard]);
  return (
    <>
      {activeRoom && name === "play" && !covered && <Hud {...props} activeRoom={activeRoom} />}
      <div class="layer" inert={covered}>
        {model.adventure.value?.view ?? <CurrentScreen {...props} />}
      </div>
      {unreadable ? (
        <UnreadableSave actions={actions} health={unreadable} onDismiss={() => setDismissed(true)} />
      ) : overlay?.name === "link" ? (
        <LinkDialog link={overlay.link} local={overlay.local} onClose={() => (model.overlay.value = null)} />
      ) : overlay && "view" in overlay ? (
        overlay.view
      ) : overlay?.name === "skills" ? (
        <SkillsDialog model={model} actions={actions} room={overlay.room} />
      ) : (
        overlay && <SettingsDialog model={model} actions={actions} />
      )}
      <Notices model={model} />
    </>
  );
}
