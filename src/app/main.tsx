// The game's page: this folder wires the headless game to the picture, the screens, storage and the frame loop. Start
// here, where each part is made in turn.
//
// The game's page: it makes every part and joins them. play.ts steps and draws a session of any mode, rooms.ts leads
// from room to room, and adventure/, realm/ and replay/ are fetched when the player asks for them.
import { effect } from "@preact/signals";
import { render } from "preact";
import { content, locales } from "virtual:content";
import { applyComfort } from "../ui/comfort.ts";
import { loadFightHud } from "../ui/hud/hud.tsx";
import { Readout } from "../ui/hud/readout.ts";
import { loadTexts, setLanguage, t } from "../ui/i18n.ts";
import { Controls } from "../ui/input/controls.ts";
import { createModel, notify } from "../ui/model.ts";
import { Screens } from "../ui/screens/screens.tsx";
import "../ui/styles/index.css";
import { guardAgainstDoubleTaps } from "../ui/widgets/double-tap.ts";
import { createActions, pause } from "./actions.ts";
import { startBench } from "./bench.ts";
import { startDebugging } from "./debug.tsx";
import { roomAcrossReloads } from "./dev-reload.ts";
import { connectDevices } from "./devices.ts";
import { FightAutosave } from "./fight-autosave.ts";
import { startFrameLoop } from "./frame-loop.ts";
import { keepOffline, offerInstall } from "./install.ts";
import { createLateAudio } from "./late-audio.ts";
import { linkedRoom } from "./links.ts";
import { watchOutcomes } from "./outcomes.ts";
import { createPicture } from "./picture.ts";
import { Play } from "./play.ts";
import { connectRealm } from "./realms.ts";
import { connectReplays } from "./replays.ts";
import { RoomDriver } from "./room-driver.ts";
import { backdropSession, Rooms } from "./rooms.ts";
import { connectSaves } from "./saves.ts";
import { tipMemory } from "./tips.ts";

/** Storage that never answers must not keep the menu from the player. */
const SAVE_PATIENCE_MS = 2000;

function part<T extends Element>(selector: string, kind: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`index.html has no ${selector}`);
  return element;
}

const canvas = part("#picture", HTMLCanvasElement);
const labelLayer = part("#labels", HTMLElement);
const screens = part("#screens", HTMLElement);

loadTexts(locales);
guardAgainstDoubleTaps();
const model = createModel(content);
const store = connectSaves(model);
const controls = new Controls(() => model.save.value.settings);
const audio = createLateAudio();
const trial = new URLSearchParams(location.search).has("trial")
  ? import("./trial/trial.tsx").then(
      ({ openTrial }) => openTrial(model),
      () => {
        notify(model, { text: () => t("challenges.failed"), tone: "warning" });
        return undefined;
      },
    )
  : undefined;
const picture = createPicture(canvas, model, () => pause(model), trial);
const views = { picture, audio, readout: new Readout(), tips: tipMemory(model, store), labelLayer };
const roomDriver = new RoomDriver(model, controls, views.tips, backdropSession(model));
const play = new Play(views, controls, roomDriver);
const parts = { ...views, model, store, play, roomDriver, fights: new FightAutosave(model), controls, canvas };
const rooms = new Rooms(parts);
watchOutcomes(model, roomDriver, store, audio);
const replays = connectReplays(parts);
const actions = createActions(parts, rooms, replays);
const loop = startFrameLoop(play, picture, connectDevices(canvas, controls, model, actions));
if (new URLSearchParams(location.search).has("debug")) startDebugging(parts, loop);
offerInstall(model, actions, store.ready);

effect(() => {
  const { settings } = model.save.value;
  setLanguage(settings.language);
  canvas.ariaLabel = t("app.scene");
  audio.setOptions(settings);
  applyComfort(settings);
});
effect(() => {
  document.body.dataset.screen = model.screen.value.name;
  document.body.dataset.picture = model.picture.value;
  document.body.dataset.device = controls.device.value;
});
effect(() => {
  const inRoom = model.activeRoom.value ?? model.adventure.value;
  audio.setScene(inRoom === null ? "menu" : model.screen.value.name === "play" ? "play" : "paused");
});
screens.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest(".button, .choice")) audio.cue("press");
});

// Sound and the copy for offline play are fetched after the scene, so that they never compete with the first picture.
const stopWaiting = model.picture.subscribe((state) => {
  if (state === "loading") return;
  stopWaiting();
  audio.load();
  keepOffline(model, replays.finishReplays);
  // A fight that needs it asks again, and says so if that fails too.
  loadFightHud().catch(() => undefined);
});

void Promise.race([store.ready, new Promise((resolve) => setTimeout(resolve, SAVE_PATIENCE_MS))]).then(async () => {
  const Shown = (await trial)?.start(rooms, roomDriver, controls, actions) ?? Screens;
  const resumed = import.meta.hot && roomAcrossReloads(model, roomDriver);
  const linked = resumed ? undefined : linkedRoom(model);
  if (resumed) rooms.enter(resumed.room, resumed.purpose);
  else if (linked) await rooms.enterLinked(linked);
  else void startBench(model, rooms);
  void rooms.offerLinked();
  connectRealm({ model, actions });
  screens.replaceChildren();
  render(<Shown model={model} actions={actions} controls={controls} readout={views.readout} />, screens);
});
