import type { Change } from "../../data/pack/changes.ts";
import { packOf } from "../../data/pack/pack.ts";
import { download, localDay } from "../../ui/download.ts";

export function exportDrafts(changes: Iterable<Change>): void {
  const name = `castle-war-drafts-${localDay(Date.now())}.json`;
  download(name, new Blob([`${JSON.stringify(packOf(changes), null, 2)}\n`], { type: "application/json" }));
}
