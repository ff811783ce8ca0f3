// Plays a battle that the studio has handed to the game. It starts at `openTrial`.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Content } from "../../data/kinds.ts";
import ar from "../../data/locales/studio-trial.ar.json" with { type: "json" };
import en from "../../data/locales/studio-trial.en.json" with { type: "json" };
import { reportOf } from "../../game/report.ts";
import type { RoomSession } from "../../game/session.ts";
import { attemptOf, contentOfTrial, trialSession, type Trial } from "../../game/trial.ts";
import { noteAttempt, readTrial } from "../../storage/trials.ts";
import { addTexts, t } from "../../ui/i18n.ts";
import type { Controls } from "../../ui/input/controls.ts";
import { notify, type Actions, type AppModel } from "../../ui/model.ts";
import type { ScreensProps } from "../../ui/screens/screens.tsx";
import { TrialScreens } from "../../ui/trial/trial-screens.tsx";
import type { RoomDriver } from "../room-driver.ts";
import type { Rooms } from "../rooms.ts";

export interface OpenTrial {
  /** With the drafts on top. Only the trial's fight and its picture see it: the rest of the game keeps its own. */
  readonly content: Content;
  /** Starts the fight, and gives the screens that stand in for the game's. */
  start(rooms: Rooms, driver: RoomDriver, controls: Controls, actions: Actions): ComponentType<ScreensProps>;
}

/** Takes a key out of the address, so that a reload does not act on it again. */
function takeFromAddress(key: string): string | null {
  const address = new URL(location.href);
  const value = address.searchParams.get(key);
  address.searchParams.delete(key);
  history.replaceState(null, "", address);
  return value;
}

/** The studio names its language once, as the game does on the way there. */
function followLanguage({ save }: AppModel, actions: Actions): void {
  const language = takeFromAddress("lang");
  if ((language === "ar" || language === "en") && language !== save.value.settings.language)
    actions.setSettings({ language });
}

function run(model: AppModel, trial: Trial, content: Content): OpenTrial["start"] {
  return (rooms, driver, controls, actions) => {
    const attempts = signal(trial.attempts);
    let unnoted: RoomSession | undefined;
    const mark = (): string => t(trial.drafted ? "trial.draftMark" : "trial.mark");
    const begin = (byBot: boolean): void => {
      unnoted = trialSession(content, trial.room);
      rooms.begin(unnoted, { kind: "trial", mark });
      controls.auto.value = byBot;
    };
    const finish = (): void => {
      const session = unnoted;
      if (!session) return;
      unnoted = undefined;
      const attempt = attemptOf(session);
      attempts.value = [...attempts.value, attempt];
      noteAttempt(trial.id, attempt).catch(() => notify(model, { text: () => t("trial.unstored"), tone: "warning" }));
      // After a last blow the game brings up the result by itself, once the fall has played out.
      if (session.state.status === "running")
        model.screen.value = { name: "result", room: session.room, report: reportOf(session), earnings: null };
    };
    driver.onStep(() => {
      if (unnoted && unnoted.state.status !== "running") finish();
    });
    const leave = (): void => {
      const studio = new URL("studio.html", location.href);
      studio.hash = trial.studioRoute;
      location.assign(studio);
    };
    followLanguage(model, actions);
    document.body.dataset.trial = trial.drafted ? "draft" : "shipped";
    begin(trial.byBot);
    return (props) => (
      <TrialScreens
        {...props}
        actions={{ ...props.actions, goHome: leave }}
        trial={{ ...trial, attempts: attempts.value }}
        mark={mark()}
        onAgain={begin}
        onStop={finish}
      />
    );
  };
}

/** The trial that the address names. One that cannot be played says why, and leaves the page to the game. */
export async function openTrial(model: AppModel): Promise<OpenTrial | undefined> {
  addTexts({ ar, en });
  const trial = await readTrial(new URLSearchParams(location.search).get("trial") ?? "").catch(() => undefined);
  if (trial?.shippedHash === model.content.hash) {
    const content = contentOfTrial(model.content, trial);
    return { content, start: run(model, trial, content) };
  }
  notify(model, { text: () => t(trial ? "trial.stale" : "trial.missing"), tone: "warning" });
  takeFromAddress("trial");
  return undefined;
}
