import { Redo2, Undo2 } from "lucide";
import type { JSX } from "preact";
import { hasErrors } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { exportDrafts } from "../drafts/export.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { stepHistory } from "./history-keys.ts";
import { linkTo } from "./route.ts";

export function HistoryButtons({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const { canUndo, canRedo } = workspace.history;
  const ways = [
    ["undo", Undo2, canUndo],
    ["redo", Redo2, canRedo],
  ] as const;
  return (
    <>
      {ways.map(([way, icon, possible]) => (
        <button
          key={way}
          type="button"
          class="button quiet round mirrored"
          aria-label={t(`studio.history.${way}`)}
          title={t(`studio.history.${way}`)}
          data-repeats
          disabled={!possible.value}
          onClick={() => stepHistory(workspace, way)}
        >
          <Icon shape={icon} />
        </button>
      ))}
    </>
  );
}

export function DraftCount({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const { size } = workspace.changes.value;
  return size > 0 ? <b class={hasErrors(workspace.problems.value) ? "tally error" : "tally"}>{size}</b> : null;
}

/** What the designer must know on any page: that drafts are not being stored, or that some are left out. */
export function Warnings({ workspace, page }: { readonly workspace: Workspace; readonly page: string }): JSX.Element {
  const health = workspace.store.health.value;
  const changes = workspace.changes.value;
  const toDrafts = <a href={linkTo(["drafts"])}>{t("studio.nav.drafts")}</a>;
  return (
    <div class="warnings" role="alert">
      {(health === "full" || health === "refused") && (
        <p class="note warning">
          {t(`studio.storage.${health}`)}
          {changes.size > 0 && (
            <Button onPress={() => exportDrafts(changes.values())}>{t("studio.drafts.export")}</Button>
          )}
        </p>
      )}
      {!workspace.history.lasting.value && health !== "refused" && (
        <p class="note warning">{t("studio.history.passing")}</p>
      )}
      {page !== "drafts" && workspace.store.setAside.value.length > 0 && (
        <p class="note warning">
          {t("studio.storage.setAside")} {toDrafts}
        </p>
      )}
      {page !== "drafts" && page !== "edit" && hasErrors(workspace.problems.value) && (
        <p class="note error">
          {t("studio.drafts.heldBack")} {toDrafts}
        </p>
      )}
    </div>
  );
}
