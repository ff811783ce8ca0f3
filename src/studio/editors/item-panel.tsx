import type { JSX } from "preact";
import { iconsIn } from "../../data/checks/edited-items.ts";
import { valueAt } from "../../data/lookup.ts";
import { nearest } from "../../data/read/nearest.ts";
import { t } from "../../ui/i18n.ts";
import type { EditorPanelProps } from "./layouts.tsx";
import { Unused, Uses } from "./uses.tsx";

/** A build holds only the icons that its content names, so any other may be a slip, or may be new. */
function IconNote({ name, built }: { readonly name: string; readonly built: readonly string[] }): JSX.Element | null {
  if (built.includes(name)) return null;
  const meant = nearest(name, built);
  return (
    <p class="note warning" role="status">
      {t("studio.item.noIcon")} {meant && t("studio.item.meant", { meant })}
    </p>
  );
}

/** The shops, loot and quests that name the item. */
export function ItemPanel({ workspace, sheet, slot }: EditorPanelProps): JSX.Element {
  const uses = workspace.usesOf(sheet);
  const icon = valueAt(slot.value, ["icon"]);
  return (
    <section class="card stack">
      {typeof icon === "string" && <IconNote name={icon} built={iconsIn(workspace.shipped)} />}
      <h2>{t("studio.item.found")}</h2>
      {uses.length > 0 ? (
        <Uses workspace={workspace} uses={uses} />
      ) : (
        <Unused workspace={workspace} text={t("studio.item.nowhere")} />
      )}
    </section>
  );
}
