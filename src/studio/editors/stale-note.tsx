import type { JSX } from "preact";
import { isStale, type Change } from "../../data/pack/changes.ts";
import { keyOf } from "../../data/pack/records.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { mergeInto } from "../../data/pack/edit-text.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { DiffView } from "./diff-view.tsx";

/** For a draft whose shipped record has changed under it: what changed, and the three ways on. */
export function StaleNote({
  workspace,
  change,
}: {
  readonly workspace: Workspace;
  readonly change: Change;
}): JSX.Element | null {
  const original = workspace.originals.get(keyOf(change));
  if (!isStale(change, original)) return null;
  const base = original?.text ?? null;
  const merged = original && mergeInto(original, change);
  return (
    <div class="note warning stale">
      <p>{t(original ? "studio.stale.changed" : "studio.stale.gone")}</p>
      {original && <DiffView before={{ ...change, text: change.base }} after={original} />}
      <div class="cluster">
        {original && merged !== undefined && (
          <Button
            kind="primary"
            onPress={() => workspace.replace([{ ...change, syntax: original.syntax, text: merged, base }])}
          >
            {t("studio.stale.merge")}
          </Button>
        )}
        <Button onPress={() => workspace.replace([{ ...change, base }])}>{t("studio.stale.mine")}</Button>
        <Button onPress={() => workspace.reset([change])}>{t("studio.stale.theirs")}</Button>
      </div>
    </div>
  );
}
