import type { Change } from "../../data/pack/changes.ts";

/** The number of the first line in which two texts differ. */
export function firstChangedLine(before: string, after: string): number {
  const lines = before.split("\n");
  return after.split("\n").findIndex((line, index) => line !== lines[index]);
}

/**
 * Knows which drafts were only on the way to another, as `1` is on the way to `1,200`. Such a draft may compile, but
 * nobody meant it, so it must not stand in for a later one that has an error.
 */
export class Typing {
  private readonly unfinished = new WeakSet<Change>();
  private last: { readonly place: string; readonly draft: Change | undefined } | undefined;

  /** Notes a record's new draft. `place` names the field or line that it was typed in, if it was typed. */
  note(place: string | undefined, draft: Change | undefined): void {
    if (this.last?.draft && this.last.place === place) this.unfinished.add(this.last.draft);
    // Undo can bring back a draft that was once typed over.
    if (draft) this.unfinished.delete(draft);
    this.last = place === undefined ? undefined : { place, draft };
  }

  /** The designer has left the field, so what it holds is meant. */
  end(): void {
    this.last = undefined;
  }

  isUnfinished(draft: Change | undefined): boolean {
    return draft !== undefined && this.unfinished.has(draft);
  }
}
