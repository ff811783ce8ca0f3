// The screens of a battle that the studio has handed over. It starts and ends here.
import { Bot, DraftingCompass, Flag, Play, RotateCcw, Settings } from "lucide";
import type { JSX } from "preact";
import type { Trial } from "../../game/trial.ts";
import { inLanguage, t } from "../i18n.ts";
import { KeyList } from "../input/key-hints.tsx";
import { Notices } from "../screens/notices.tsx";
import { Screens, type ScreensProps } from "../screens/screens.tsx";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Differences, ForecastTable } from "../widgets/forecast.tsx";
import "./trial.css";

interface TrialProps extends ScreensProps {
  readonly trial: Trial;
  readonly mark: string;
  readonly onAgain: (byBot: boolean) => void;
  /** Ends a fight that is not decided, and shows how it stands. */
  readonly onStop: () => void;
}

function titleOf({ model }: TrialProps): string | undefined {
  const name = model.activeRoom.value?.setup.encounter.name;
  return name && inLanguage(name);
}

/** It has no link to copy, because no other device holds this content. */
function TrialPause(props: TrialProps): JSX.Element {
  const { model, actions, controls, trial, mark, onAgain, onStop } = props;
  return (
    <Dialog
      name="pause trial"
      title={t("pause.title")}
      subtitle={titleOf(props)}
      footer={
        <>
          <Button icon={RotateCcw} onPress={() => onAgain(controls.auto.value)}>
            {t("pause.restart")}
          </Button>
          <Button kind="primary" icon={Play} onPress={actions.resume}>
            {t("pause.resume")}
          </Button>
        </>
      }
    >
      <p class="trial-mark">{mark}</p>
      <p>{t(`trial.foreseen.${trial.forecast.state}`, { time: trial.forecast.timeS.toFixed(1) })}</p>
      <div class="menu">
        <Button icon={Settings} onPress={() => (model.overlay.value = { name: "settings" })}>
          {t("settings.title")}
        </Button>
        <Button icon={Flag} onPress={onStop}>
          {t("trial.stop")}
        </Button>
        <Button icon={DraftingCompass} onPress={actions.goHome}>
          {t("trial.back")}
        </Button>
      </div>
      <KeyList controls={controls} room={model.activeRoom.value?.setup.heroCard.kit ? "fight" : "practice"} />
    </Dialog>
  );
}

function TrialResult(props: TrialProps): JSX.Element {
  const { actions, trial, mark, onAgain } = props;
  const { state } = trial.attempts.at(-1) ?? trial.forecast;
  return (
    <Dialog
      name={`result trial trial-${state}`}
      title={t(`trial.state.${state}`)}
      subtitle={titleOf(props)}
      sudden
      footer={
        <>
          <Button icon={RotateCcw} onPress={() => onAgain(false)}>
            {t("trial.yourself")}
          </Button>
          <Button icon={Bot} onPress={() => onAgain(true)}>
            {t("trial.byBot")}
          </Button>
          <Button kind="primary" icon={DraftingCompass} onPress={actions.goHome}>
            {t("trial.back")}
          </Button>
        </>
      }
    >
      <div class="stack">
        <ForecastTable forecast={trial.forecast} attempts={trial.attempts.slice(-1)} />
        <p class="trial-mark">{mark}</p>
      </div>
      <Differences differences={trial.differences} />
    </Dialog>
  );
}

/** The game's screens, with a pause and a result that lead nowhere but back to the studio. */
export function TrialScreens(props: TrialProps): JSX.Element {
  const { model } = props;
  const { name } = model.screen.value;
  if (model.overlay.value || (name !== "pause" && name !== "result")) return <Screens {...props} />;
  return (
    <>
      <div class="layer">{name === "pause" ? <TrialPause {...props} /> : <TrialResult {...props} />}</div>
      <Notices model={model} />
    </>
  );
}
