import { effect } from "@preact/signals";
import type { Context } from "../data/context.ts";
import { need } from "../data/lookup.ts";
import { leaveEntry, lockedEntry, resumeEntry, retryEntry, sealEntry } from "../progress/entries.ts";
import type { Checkpoint, Entry, Progress } from "../progress/progress.ts";
import type { Audio } from "../scene/contract.ts";
import { contextAtGate, isChallenge, isEndless, roomOfEntry, sealFor, type FightChoice } from "../game/entry.ts";
import { record, type RecordedFight } from "../replay/recorder.ts";
import { roomOfMode, type Room } from "../game/room.ts";
import { createSession, type RoomSession } from "../game/session.ts";
import type { SaveStore } from "../storage/save-store.ts";
import { currentMinute } from "../ui/clock.ts";
import { t } from "../ui/i18n.ts";
import { notify, type AppModel, type Screen, type RoomPurpose } from "../ui/model.ts";
import { todaysSeed } from "../ui/screens/challenge-day.ts";
import { calledWave, headStartOf } from "../world/rulesets/head-start.ts";
import { forgetLink } from "./links.ts";
import type { AppParts } from "./parts.ts";
import type { Play } from "./play.ts";
import type { RoomDriver } from "./room-driver.ts";
import { ask, askBeforeAuto, beforeLeaving, beforeRestartingRun } from "./questions.tsx";
import { RoomAutosave } from "./room-autosave.ts";
import { changeProgress } from "./saves.ts";
import { sameValue } from "../data/same-value.ts";
import { holdsLock } from "../progress/gate-lock.ts";

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function backdropSession({ content }: AppModel): RoomSession {
  return createSession(content, roomOfMode(content, content.game.start.mode, 0));
}

/** The way from room to room: the start screen, the courtyard, the map of the challenges, the gate and the fight behind it. */
export class Rooms {
  readonly #model: AppModel;
  readonly #play: Play;
  readonly #driver: RoomDriver;
  readonly #store: SaveStore;
  readonly #audio: Audio;
  /** A second tap while the save is being written must not count as a second attempt. */
  #entering = false;
  readonly #autosave: RoomAutosave;
  /** The runes of the open gate follow the clock until the player turns one. */
  #runesTurned = false;
  /** The runes of the entry that was entered last. */
  #enteredContext: Context | undefined;

