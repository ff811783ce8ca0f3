import { holdsRun, keepCheckpoint } from "../progress/entries.ts";
import type { Checkpoint } from "../progress/progress.ts";
import { record, type RecordedFight } from "../replay/recorder.ts";
import { setupOf, type Room } from "../game/room.ts";
import { restoreSnapshot, runSnapshotOf } from "../replay/run-snapshot.ts";
import { sessionOn } from "../game/session.ts";
import { RunShelf } from "../storage/runs.ts";
import type { SaveStore } from "../storage/save-store.ts";
import type { AppModel } from "../ui/model.ts";
import { createWorld } from "../world/create.ts";
import { calledWave, headStartOf } from "../world/rulesets/head-start.ts";
import { toSteps } from "../world/time.ts";
import type { Play } from "./play.ts";
import { changeProgress } from "./saves.ts";

/** A page that is killed without warning loses this much of its run at most. */
const SNAPSHOT_EVERY_STEPS = toSteps(3);

/** The run that this tab is playing. */
interface HeldRun {
  readonly fight: RecordedFight;
  readonly entryId: string;
  readonly attempt: number;
  checkpoint: Checkpoint;
  snapshotTick?: number;
}

/**
 * Keeps the run of the endless siege in two forms. The save gets a small checkpoint for each wave, which outlasts an
 * update and travels in a backup. The shelf gets a snapshot of the exact step, which only the same build can use.
 */
export class RunHeroStore {
  readonly #model: AppModel;
  readonly #store: SaveStore;
  readonly #shelf = new RunShelf();
  /** A bundled file is named by the hash of its code and of all that it imports. */
  readonly #build: string;
  #held: HeldRun | undefined;

  /** `onTakenOver` is called when another tab has resumed, restarted or ended the run that this tab was playing. */
  constructor(model: AppModel, play: Play, store: SaveStore, onTakenOver: () => void) {
    this.#model = model;
    this.#store = store;
    this.#build = `${import.meta.url} ${model.content.hash}`;
    play.onStep(() => this.#afterStep());
    // A page that is hidden or closed pauses its fight, which is a change of screen too.
    model.screen.subscribe(() => this.#takeSnapshot());
    model.activeRoom.subscribe(() => {
      if (this.#held?.fight.recording.session !== play.session) this.release();
    });
    model.save.subscribe(({ progress }) => {
      const held = this.#running;
      if (!held || holdsRun(progress, held.entryId, held.attempt, held.checkpoint)) return;
      this.#held = undefined;
      onTakenOver();
    });
  }

  /** The checkpoint's run: at the very step where it stopped if that is `exact`, and else from the start of its wave. */
  async restore(room: Room, checkpoint: Checkpoint): Promise<{ fight: RecordedFight; exact: boolean }> {
    const fight = restoreSnapshot(await this.#shelf.get(), checkpoint, this.#build);
    if (fight) return { fight, exact: true };
    const { content, save } = this.#model;
    const { assists } = save.value.settings;
    const { wave, upgrades, hpShare, manaShare, usedAuto } = checkpoint;
    const world = createWorld(setupOf(content, room, assists, { wave, upgrades, hpShare, manaShare }));
    const recording = record(sessionOn(world, room, { usedAuto }));
    return { fight: { recording, assists, playedAtMs: Date.now() }, exact: false };
  }

  /** Starts to keep the fight on screen. */
  hold(fight: RecordedFight, entryId: string, attempt: number, checkpoint: Checkpoint): void {
    const held = { fight, entryId, attempt, checkpoint };
    this.#keepCheckpoint(held, checkpoint);
    this.#held = held;
    this.#takeSnapshot();
  }

  /** Stores the run as it stands, and stops keeping it. */
  release(): void {
    this.#takeSnapshot();
    this.#held = undefined;
  }

  get #running(): HeldRun | undefined {
    return this.#held?.fight.recording.session.state.status === "running" ? this.#held : undefined;
  }

  #afterStep(): void {
    const held = this.#running;
    if (!held) return;
    const { session } = held.fight.recording;
    const { state, usedAuto } = session;
    const isNewWave = calledWave(state) > held.checkpoint.wave;
    if (isNewWave || state.tick >= (held.snapshotTick ?? 0) + SNAPSHOT_EVERY_STEPS) this.#takeSnapshot();
    if (isNewWave || usedAuto !== held.checkpoint.usedAuto)
      this.#keepCheckpoint(held, { ...held.checkpoint, ...(isNewWave && headStartOf(session)), usedAuto });
  }

  #keepCheckpoint(held: HeldRun, checkpoint: Checkpoint): void {
    held.checkpoint = checkpoint;
    void changeProgress(this.#store, (progress) => keepCheckpoint(progress, held.entryId, held.attempt, checkpoint));
  }

  #takeSnapshot(): void {
    const held = this.#running;
    const tick = held?.fight.recording.session.state.tick;
    if (!held || tick === undefined || tick === held.snapshotTick) return;
    held.snapshotTick = tick;
    void this.#shelf.put(() => runSnapshotOf(held.fight, held.checkpoint.runId, this.#build));
  }
}
