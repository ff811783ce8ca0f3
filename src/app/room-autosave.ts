import { setupOf, type Room } from "../game/room.ts";
import { RoomSession } from "../game/session.ts";
import { keepCheckpoint, lockedEntry } from "../progress/entries.ts";
import { attemptKey, holdsLock, type LockClaim } from "../progress/gate-lock.ts";
import type { Checkpoint, Entry } from "../progress/progress.ts";
import { resumeRoom, roomExtraOf, type RoomExtra } from "../replay/fight-snapshot.ts";
import { record, type RecordedFight } from "../replay/recorder.ts";
import type { SaveStore } from "../storage/save-store.ts";
import type { AppModel } from "../ui/model.ts";
import { createWorld } from "../world/create.ts";
import { calledWave, headStartOf } from "../world/rulesets/head-start.ts";
import type { FightAutosave } from "./fight-autosave.ts";
import type { RoomDriver } from "./room-driver.ts";
import { changeProgress } from "./saves.ts";

const SLOTS = { entry: "entry", link: "link" };

/** The room's fight that this tab is playing. A link's has no claim, and only an endless run has a checkpoint. */
interface HeldRoom {
  readonly fight: RecordedFight;
  readonly claim?: LockClaim;
  checkpoint?: Checkpoint | undefined;
}

function keyOf(claim: LockClaim, checkpoint: Checkpoint | undefined): string {
  return `${attemptKey(claim)}/${checkpoint?.runId ?? ""}`;
}

/**
 * Hands the fight of the locked entry, or of a link, to the `FightAutosave`. An endless run also gets a small checkpoint
 * in the save for each wave, which outlasts an update and travels in a backup.
 */
export class RoomAutosave {
  readonly #model: AppModel;
  readonly #store: SaveStore;
  readonly #fights: FightAutosave;
  #held: HeldRoom | undefined;

  /** `onTakenOver` is called when another tab has resumed, restarted or ended the fight that this tab was playing. */
  constructor(model: AppModel, driver: RoomDriver, store: SaveStore, fights: FightAutosave, onTakenOver: () => void) {
    this.#model = model;
    this.#store = store;
    this.#fights = fights;
    driver.onStep(() => this.#afterStep());
    model.save.subscribe(({ progress }) => {
      const { fight, claim, checkpoint } = this.#held ?? {};
      if (!claim || fight?.recording.session.state.status !== "running") return;
      const entry = lockedEntry(progress);
      if (holdsLock(entry, claim) && (!entry?.checkpoint || entry.checkpoint.runId === checkpoint?.runId)) return;
      this.#held = undefined;
      fights.abandon();
      onTakenOver();
    });
  }

  /** The entry's fight at the very step where it stopped. */
  async restoreEntry(entry: Entry): Promise<RecordedFight | undefined> {
    const { checkpoint } = entry;
    const stored = await this.#fights.load<RoomExtra>(SLOTS.entry, keyOf(entry, checkpoint));
    if (!stored || (checkpoint && calledWave(stored.world.state) < checkpoint.wave)) return undefined;
    const fight = resumeRoom(stored);
    fight.recording.session.usedAuto ||= checkpoint?.usedAuto ?? false;
    return fight;
  }

  /** An endless run from the start of its checkpoint's wave. */
  fromCheckpoint(room: Room, { wave, upgrades, hpShare, manaShare, usedAuto }: Checkpoint): RecordedFight {
    const { content, save } = this.#model;
    const { assists } = save.value.settings;
    const world = createWorld(setupOf(content, room, assists, { wave, upgrades, hpShare, manaShare }));
    return { recording: record(new RoomSession(world, room, usedAuto)), assists, playedAtMs: Date.now() };
  }

  /** The unfinished fight of the last link that was opened. */
  async restoreLinked(): Promise<RecordedFight | undefined> {
    const stored = await this.#fights.load<RoomExtra>(SLOTS.link, SLOTS.link);
    return stored && resumeRoom(stored);
  }

  hold(held: HeldRoom): void {
    if (held.claim && held.checkpoint) this.#keepCheckpoint(held, held.claim, held.checkpoint);
    this.#held = held;
    this.#keep(held);
  }

  release(): void {
    this.#fights.release();
    this.#held = undefined;
  }

  #afterStep(): void {
    const held = this.#held;
    if (!held) return;
    const { fight, claim, checkpoint } = held;
    const { session } = fight.recording;
    const { state, usedAuto } = session;
    if (claim && checkpoint && state.status === "running") {
      const isNewWave = calledWave(state) > checkpoint.wave;
      if (isNewWave || usedAuto !== checkpoint.usedAuto)
        this.#keepCheckpoint(held, claim, { ...checkpoint, ...(isNewWave && headStartOf(session)), usedAuto });
    }
    this.#keep(held);
  }

  #keep({ fight, claim, checkpoint }: HeldRoom): void {
    const { session } = fight.recording;
    const [slot, key] = claim ? [SLOTS.entry, keyOf(claim, checkpoint)] : [SLOTS.link, SLOTS.link];
    if (!claim) this.#model.linkedFight.value = session.state.status === "running" ? session.room : null;
    this.#fights.keep({ session, slot, key, saved: checkpoint, extra: () => roomExtraOf(fight) });
  }

  #keepCheckpoint(held: HeldRoom, claim: LockClaim, checkpoint: Checkpoint): void {
    held.checkpoint = checkpoint;
    void changeProgress(this.#store, (progress) => keepCheckpoint(progress, claim, checkpoint));
  }
}
