import type { PanelProps } from "../panels/props.ts";
import { Receipt } from "../panels/services/receipt.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";

/** What a panel of the menu, or of an NPC's service, is drawn from. */
export function panelPropsOf(viewModel: AdventureViewModel): PanelProps {
  const { content, hero, now, order, ask } = viewModel;
  return { content, hero: hero.value, now: now.value, order, ask, receipt: <Receipt viewModel={viewModel} /> };
}
