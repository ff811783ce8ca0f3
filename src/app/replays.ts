import type { RecordedFight } from "../replay/recorder.ts";
import { t } from "../ui/i18n.ts";
import type { Controls } from "../ui/input/controls.ts";
import { notify, type AppModel, type ReplayActions } from "../ui/model.ts";
import type { Play, Views } from "./play.ts";
import type { ReplayManager } from "./replay/replay-manager.tsx";

/** The parts of the page that a replay is shown with. */
export interface Theatre extends Views {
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
export function connectReplays(theatre: Theatre): Replays {
  const { model, play } = theatre;
  let desk: Promise<ReplayManager> | undefined;
  let fight: RecordedFight | null = null;
  const atDesk = (): Promise<ReplayManager> => {
    const current = fight;
    desk ??= import("./replay/replay-manager.tsx").then(({ ReplayManager }) => new ReplayManager(theatre));
    return desk.then((open) => open.follow(current));
  };
  model.visit.subscribe((visit) => {
    // A replay carries a room link, and none leads to a trial.
    fight = !visit || visit.standing.kind === "trial" ? null : play.recorded;
    // A failure is reported if the player asks for a replay.
    if (desk ?? visit?.setup.mode.ends) atDesk().catch(() => (desk = undefined));
  });
  const ask = (wish: "watch" | "report" | "browse") => (): void =>
    void atDesk()
      .then((open) => open[wish]())
      .catch(() => notify(model, { text: () => t("replays.failed"), tone: "warning" }));
  const finishReplays = (): Promise<void> =>
    atDesk().then(
      (open) => open.finish(),
      () => undefined,
    );
  return { finishReplays, watchReplay: ask("watch"), reportFight: ask("report"), openReplays: ask("browse") };
}