  constructor({ model, play, roomDriver: driver, store, audio, fights }: AppParts) {
    this.#driver = driver;
    this.#model = model;
    this.#play = play;
    this.#store = store;
    this.#audio = audio;
    driver.onStep((events) => {
      if (events.some(({ type }) => type === "gate_touched")) this.openGate();
    });
    askBeforeAuto(model, driver);
    this.#autosave = new RoomAutosave(model, driver, store, fights, () => {
      this.goHome();
      notify(model, { text: () => t("challenges.otherTab"), tone: "info" });
    });
    effect(() => {
      const screen = model.screen.value;
      if (screen.name !== "gate") return;
      const context = this.#contextAt(currentMinute.value);
      if (!this.#runesTurned && context.time_of_day !== screen.context.time_of_day)
        model.screen.value = { ...screen, context };
    });
  }

  enter(room: Room, purpose: RoomPurpose): void {
    const { content, save } = this.#model;
    this.begin(createSession(content, room, save.value.settings.assists), purpose);
  }

  begin(session: RoomSession, purpose: RoomPurpose): void {
    this.#show(this.#record(session), purpose);
  }

  #record(session: RoomSession): RecordedFight {
    return { recording: record(session), assists: this.#model.save.value.settings.assists, playedAtMs: Date.now() };
  }

  #show(fight: RecordedFight, purpose: RoomPurpose): void {
    const { activeRoom: activeRoom, screen } = this.#model;
    const { session } = fight.recording;
    if (purpose.kind !== "linked") forgetLink();
    this.#load(session, fight);
    if (purpose.kind === "linked" && session.setup.mode.ends) this.#autosave.hold({ fight });
    activeRoom.value = { setup: session.setup, purpose };
    screen.value = { name: "play" };
    if (session.setup.mode.ends) this.#audio.play(session.setup.bundle.cues.sound);
  }

  #load(session: RoomSession, fight: RecordedFight | null): void {
    this.#autosave.release();
    this.#driver.load(session, fight);
    this.#play.start(this.#driver);
  }

  /** A link's room, where its fight stopped if that was left unfinished. */
  async enterLinked(room: Room): Promise<void> {
    const before = this.#model.screen.value;
    const fight = await this.#autosave.restoreLinked();
    // A second tap, or one on another button, has been quicker.
    if (this.#model.screen.value !== before) return;
    if (fight && sameValue(fight.recording.session.room, room)) this.#show(fight, { kind: "linked" });
    else this.enter(room, { kind: "linked" });
  }

  /** Lets the start screen offer a link's fight that an earlier page has left unfinished. */
  async offerLinked(): Promise<void> {
    const fight = await this.#autosave.restoreLinked();
    if (fight) this.#model.linkedFight.value ??= fight.recording.session.room;
  }

  goHome(): void {
    forgetLink();
    this.#load(backdropSession(this.#model), null);
    this.#model.activeRoom.value = null;
    this.#model.adventure.value = null;
    this.#model.screen.value = { name: "start" };
  }

  enterCourtyard(): void {
    const { content } = this.#model;
    this.enter(roomOfMode(content, content.game.start.mode, newSeed()), { kind: "practice" });
  }

  /** Back into the locked fight, or else straight to the gate. */
  async continueGame(): Promise<void> {
    if (this.#locked()) return this.#returnToLocked();
    this.enterCourtyard();
    this.openGate();
  }

  /** The gate that stands in this room. */
  openGate(): void {
    const mode = this.#driver.session.setup.mode.gate_to;
    if (mode === undefined) return;
    const [encounter = ""] = need(this.#model.content.modes, mode).encounters;
    this.#showGate({ mode, encounter }, { name: "play" });
  }

  /** `fight` is the one chosen on the map. Null leaves the choice to the map. */
  openChallenges(fight: FightChoice | null): void {
    this.#model.screen.value = this.#challengesScreen(fight);
  }

  /** The gate, set for a challenge. Closing it leads to the map. */
  openChallengeGate(fight: FightChoice): void {
    this.#showGate(fight, this.#challengesScreen(fight));
  }

  turnRunes(context: Context): void {
    this.#setRunes(context);
    this.#audio.cue("rune");
  }

  async enterGate(): Promise<void> {
    const { content, screen, activeRoom: activeRoom, save } = this.#model;
    if (screen.value.name !== "gate") return;
    const { fight, context } = screen.value;
    const seed = isEndless(content, fight) ? todaysSeed() : newSeed();
    const seal = sealFor(content, fight, save.value, context, seed);
    if (activeRoom.value?.purpose.kind === "linked") this.enter(roomOfEntry(content, seal).room, { kind: "linked" });
    else if (this.#locked()) await this.#returnToLocked();
    else await this.#enterLocked((progress) => sealEntry(progress, seal));
  }

  /** The same fight once more: at once while its entry is open or it has none, and else by the gate. */
  retry(): void {
    const { session } = this.#driver;
    const isLiveRun = isEndless(this.#model.content, session.room) && session.state.status === "running";
    if (isLiveRun) ask(this.#model, beforeRestartingRun(calledWave(session.state)), () => void this.#restart());
    else void this.#restart();
  }

  async #restart(): Promise<void> {
    const { activeRoom: activeRoom } = this.#model;
    const { room } = this.#driver.session;
    const purpose = activeRoom.value?.purpose;
    if (!purpose) return;
    if (purpose.kind !== "entry") this.enter(room, purpose);
    else if (this.#locked()?.id === purpose.entryId) await this.#enterLocked();
    else this.#reopenGate(room);
  }

  /** The gate of a fight that is over, with its runes as they were. */
  #reopenGate(room: Room): void {
    if (isChallenge(this.#model.content, room)) this.openChallengeGate(room);
    else {
      this.enterCourtyard();
      this.openGate();
    }
    if (this.#enteredContext) this.#setRunes(this.#enteredContext);
  }

  #setRunes(context: Context): void {
    const { screen } = this.#model;
    this.#runesTurned = true;
    if (screen.value.name === "gate") screen.value = { ...screen.value, context };
  }

  /** At the gate this only unseals it. From a fight it also leads back to where such fights are chosen. */
  leaveEntry(): void {
    const { content, screen, activeRoom: activeRoom } = this.#model;
    const purpose = screen.value.name === "gate" ? undefined : activeRoom.value?.purpose;
    const fromFight = purpose?.kind === "entry";
    const entry = this.#locked();
    if (entry && (!fromFight || entry.id === purpose.entryId))
      ask(this.#model, beforeLeaving(content, entry), () => this.#leave(entry.id, fromFight));
    else if (fromFight) this.#leaveFight();
  }

  #leave(entryId: string, fromFight: boolean): void {
    if (fromFight) this.#leaveFight();
    void changeProgress(this.#store, (progress) => leaveEntry(progress, entryId));
  }

  #leaveFight(): void {
    const { room } = this.#driver.session;
    if (isChallenge(this.#model.content, room)) {
      this.goHome();
      this.openChallenges(room);
    } else this.enterCourtyard();
  }

  #challengesScreen(fight: FightChoice | null): Screen {
    const now = this.#model.screen.value;
    return { name: "challenges", fight, back: now.name === "challenges" ? now.back : now };
  }

  #contextAt(timeMs: number): Context {
    const now = new Date(timeMs);
    return contextAtGate(this.#model.content, { weekday: now.getDay(), hour: now.getHours() + now.getMinutes() / 60 });
  }

  #showGate(fight: FightChoice, back: Screen): void {
    this.#runesTurned = false;
    this.#model.screen.value = { name: "gate", fight, context: this.#contextAt(Date.now()), back };
  }

  #locked(): Entry | undefined {
    return lockedEntry(this.#model.save.value.progress);
  }

  /** The locked fight goes on where it stopped. Failing that, an endless run goes on from its wave, and any other starts again. */
  async #returnToLocked(): Promise<void> {
    const { content } = this.#model;
    const stopped = this.#locked();
    if (!stopped) return this.#enterLocked();
    if (this.#entering) return;
    this.#entering = true;
    this.#autosave.release();
    const { room } = roomOfEntry(content, stopped);
    const checkpoint = isEndless(content, room) ? stopped.checkpoint : undefined;
    const exact = await this.#autosave.restoreEntry(stopped).finally(() => (this.#entering = false));
    const fight = exact ?? (checkpoint && this.#autosave.fromCheckpoint(room, checkpoint));
    if (!fight) return this.#enterLocked();
    this.#entering = true;
    await changeProgress(this.#store, (progress) => resumeEntry(progress, stopped.id));
    this.#entering = false;
    const entry = this.#locked();
    // Another tab has restarted or closed it in the meantime.
    if (!entry || !holdsLock(stopped, entry)) return this.continueGame();
    if (!exact && checkpoint && checkpoint.wave > 1)
      notify(this.#model, { text: () => t("challenges.fromWave", { wave: checkpoint.wave }), tone: "info" });
    this.#showEntry(entry, fight, checkpoint);
  }

  /** Stores a retry of the locked entry, or else `seal`, and only then lets the fight take its first step. */
  async #enterLocked(seal = (progress: Progress): Progress => progress): Promise<void> {
    if (this.#entering) return;
    const { content, save } = this.#model;
    this.#entering = true;
    this.#autosave.release();
    await changeProgress(this.#store, (progress) => {
      const locked = lockedEntry(progress);
      return locked ? retryEntry(progress, locked.id, roomOfEntry(content, locked).fallback) : seal(progress);
    });
    this.#entering = false;
    const entry = this.#locked();
    // Another tab has closed the entry in the meantime.
    if (!entry) return this.continueGame();
    const { room } = roomOfEntry(content, entry);
    const session = createSession(content, room, save.value.settings.assists);
    const checkpoint = isEndless(content, room)
      ? { ...headStartOf(session), runId: newSeed(), usedAuto: false }
      : undefined;
    this.#showEntry(entry, this.#record(session), checkpoint);
  }

  #showEntry(entry: Entry, fight: RecordedFight, checkpoint: Checkpoint | undefined): void {
    if (roomOfEntry(this.#model.content, entry).fallback)
      notify(this.#model, { text: () => t("gate.fallback"), tone: "info" });
    this.#enteredContext = entry.context;
    this.#show(fight, { kind: "entry", entryId: entry.id, attempt: entry.retries });
    this.#autosave.hold({ fight, claim: entry, checkpoint });
  }
}
