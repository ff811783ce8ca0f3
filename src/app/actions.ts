import { t } from "../ui/i18n.ts";
import { notify, type Actions, type AppModel } from "../ui/model.ts";
import type { Backups } from "../ui/saves/backups.ts";
import { IDLE } from "../world/command.ts";
import { linkCopier } from "./links.ts";
import type { AppParts } from "./parts.ts";
import { openRealm } from "./realms.ts";
import type { Replays } from "./replays.ts";
import type { Rooms } from "./rooms.ts";
import { askToPersist } from "./saves.ts";

export function pause({ screen }: AppModel): void {
  if (screen.value.name === "play") screen.value = { name: "pause" };
}

export function createActions(parts: AppParts, rooms: Rooms, replays: Replays): Actions {
  const { model, play, roomDriver, store } = parts;
  const { watchReplay, reportFight, openReplays } = replays;
  const copyLink = linkCopier(model);
  let backups: Backups | undefined;
  const beginPlaying = (): void => {
    if (!model.save.value.hasPlayed) void store.update((save) => ({ ...save, hasPlayed: true }));
    void askToPersist(model);
  };
  const actions: Actions = {
    watchReplay,
    reportFight,
    openReplays,
    setProfile: (profile) => void store.update((save) => ({ ...save, ...profile })),
    setSettings: (settings) => void store.update((save) => ({ ...save, settings: { ...save.settings, ...settings } })),
    enterCourtyard() {
      beginPlaying();
      rooms.enterCourtyard();
    },
    openAdventure() {
      import("./adventure/heroes.tsx").then(
        ({ openHeroes }) => openHeroes({ ...parts, actions, replays }),
        () => notify(model, { text: () => t("challenges.failed"), tone: "warning" }),
      );
    },
    openRealm: () => void openRealm({ ...parts, actions, replays }),
    continueGame() {
      beginPlaying();
      void rooms.continueGame();
    },
    enterLinked: (room) => void rooms.enterLinked(room),
    goHome: () => rooms.goHome(),
    pause() {
      // After the last blow the result is on its way, and a menu would offer ways past it.
      if (roomDriver.session.state.status === "running") pause(model);
    },
    resume: () => (model.screen.value = { name: "play" }),
    back() {
      const screen = model.screen.value;
      if ("back" in screen) model.screen.value = screen.back;
    },
    openChallenges: (fight) => rooms.openChallenges(fight),
    openChallengeGate(fight) {
      beginPlaying();
      rooms.openChallengeGate(fight);
    },
    chooseUpgrade(choice) {
      if (model.screen.value.name === "upgrade") play.step({ ...IDLE, choice });
    },
    openGate() {
      if (roomDriver.session.state.gate !== "far") rooms.openGate();
    },
    turnRunes: (context) => rooms.turnRunes(context),
    enterGate: () => void rooms.enterGate(),
    retry: () => rooms.retry(),
    leaveEntry: () => rooms.leaveEntry(),
    copyLink: () => void copyLink(roomDriver.session.room),
    async openBackups() {
      const { createBackups } = await import("./backups/backups.ts");
      return (backups ??= createBackups(model, store));
    },
    replaceSave: (save) => void store.replace(save),
  };
  return actions;
}
