import type { AdventureContent } from "../../../data/kinds.ts";
import { sameValue } from "../../../data/same-value.ts";
import { applyCommand, type Applied } from "../../../progress/hero/apply.ts";
import type { Now } from "../../../progress/hero/clock.ts";
import type { Deed, PlayerCommand } from "../../../progress/hero/commands.ts";
import type { Hero } from "../../../progress/hero/hero.ts";
import type { HeroStore, AdventureNotification } from "../../../game/adventure/contract.ts";
import { noteEntry } from "../admin/for-rooms.ts";
import { withRetries } from "../db/retry.ts";
import { releaseHero, storeHero, type Lease } from "../heroes/leases.ts";
import type { Realm } from "../realm.ts";

type EntryNote = Parameters<typeof noteEntry>[1];

const ENTRY_NOTES: Partial<Record<(PlayerCommand | Deed)["type"], EntryNote["what"]>> = {
  seal: "entered",
  follow: "entered",
  retry: "retried",
  win: "completed",
  leave_entry: "left",
};

/** What has happened to a hero since he was last stored. */
interface Batch {
  readonly news: AdventureNotification[];
  readonly mailIds: string[];
  readonly notes: EntryNote[];
}

export interface HeroStoreListener {
  /** The fields that have changed, and what came with them. */
  onStored(changes: Partial<Hero>, batch: Batch): void;
  /** He can no longer be stored. What the player has not been told of is gone. */
  onLost(): void;
}

function changesOf(before: Hero, after: Hero): Partial<Hero> {
  const fields = Object.entries(after) as [keyof Hero, unknown][];
  return Object.fromEntries(fields.filter(([name, value]) => !sameValue(value, before[name])));
}

/**
 * Holds a leased hero. The world goes on with each change at once, but his player hears of it only when the database
 * has it. So whatever a player has been told survives the death of the process.
 */
export class StoredHeroStore implements HeroStore {
  content: AdventureContent;
  stored: Hero;
  readonly #realm: Realm;
  readonly #lease: Lease;
  readonly #listener: HeroStoreListener;
  #hero: Hero;
  #batch: Batch = { news: [], mailIds: [], notes: [] };
  #writing: Promise<void> | undefined;
  #lost = false;

  constructor(
    realm: Realm,
    content: AdventureContent,
    taken: { hero: Hero; lease: Lease },
    listener: HeroStoreListener,
  ) {
    this.content = content;
    this.stored = this.#hero = taken.hero;
    this.#realm = realm;
    this.#lease = taken.lease;
    this.#listener = listener;
  }

  hero(): Hero {
    return this.#hero;
  }

  now(): Now {
    return this.#realm.now();
  }

  apply(command: PlayerCommand | Deed): Applied {
    const before = this.#hero;
    const applied = applyCommand(this.content, before, command, this.now());
    if (!applied.ok) return applied;
    this.#hero = applied.hero;
    const what = ENTRY_NOTES[command.type];
    const entry = applied.hero.entry ?? before.entry;
    if (what && entry)
      this.#batch.notes.push({ heroId: before.id, region: entry.region, bundleId: entry.bundleId, what });
    return applied;
  }

  /** Stores what has changed, with the mail that brought it, and then passes on the news. One write runs at a time. */
  commit(news: readonly AdventureNotification[], mailIds: readonly string[] = []): void {
    this.#batch.news.push(...news);
    this.#batch.mailIds.push(...mailIds);
    if (this.#isDue) this.#writing ??= this.#writeAll();
  }

  /** Settles when all that was committed has been stored, or lost. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  async release(): Promise<void> {
    await this.settled();
    await releaseHero(this.#realm, this.#lease);
  }

  get #isDue(): boolean {
    return !this.#lost && (this.#hero !== this.stored || this.#batch.news.length > 0);
  }

  async #writeAll(): Promise<void> {
    // Not in the middle of a step.
    await Promise.resolve();
    while (this.#isDue) {
      const [hero, batch] = [this.#hero, this.#batch];
      this.#batch = { news: [], mailIds: [], notes: [] };
      if (hero !== this.stored && !(await this.#write(hero, batch))) {
        this.#lost = true;
        this.#listener.onLost();
        break;
      }
      const changes = hero === this.stored ? {} : changesOf(this.stored, hero);
      this.stored = hero;
      this.#listener.onStored(changes, batch);
      for (const note of batch.notes) await noteEntry(this.#realm, note).catch((error: unknown) => this.#warn(error));
    }
    this.#writing = undefined;
  }

  async #write(hero: Hero, { mailIds }: Batch): Promise<boolean> {
    try {
      const store = (): Promise<boolean> => storeHero(this.#realm, this.#lease, hero, mailIds);
      return await withRetries(store, (error) => this.#warn(error));
    } catch (error) {
      this.#warn(error);
      return false;
    }
  }

  #warn(error: unknown): void {
    this.#realm.log.warn({ err: error, hero: this.#hero.id }, "a write for a hero failed");
  }
}
