import type { Change } from "../../data/pack/changes.ts";
import type { Sheet } from "../../data/pack/records.ts";
import { checkChanges } from "../../game/content.ts";

export interface CheckRequest {
  readonly sheets: readonly Sheet[];
  readonly changes: readonly Change[];
  readonly models: readonly string[];
}

addEventListener("message", ({ data }: MessageEvent<CheckRequest>) => {
  postMessage(checkChanges(data.sheets, data.changes, data.models));
});
