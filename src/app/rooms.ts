import type { Context } from "../data/context.ts";
import { need } from "../data/lookup.ts";
import { leaveEntry, lockedEntry, retryEntry, sealEntry } from "../progress/entries.ts";
import type { Entry, Progress } from "../progress/progress.ts";
import type { Audio } from "../scene/contract.ts";
import { contextAtGate, dailySeed, inSiege, isEndless, roomOfEntry, sealFor, type Fight } from "../session/entry.ts";
import { roomOfMode, type Room } from "../session/room.ts";
import { createSession, type Session } from "../session/session.ts";
import type { SaveStore } from "../storage/save-store.ts";
import { t } from "../ui/i18n.ts";
import { notify, type Model, type Screen, type Standing } from "../ui/model.ts";
import { forgetLink } from "./links.ts";
import type { Play } from "./play.ts";
import { changeProgress } from "./saves.ts";

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function backdropSession({ content }: Model): Session {
  return createSession(content, roomOfMode(content, content.game.start.mode, 0));
}

/** The way from room to room: the start screen, the courtyard, the siege's map, the gate and the fight behind it. */
export class Rooms {
  readonly #model: Model;
  readonly #play: Play;
  readonly #store: SaveStore;
  readonly #audio: Audio;
  /** A second tap while the save is being written must not count as a second attempt. */
  #entering = false;

  constructor(model: Model, play: Play, store: SaveStore, audio: Audio) {
    this.#model = model;
    this.#play = play;
    this.#store = store;
    this.#audio = audio;
    play.onStep((events) => {
      if (events.some(({ type }) => type === "gate_touched")) this.openGate();
    });
  }

  enter(room: Room, standing: Standing): void {
    const { content, save } = this.#model;
    this.begin(createSession(content, room, save.value.settings.assists), standing);
  }

  begin(session: Session, standing: Standing): void {
    const { visit, screen } = this.#model;
    if (standing.kind !== "linked") forgetLink();
    this.#play.start(session, "follow");
    visit.value = { setup: session.setup, standing };
    screen.value = { name: "play" };
    if (session.setup.mode.ends) this.#audio.play(session.setup.bundle.cues.sound);
  }

  goHome(): void {
    forgetLink();
    this.#play.start(backdropSession(this.#model), "orbit");
    this.#model.visit.value = null;
    this.#model.outing.value = null;
    this.#model.screen.value = { name: "start" };
  }

  enterCourtyard(): void {
    const { content } = this.#model;
    this.enter(roomOfMode(content, content.game.start.mode, newSeed()), { kind: "practice" });
  }

  /** Back into the locked fight, or else straight to the gate. */
  async continueGame(): Promise<void> {
    if (this.#locked()) return this.#enterLocked();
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
  openSiege(fight: Fight | null): void {
    this.#model.screen.value = this.#siegeScreen(fight);
  }

  /** The gate, set for a fight of the siege. Closing it leads to the map. */
  openSiegeGate(fight: Fight): void {
    this.#showGate(fight, this.#siegeScreen(fight));
  }

  turnRunes(context: Context): void {
    const { screen } = this.#model;
    if (screen.value.name === "gate") screen.value = { ...screen.value, context };
    this.#audio.cue("rune");
  }

  async enterGate(): Promise<void> {
    const { content, screen, visit, save } = this.#model;
    if (screen.value.name !== "gate") return;
    const { fight, context } = screen.value;
    const seed = isEndless(content, fight) ? dailySeed(new Date()) : newSeed();
    const seal = sealFor(content, fight, save.value, context, seed);
    if (visit.value?.standing.kind === "linked") this.enter(roomOfEntry(content, seal).room, { kind: "linked" });
    else await this.#enterLocked((progress) => sealEntry(progress, seal));
  }

  /** The same fight once more: at once while its entry is open or it has none, and else by the gate. */
  async retry(): Promise<void> {
    const { visit } = this.#model;
    const { room } = this.#play.session;
    const standing = visit.value?.standing;
    if (!standing) return;
    if (standing.kind !== "entry") this.enter(room, standing);
    else if (this.#locked()?.id === standing.entryId) await this.#enterLocked();
    else this.#reopenGate(room, standing.entryId);
  }

  /** The gate of a fight that is over, with its runes as they were. */
  #reopenGate(room: Room, entryId: string): void {
    const { content, save, screen } = this.#model;
    if (inSiege(content, room)) this.openSiegeGate(room);
    else {
      this.enterCourtyard();
      this.openGate();
    }
    const context = save.value.progress.entries.find(({ id }) => id === entryId)?.context;
    if (context && screen.value.name === "gate") screen.value = { ...screen.value, context };
  }

  /** At the gate this only unseals it. From a fight it also leads back to where such fights are chosen. */
  async leaveEntry(): Promise<void> {
    const { content, screen, visit } = this.#model;
    const { room } = this.#play.session;
    const standing = screen.value.name === "gate" ? undefined : visit.value?.standing;
    const entryId = standing?.kind === "entry" ? standing.entryId : this.#locked()?.id;
    if (entryId !== undefined) await changeProgress(this.#store, (progress) => leaveEntry(progress, entryId));
    if (standing?.kind !== "entry") return;
    if (inSiege(content, room)) {
      this.goHome();
      this.openSiege(room);
    } else this.enterCourtyard();
  }

  #siegeScreen(fight: Fight | null): Screen {
    const now = this.#model.screen.value;
    return { name: "siege", fight, back: now.name === "siege" ? now.back : now };
  }

  #showGate(fight: Fight, back: Screen): void {
    const now = new Date();
    const context = contextAtGate(this.#model.content, {
      weekday: now.getDay(),
      hour: now.getHours() + now.getMinutes() / 60,
    });
    this.#model.screen.value = { name: "gate", fight, context, back };
  }

  #locked(): Entry | undefined {
    return lockedEntry(this.#model.save.value.progress);
  }

  /** Stores a retry of the locked entry, or else `seal`, and only then lets the fight take its first step. */
  async #enterLocked(seal = (progress: Progress): Progress => progress): Promise<void> {
    if (this.#entering) return;
    const { content } = this.#model;
    this.#entering = true;
    await changeProgress(this.#store, (progress) => {
      const locked = lockedEntry(progress);
      return locked ? retryEntry(progress, locked.id, roomOfEntry(content, locked).fallback) : seal(progress);
    });
    this.#entering = false;
    const entry = this.#locked();
    // Another tab has closed the entry in the meantime.
    if (!entry) return this.continueGame();
    const { room, fallback } = roomOfEntry(content, entry);
    if (fallback) notify(this.#model, { text: () => t("gate.fallback"), tone: "info" });
    this.enter(room, { kind: "entry", entryId: entry.id, attempt: entry.retries });
  }
}
