import type { JSX } from "preact";
import { t } from "../../ui/i18n.ts";
import type { PanelProps } from "./layouts.tsx";
import { Uses } from "./uses.tsx";

/** The shops, loot and quests that name the item. */
export function ItemPanel({ workspace, sheet }: PanelProps): JSX.Element {
  const uses = workspace.usesOf(sheet);
  return (
    <section class="card stack">
      <h2>{t("studio.item.found")}</h2>
      {uses.length > 0 ? <Uses workspace={workspace} uses={uses} /> : <p class="muted">{t("studio.item.nowhere")}</p>}
    </section>
  );
}
