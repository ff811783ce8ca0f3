import type { ReplaySource } from "../replay/adventure-recorder.ts";
import type { RecordedFight } from "../replay/recorder.ts";
import { t } from "../ui/i18n.ts";
import { notify, type ReplayActions } from "../ui/model.ts";
import type { AppParts } from "./parts.ts";
import type { ReplayManager } from "./replay/replay-manager.tsx";

export interface Replays extends ReplayActions {
  /** Waits until no kept fight still needs this version's rules. It never rejects. */
  readonly finishReplays: () => Promise<void>;
  /** Makes a fight of the adventure the one that the replay buttons mean. `isOver` puts it in the list. */
  readonly follow: (fight: ReplaySource, isOver: boolean) => void;
}

/** Hands every recorded fight to the code for replays, which is fetched with the first fight, or when the player asks. */
export function connectReplays(parts: AppParts): Replays {
  const { model, roomDriver } = parts;
  let manager: Promise<ReplayManager> | undefined;
  let fight: RecordedFight | ReplaySource | null = null;
  const withManager = (): Promise<ReplayManager> => {
    const current = fight;
    manager ??= import("./replay/replay-manager.tsx").then(({ ReplayManager }) => new ReplayManager(parts));
    return manager.then((open) => open.follow(current));
  };
  model.adventure.subscribe((adventure) => {
    if (adventure) return;
    fight = null;
    model.hasReplay.value = false;
    if (manager) withManager().catch(() => (manager = undefined));
  });
  model.activeRoom.subscribe((activeRoom) => {
    // A replay carries a room link, and none leads to a trial.
    fight = !activeRoom || activeRoom.purpose.kind === "trial" ? null : roomDriver.recorded;
    // A failure is reported if the player asks for a replay.
    if (manager ?? activeRoom?.setup.mode.ends) withManager().catch(() => (manager = undefined));
  });
  const follow = (clip: ReplaySource, isOver: boolean): void => {
    fight = clip;
    model.hasReplay.value = true;
    withManager().then(
      (open) => isOver && open.keepIfWorthIt(),
      () => (manager = undefined),
    );
  };
  const ask = (action: "watch" | "report" | "browse") => (): void =>
    void withManager()
      .then((open) => open[action]())
      .catch(() => notify(model, { text: () => t("replays.failed"), tone: "warning" }));
  const finishReplays = (): Promise<void> =>
    withManager().then(
      (open) => open.finish(),
      () => undefined,
    );
  return { follow, finishReplays, watchReplay: ask("watch"), reportFight: ask("report"), openReplays: ask("browse") };
}
