import type { JSX } from "preact";
import { keyOf, type Named } from "../../data/pack/records.ts";
import { t } from "../../ui/i18n.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { editLink, recordNameOf } from "../editors/catalogue.ts";

interface NotKeptProps {
  readonly workspace: Workspace;
  /** The records that `keepValues` refused. Each leaves the note once its draft is mended. */
  readonly records: readonly Named[];
}

/** Says why numbers were not written to a draft, and leads to each draft that is in the way. */
export function NotKept({ workspace, records }: NotKeptProps): JSX.Element | null {
  const refused = new Map(records.filter((one) => workspace.isHeldBack(one)).map((one) => [keyOf(one), one]));
  if (refused.size === 0) return null;
  return (
    <p class="note error" role="alert">
      {t("run.setup.notKept")}
      {Array.from(refused, ([key, record]) => (
        <a key={key} href={editLink(record)}>
          {t("run.setup.mend", { name: recordNameOf(workspace, record) })}
        </a>
      ))}
    </p>
  );
}
