// The screens for backups, earlier saves and moving a save on iOS. Start here.
import type { SaveSummary } from "../../game/save/save-summary.ts";

/** A save that waits for the player's word to take the place of the current one. */
export interface Candidate {
  readonly summary: SaveSummary;
  readonly replays: number;
  readonly unreadableReplays: number;
  readonly accept: () => void;
}

export type ImportOutcome = Candidate | { readonly refusal: () => string };

export interface EarlierSaveRow {
  readonly key: number;
  /** When it was replaced, if that is known. */
  readonly atMs: number | null;
  readonly summary: SaveSummary | "damaged" | "newer";
}

/** What the screens can ask for about backups and earlier saves. Only `listEarlier` rejects. */
export interface Backups {
  /** Of the current save. */
  readonly summary: () => SaveSummary;
  readonly exportFile: () => Promise<void>;
  /** Tells whether the clipboard took it. Like `paste`, it must be called during a tap. */
  readonly copy: () => Promise<boolean>;
  readonly read: (file: File) => Promise<ImportOutcome>;
  readonly paste: () => Promise<ImportOutcome>;
  readonly listEarlier: () => Promise<EarlierSaveRow[]>;
  readonly readEarlier: (key: number) => Promise<ImportOutcome>;
  readonly downloadEarlier: (key: number) => Promise<void>;
  readonly deleteEarlier: (key: number) => Promise<void>;
}
