import { effect } from "@preact/signals";
import type { Context } from "../data/context.ts";
import { need } from "../data/lookup.ts";
import { leaveEntry, lockedEntry, retryEntry, sealEntry } from "../progress/entries.ts";
import type { Checkpoint, Entry, Progress } from "../progress/progress.ts";
import type { Audio } from "../scene/contract.ts";
import { contextAtGate, inSiege, isEndless, roomOfEntry, sealFor, type FightChoice } from "../game/entry.ts";
import { record, type RecordedFight } from "../replay/recorder.ts";
import { roomOfMode, type Room } from "../game/room.ts";
import { createSession, type RoomSession } from "../game/session.ts";
import type { SaveStore } from "../storage/save-store.ts";
import { currentMinute } from "../ui/clock.ts";
import { t } from "../ui/i18n.ts";
import { notify, type AppModel, type Screen, type RoomPurpose } from "../ui/model.ts";
import { todaysSeed } from "../ui/screens/siege-day.ts";
import { calledWave, headStartOf } from "../world/rulesets/head-start.ts";
import { forgetLink } from "./links.ts";
import type { Play } from "./play.ts";
import { ask, askBeforeAuto, beforeLeaving, beforeRestartingRun } from "./questions.tsx";
import { RunHeroStore } from "./run-keeper.ts";
import { changeProgress } from "./saves.ts";

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function backdropSession({ content }: AppModel): RoomSession {
  return createSession(content, roomOfMode(content, content.game.start.mode, 0));
}

/** The way from room to room: the start screen, the courtyard, the siege's map, the gate and the fight behind it. */
export class Rooms {
  readonly #model: AppModel;
  readonly #play: Play;
  readonly #store: SaveStore;
  readonly #audio: Audio;
  /** A second tap while the save is being written must not count as a second attempt. */
  #entering = false;
  readonly #runs: RunHeroStore;
  /** The runes of the open gate follow the clock until the player turns one. */
  #runesTurned = false;
  /** The runes of the entry that was entered last. */
  #enteredContext: Context | undefined;

  constructor(model: AppModel, play: Play, store: SaveStore, audio: Audio) {
    this.#model = model;
    this.#play = play;
    this.#store = store;
    this.#audio = audio;
    play.onStep((events) => {
      if (events.some(({ type }) => type === "gate_touched")) this.openGate();
    });
    askBeforeAuto(model, play);
    this.#runs = new RunHeroStore(model, play, store, () => {
      this.goHome();
      notify(model, { text: () => t("siege.otherTab"), tone: "info" });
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
    this.#play.start(session, "follow", fight);
    activeRoom.value = { setup: session.setup, purpose };
    screen.value = { name: "play" };
    if (session.setup.mode.ends) this.#audio.play(session.setup.bundle.cues.sound);
  }

  goHome(): void {
    forgetLink();
    this.#play.start(backdropSession(this.#model), "orbit");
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
    const mode = this.#play.session.setup.mode.gate_to;
    if (mode === undefined) return;
    const [encounter = ""] = need(this.#model.content.modes, mode).encounters;
    this.#showGate({ mode, encounter }, { name: "play" });
  }

  /** `fight` is the one chosen on the map. Null leaves the choice to the map. */
  openSiege(fight: FightChoice | null): void {
    this.#model.screen.value = this.#siegeScreen(fight);
  }

  /** The gate, set for a fight of the siege. Closing it leads to the map. */
  openSiegeGate(fight: FightChoice): void {
    this.#showGate(fight, this.#siegeScreen(fight));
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
    const { session } = this.#play;
    const isLiveRun = isEndless(this.#model.content, session.room) && session.state.status === "running";
    if (isLiveRun) ask(this.#model, beforeRestartingRun(calledWave(session.state)), () => void this.#restart());
    else void this.#restart();
  }

  async #restart(): Promise<void> {
    const { activeRoom: activeRoom } = this.#model;
    const { room } = this.#play.session;
    const purpose = activeRoom.value?.purpose;
    if (!purpose) return;
    if (purpose.kind !== "entry") this.enter(room, purpose);
    else if (this.#locked()?.id === purpose.entryId) await this.#enterLocked();
    else this.#reopenGate(room);
  }

  /** The gate of a fight that is over, with its runes as they were. */
  #reopenGate(room: Room): void {
    if (inSiege(this.#model.content, room)) this.openSiegeGate(room);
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
    const { room } = this.#play.session;
    if (inSiege(this.#model.content, room)) {
      this.goHome();
      this.openSiege(room);
    } else this.enterCourtyard();
  }

  #siegeScreen(fight: FightChoice | null): Screen {
    const now = this.#model.screen.value;
    return { name: "siege", fight, back: now.name === "siege" ? now.back : now };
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

  /** A run of the endless siege goes on where it stopped. Any other fight starts again. */
  async #returnToLocked(): Promise<void> {
    const { content } = this.#model;
    const entry = this.#locked();
    const room = entry && roomOfEntry(content, entry).room;
    if (!entry?.checkpoint || !room || !isEndless(content, room)) return this.#enterLocked();
    if (this.#entering) return;
    const { checkpoint } = entry;
    this.#entering = true;
    const { fight, exact } = await this.#runs.restore(room, checkpoint).finally(() => (this.#entering = false));
    if (!exact && checkpoint.wave > 1)
      notify(this.#model, { text: () => t("siege.fromWave", { wave: checkpoint.wave }), tone: "info" });
    this.#showEntry(entry, fight, { ...checkpoint, resumes: checkpoint.resumes + 1 });
  }

  /** Stores a retry of the locked entry, or else `seal`, and only then lets the fight take its first step. */
  async #enterLocked(seal = (progress: Progress): Progress => progress): Promise<void> {
    if (this.#entering) return;
    const { content, save } = this.#model;
    this.#entering = true;
    this.#runs.release();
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
      ? { ...headStartOf(session), runId: newSeed(), resumes: 0, usedAuto: false }
      : undefined;
    this.#showEntry(entry, this.#record(session), checkpoint);
  }

  #showEntry(entry: Entry, fight: RecordedFight, checkpoint: Checkpoint | undefined): void {
    if (roomOfEntry(this.#model.content, entry).fallback)
      notify(this.#model, { text: () => t("gate.fallback"), tone: "info" });
    this.#enteredContext = entry.context;
    this.#show(fight, { kind: "entry", entryId: entry.id, attempt: entry.retries });
    if (checkpoint) this.#runs.hold(fight, entry.id, entry.retries, checkpoint);
  }
}
