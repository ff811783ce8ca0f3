import type { Context } from "../data/context.ts";
import { need } from "../data/lookup.ts";
import { leaveEntry, lockedEntry, retryEntry, sealEntry, winEntry } from "../progress/entries.ts";
import type { Entry, Grant, Progress } from "../progress/progress.ts";
import type { Audio } from "../scene/contract.ts";
import { contextAtGate, roomOfEntry, sealFor } from "../session/entry.ts";
import { reportOf } from "../session/report.ts";
import { roomOfMode, type Room } from "../session/room.ts";
import { createSession, type Session } from "../session/session.ts";
import type { SaveStore } from "../storage/save-store.ts";
import { t } from "../ui/i18n.ts";
import { notify, type Model, type Standing } from "../ui/model.ts";
import type { WorldEvent } from "../world/events.ts";
import { toSteps } from "../world/time.ts";
import { forgetLink } from "./links.ts";
import type { Play } from "./play.ts";

/** The fall plays out before the result covers it. */
const RESULT_DELAY_STEPS = toSteps(2);

function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function backdropSession({ content }: Model): Session {
  return createSession(content, roomOfMode(content, content.game.start.mode, 0));
}

/** The way from room to room: the start screen, the courtyard, the gate, the duel and its result. */
export class Rooms {
  readonly #model: Model;
  readonly #play: Play;
  readonly #store: SaveStore;
  readonly #audio: Audio;
  /** What the fight just won has earned, once that is stored. */
  #earned: Promise<readonly Grant[] | null> = Promise.resolve(null);
  /** A second tap while the save is being written must not count as a second attempt. */
  #entering = false;

  constructor(model: Model, play: Play, store: SaveStore, audio: Audio) {
    this.#model = model;
    this.#play = play;
    this.#store = store;
    this.#audio = audio;
    play.onStep((events) => this.#afterStep(events));
  }

  enter(room: Room, standing: Standing): void {
    const { content, save, visit, screen } = this.#model;
    const session = createSession(content, room, save.value.settings.assists);
    if (standing.kind !== "linked") forgetLink();
    this.#earned = Promise.resolve(null);
    this.#play.start(session, "follow");
    visit.value = { setup: session.setup, standing };
    screen.value = { name: "play" };
    if (session.setup.mode.ends) this.#audio.play(session.setup.bundle.cues.sound);
  }

  goHome(): void {
    forgetLink();
    this.#play.start(backdropSession(this.#model), "orbit");
    this.#model.visit.value = null;
    this.#model.screen.value = { name: "start" };
  }

  enterCourtyard(): void {
    const { content } = this.#model;
    this.enter(roomOfMode(content, content.game.start.mode, newSeed()), { kind: "practice" });
  }

  /** Back into the locked duel, or else straight to the gate. */
  async continueGame(): Promise<void> {
    if (this.#locked()) return this.#enterLocked();
    this.enterCourtyard();
    this.openGate();
  }

  openGate(): void {
    const modeId = this.#play.session.setup.mode.gate_to;
    if (modeId === undefined) return;
    const now = new Date();
    const context = contextAtGate(this.#model.content, {
      weekday: now.getDay(),
      hour: now.getHours() + now.getMinutes() / 60,
    });
    this.#model.screen.value = { name: "gate", modeId, context };
  }

  turnRunes(context: Context): void {
    const { screen } = this.#model;
    if (screen.value.name === "gate") screen.value = { ...screen.value, context };
    this.#audio.cue("rune");
  }

  async enterGate(): Promise<void> {
    const { content, screen, visit } = this.#model;
    if (screen.value.name !== "gate") return;
    const seal = sealFor(content, screen.value.modeId, screen.value.context, newSeed());
    if (visit.value?.standing.kind === "linked") this.enter(roomOfEntry(content, seal).room, { kind: "linked" });
    else await this.#enterLocked((progress) => sealEntry(progress, seal));
  }

  async retry(): Promise<void> {
    const standing = this.#model.visit.value?.standing;
    if (standing?.kind === "entry") await this.continueGame();
    else if (standing) this.enter(this.#play.session.room, standing);
  }

  async leaveEntry(): Promise<void> {
    const standing = this.#model.visit.value?.standing;
    const entryId = standing?.kind === "entry" ? standing.entryId : this.#locked()?.id;
    if (entryId !== undefined) await this.#change((progress) => leaveEntry(progress, entryId));
    if (standing?.kind === "entry") this.enterCourtyard();
  }

  #locked(): Entry | undefined {
    return lockedEntry(this.#model.save.value.progress);
  }

  #change(change: (progress: Progress) => Progress): Promise<void> {
    return this.#store.update((save) => ({ ...save, progress: change(save.progress) }));
  }

  /** Stores a retry of the locked entry, or else `seal`, and only then lets the fight take its first step. */
  async #enterLocked(seal = (progress: Progress): Progress => progress): Promise<void> {
    if (this.#entering) return;
    const { content } = this.#model;
    this.#entering = true;
    await this.#change((progress) => {
      const locked = lockedEntry(progress);
      return locked ? retryEntry(progress, locked.id, roomOfEntry(content, locked).fallback) : seal(progress);
    });
    this.#entering = false;
    const entry = this.#locked();
    // Another tab has closed the entry in the meantime.
    if (!entry) return this.continueGame();
    const { room, fallback } = roomOfEntry(content, entry);
    if (fallback) notify(this.#model, { text: () => t("gate.fallback"), tone: "info" });
    this.enter(room, { kind: "entry", entryId: entry.id });
  }

  async #claim(entryId: string): Promise<readonly Grant[] | null> {
    const { rewards } = need(this.#model.content.bundles, this.#play.session.room.bundle);
    const { timeS } = reportOf(this.#play.session);
    let granted: readonly Grant[] | null = null;
    await this.#change((progress) => {
      const next = winEntry(progress, entryId, timeS, rewards);
      granted = next === progress ? null : rewards;
      return next;
    });
    return granted;
  }

  async #showResult(session: Session): Promise<void> {
    const granted = await this.#earned;
    if (session !== this.#play.session) return;
    this.#model.screen.value = { name: "result", report: reportOf(session), granted };
    if (granted) this.#audio.cue("reward");
  }

  #afterStep(events: readonly WorldEvent[]): void {
    const { session } = this.#play;
    const standing = this.#model.visit.value?.standing;
    for (const event of events) {
      if (event.type === "gate_touched") this.openGate();
      // The reward is stored at the blow, so closing the page before the result loses nothing.
      if (event.type === "ended" && event.status === "won" && standing?.kind === "entry")
        this.#earned = this.#claim(standing.entryId);
    }
    const { endedTick, tick } = session.state;
    if (endedTick !== null && tick === endedTick + RESULT_DELAY_STEPS) void this.#showResult(session);
  }
}
