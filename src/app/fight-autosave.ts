import type { LocalSession } from "../game/session.ts";
import { fightSnapshotOf, restoreSnapshot, type RestoredFight, type SnapshotStamp } from "../replay/fight-snapshot.ts";
import { FightStore } from "../storage/fights.ts";
import { t } from "../ui/i18n.ts";
import { notify, type AppModel } from "../ui/model.ts";
import { toSteps } from "../world/time.ts";

/** A page that is killed without warning loses this much of its fight at most. */
const SNAPSHOT_EVERY_STEPS = toSteps(3);

/** A local fight as its mode wants it kept. */
export interface KeptFight {
  readonly session: LocalSession;
  /** Where it is stored, and the key that `load` must be given. */
  readonly slot: string;
  readonly key: string;
  /** What the save holds of this fight. When that changes, a snapshot is taken at once. */
  readonly saved?: unknown;
  readonly extra: () => unknown;
}

/** Stores the local fight on screen, of whatever mode, so that it can go on after the start screen, a reload or a crash. */
export class FightAutosave {
  readonly #model: AppModel;
  readonly #store = new FightStore();
  /** A bundled file is named by the hash of its code and of all that it imports. */
  readonly #build: string;
  #fight: KeptFight | undefined;
  /** The fight as it was last stored. */
  #stored: (Pick<KeptFight, "session" | "saved"> & { tick: number; inputs: number; ended: boolean }) | undefined;

  constructor(model: AppModel) {
    this.#model = model;
    this.#build = `${import.meta.url} ${model.content.hash}`;
    // A page that is hidden or closed pauses its fight, which is a change of screen too.
    model.screen.subscribe(() => this.#flush());
  }

  /** If this very fight was stored but cannot go on, the player is told so, once. */
  async load<Extra>(slot: string, key: string): Promise<RestoredFight<Extra> | undefined> {
    const stored = await this.#store.get(slot);
    const restored = restoreSnapshot<Extra>(stored, { key, build: this.#build });
    const stamp = Object(stored) as Partial<SnapshotStamp>;
    if (!restored && stamp.key === key) {
      const text = stamp.build === this.#build ? "challenges.keptDamaged" : "challenges.keptOutdated";
      notify(this.#model, { text: () => t(text), tone: "warning" });
      this.forget(slot);
    }
    return restored;
  }

  /** Resolves when the snapshot of the step that is being taken has been stored. */
  stored(): Promise<void> {
    return this.#store.settled();
  }

  /** Call it as a fight begins and after each of its steps. A fight that has ended is taken out of the store at once. */
  keep(fight: KeptFight): void {
    const { session, saved } = fight;
    const stored = this.#stored;
    this.#fight = fight;
    const isDue =
      stored?.session !== session ||
      (!stored.ended &&
        (stored.saved !== saved ||
          session.state.status !== "running" ||
          session.state.tick >= stored.tick + SNAPSHOT_EVERY_STEPS));
    if (isDue) this.#write(fight);
  }

  /** Stores the fight as it stands, and stops keeping it. */
  release(): void {
    this.#flush();
    this.abandon();
  }

  /** Stops keeping a fight that another tab now keeps. */
  abandon(): void {
    this.#fight = this.#stored = undefined;
  }

  forget(slot: string): void {
    void this.#store.put(slot, () => undefined);
  }

  #flush(): void {
    if (this.#fight && !this.#stored?.ended && this.#fight.session.inputs !== this.#stored?.inputs)
      this.#write(this.#fight);
  }

  #write({ session, slot, key, saved, extra }: KeptFight): void {
    const { inputs, state } = session;
    this.#stored = { session, saved, inputs, tick: state.tick, ended: state.status !== "running" };
    void this.#store.put(slot, () => fightSnapshotOf(session, { key, build: this.#build }, extra()));
  }
}
