import type { RecordedFight } from "../replay/recorder.ts";
import { t } from "../ui/i18n.ts";
import type { Controls } from "../ui/input/controls.ts";
import { notify, type AppModel, type ReplayActions } from "../ui/model.ts";
import type { Play, Views } from "./play.ts";
import type { ReplayManager } from "./replay/replay-manager.tsx";

/** The parts of the page that a replay is shown with. */
export interface AppParts extends Views {
  readonly model: AppModel;
  readonly play: Play;
  readonly controls: Controls;
  readonly canvas: HTMLElement;
}

interface Replays extends ReplayActions {
  /** Waits until no kept fight still needs this version's rules. It never rejects. */
  readonly finishReplays: () => Promise<void>;
}

/** Hands every recorded fight to the code for replays, which is fetched with the first fight, or when the player asks. */
export function connectReplays(parts: AppParts): Replays {
  const { model, play } = parts;
  let manager: Promise<ReplayManager> | undefined;
  let fight: RecordedFight | null = null;
  const atManager = (): Promise<ReplayManager> => {
    const current = fight;
    manager ??= import("./replay/replay-manager.tsx").then(({ ReplayManager }) => new ReplayManager(parts));
    return manager.then((open) => open.follow(current));
  };
  model.activeRoom.subscribe((activeRoom) => {
    // A replay carries a room link, and none leads to a trial.
    fight = !activeRoom || activeRoom.purpose.kind === "trial" ? null : play.recorded;
    // A failure is reported if the player asks for a replay.
    if (manager ?? activeRoom?.setup.mode.ends) atManager().catch(() => (manager = undefined));
  });
  const ask = (wish: "watch" | "report" | "browse") => (): void =>
    void atManager()
      .then((open) => open[wish]())
      .catch(() => notify(model, { text: () => t("replays.failed"), tone: "warning" }));
  const finishReplays = (): Promise<void> =>
    atManager().then(
      (open) => open.finish(),
      () => undefined,
    );
  return { finishReplays, watchReplay: ask("watch"), reportFight: ask("report"), openReplays: ask("browse") };
}
