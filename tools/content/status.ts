import type { Problem } from "../../src/data/read/problem.ts";

/** The panel sends it empty to ask; the dev server sends it with a `Status`, in answer and after every mistake. */
export const STATUS_EVENT = "castle-war:data-status";

export interface Status {
  problems: Problem[];
  /** Whether the data has been good at any time since the server started. */
  playable: boolean;
}
