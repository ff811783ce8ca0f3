import type { JSX } from "preact";
import { valueAt } from "../../data/lookup.ts";
import { isStale } from "../../data/pack/changes.ts";
import { keyOf, type Named } from "../../data/pack/records.ts";
import { t } from "../../ui/i18n.ts";
import { isPublished } from "../drafts/published.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { errorsIn } from "../forms/context.ts";
import { readSheet } from "./catalogue.ts";

export const MARKS = ["added", "changed", "deleted", "stale", "broken", "unpublished"] as const;
export type RecordMark = (typeof MARKS)[number];

const TONES: Partial<Record<RecordMark, string>> = {
  deleted: "error",
  broken: "error",
  stale: "warning",
  unpublished: "warning",
};

export function marksOf(workspace: Workspace, record: Named): RecordMark[] {
  const key = keyOf(record);
  const [change, sheet, original] = [
    workspace.changes.value.get(key),
    workspace.sheets.value.get(key),
    workspace.originals.get(key),
  ];
  const meta = valueAt(readSheet(sheet), ["meta"]) as Record<string, unknown> | undefined;
  const holds: Record<RecordMark, unknown> = {
    added: sheet && !original,
    changed: change && sheet && original,
    deleted: change && !sheet,
    stale: change && isStale(change, original),
    broken: sheet && errorsIn(workspace.problemsOf(sheet), []) > 0,
    unpublished: !isPublished({ meta }),
  };
  return MARKS.filter((mark) => holds[mark]);
}

export function Marks({ marks }: { readonly marks: readonly RecordMark[] }): JSX.Element {
  return (
    <>
      {marks.map((mark) => (
        <span key={mark} class={`badge ${TONES[mark] ?? ""}`}>
          {t(`studio.marks.${mark}`)}
        </span>
      ))}
    </>
  );
}
