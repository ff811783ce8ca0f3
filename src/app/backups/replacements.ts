import { effect } from "@preact/signals";
import type { Save } from "../../game/save/save.ts";
import type { Backup } from "../../storage/backup.ts";
import { readEarlierSave } from "../../storage/earlier-saves.ts";
import { withinBounds, type KeptReplay, type ReplayShelf } from "../../storage/replays.ts";
import type { SaveStore } from "../../storage/save-store.ts";
import { t } from "../../ui/i18n.ts";
import { playerName, type AppModel, type Notice } from "../../ui/model.ts";

/** An import or a restore that can still be undone. */
interface Replacement {
  readonly before: Save;
  readonly after: Save;
  /** Where `before` is set aside, unless storage refused it. */
  readonly key: number | undefined;
  readonly addedReplays: readonly KeptReplay[];
  readonly displacedReplays: readonly KeptReplay[];
}

function isEqual(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => isEqual(Reflect.get(one, key), Reflect.get(other, key)));
}

function earnedOf({ progress: { archive, ...recent }, heroes }: Save): unknown {
  return [archive?.length, recent, heroes];
}

/** The fields of `now` that differ from `then`. */
function changedFields<T extends object>(then: T, now: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(now).filter(([key, value]) => !isEqual(value, then[key as keyof T])),
  ) as Partial<T>;
}

/** The save from before a replacement, with the name, team and settings that the player has chosen since. */
function withChoicesSince(before: Save, after: Save, now: Save): Save {
  const { progress, heroes } = after;
  return {
    ...before,
    ...changedFields(after, { ...now, progress, heroes }),
    settings: { ...before.settings, ...changedFields(after.settings, now.settings) },
  };
}

/**
 * Puts other saves in place of the current one, and offers to undo each, the latest first. The offer ends as soon as
 * there is play or progress that an Undo would take back. What was replaced is then still among the earlier saves.
 */
export class Replacements {
  readonly #model: AppModel;
  readonly #store: SaveStore;
  readonly #shelf: () => ReplayShelf;
  #undoable: Replacement[] = [];
  #notice: Notice | undefined;
  #stopWatching: (() => void) | undefined;
  /** Calls off a swap of replays that waits for storage. */
  #cancelSwap: (() => void) | undefined;
  #work = Promise.resolve();

  constructor(model: AppModel, store: SaveStore, shelf: () => ReplayShelf) {
    this.#model = model;
    this.#store = store;
    this.#shelf = shelf;
  }

  get settled(): Promise<void> {
    return this.#work;
  }

  /** `restores` is the key of the earlier save that `backup` was read from. */
  replace(backup: Backup, restores?: number): Promise<void> {
    return this.#inTurn(async () => {
      const { save, saveHealth } = this.#model;
      const own = backup.replays.length > 0 ? await this.#shelf().list() : [];
      // The backup's replays count as the newest, so that all of them find room.
      const arriving = backup.replays.map((replay, place) => ({ ...replay, keptAtMs: Date.now() - place }));
      const others = own.filter(({ id }) => !arriving.some((replay) => replay.id === id));
      const staying = withinBounds([...arriving, ...others]);
      const displacedReplays = others.filter((replay) => !staying.includes(replay));
      const addedReplays = arriving.filter(({ id }) => !own.some((replay) => replay.id === id));

      const before = "stored" in saveHealth.value ? undefined : save.value;
      const stored = this.#store.replace(backup.save, { replays: displacedReplays, restores });
      const after = save.value;
      const key = await stored;
      if (key === undefined && displacedReplays.length > 0) this.#swapOnceStored(displacedReplays, arriving);
      else await this.#swapReplays(displacedReplays, arriving);
      if (before) this.#undoable.push({ before, after, key, addedReplays, displacedReplays });
    });
  }

  #undo(): Promise<void> {
    return this.#inTurn(async () => {
      const last = this.#undoable.pop();
      if (!last) return;
      const { after, key, addedReplays, displacedReplays } = last;
      // Another tab may have written to the stored one at the last moment.
      const earlier = key === undefined ? key : await readEarlierSave(this.#store, key).catch(() => undefined);
      if (this.#hasMovedOn(after)) return void (this.#undoable = []);
      const before = withChoicesSince(
        earlier?.kind === "ok" ? earlier.save : last.before,
        after,
        this.#model.save.value,
      );
      await this.#store.replace(before, { replays: addedReplays, restores: key });
      await this.#swapReplays(addedReplays, displacedReplays);
    });
  }

  /** One replacement at a time, with no Undo on offer while it is under way. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#work = this.#work.then(async () => {
      this.#withdraw();
      this.#cancelSwap?.();
      await work();
      this.#offer();
    }));
  }

  async #swapReplays(leaving: readonly KeptReplay[], arriving: readonly KeptReplay[]): Promise<void> {
    for (const { id } of leaving) await this.#shelf().remove(id);
    for (const replay of arriving) await this.#shelf().put(replay);
  }

  /** Replays leave the shelf only when they are set aside, which on a full disk is with the next write that works. */
  #swapOnceStored(leaving: readonly KeptReplay[], arriving: readonly KeptReplay[]): void {
    this.#cancelSwap = effect(() => {
      if (this.#model.saveHealth.value.kind !== "ok") return;
      this.#cancelSwap?.();
      this.#work = this.#work.then(() => this.#swapReplays(leaving, arriving));
    });
  }

  #hasMovedOn(after: Save): boolean {
    const { save, screen, adventure: adventureUi } = this.#model;
    return (
      screen.value.name === "play" || adventureUi.value !== null || !isEqual(earnedOf(after), earnedOf(save.value))
    );
  }

  #offer(): void {
    const last = this.#undoable.at(-1);
    if (!last || this.#hasMovedOn(last.after)) return void (this.#undoable = []);
    const { content, notices } = this.#model;
    this.#notice = {
      text: () => t("saves.imported", { name: playerName(content, last.after) }),
      tone: "info",
      action: { label: () => t("saves.undo"), run: () => void this.#undo() },
    };
    notices.value = [...notices.value, this.#notice];
    this.#stopWatching = effect(() => {
      if (!this.#hasMovedOn(last.after)) return;
      this.#undoable = [];
      this.#withdraw();
    });
  }

  #withdraw(): void {
    const { notices } = this.#model;
    notices.value = notices.peek().filter((notice) => notice !== this.#notice);
    this.#stopWatching?.();
  }
}
