import * as z from "zod/mini";
import type { Change } from "../../data/pack/changes.ts";
import { draftPack, packOf } from "../../data/pack/pack.ts";

const FORMAT = "castle-war-journal";

/** A record's draft that is not in the database yet. `undefined` is no draft. */
export interface Unwritten {
  readonly key: string;
  readonly draft: Change | undefined;
  /** The versions that the database may hold meanwhile. Any other is later work, which this must not replace. */
  readonly replaces: readonly (Change | undefined)[];
}

const stored = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  drafts: z.array(z.object({ key: z.string(), draft: draftPack, replaces: z.array(draftPack) })),
});

function packed(draft: Change | undefined): z.output<typeof draftPack> {
  return packOf(draft ? [draft] : []);
}

/**
 * A page that is left aborts its writes to IndexedDB. The tab's `sessionStorage` is written at once, so it holds each
 * draft until the database has it, and the tab's next page finishes the work. It never throws.
 */
export class Journal {
  private readonly storage: () => Storage;

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  read(): Unwritten[] {
    try {
      return z
        .parse(stored, JSON.parse(this.storage().getItem(FORMAT) ?? ""))
        .drafts.map(({ key, draft, replaces }) => {
          return { key, draft: draft.changes[0], replaces: replaces.map(({ changes }) => changes[0]) };
        });
    } catch {
      return [];
    }
  }

  write(unwritten: readonly Unwritten[]): void {
    const drafts = unwritten.map(({ key, draft, replaces }) => {
      return { key, draft: packed(draft), replaces: replaces.map(packed) };
    });
    try {
      // If the new entry is refused, an outdated one must not stay.
      this.storage().removeItem(FORMAT);
      if (drafts.length > 0) this.storage().setItem(FORMAT, JSON.stringify({ format: FORMAT, version: 1, drafts }));
    } catch {
      // The page still asks before it is left with a draft unwritten.
    }
  }
}
