import type { JSX } from "preact";
import { need } from "../../../data/lookup.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Dialog } from "../../widgets/dialog.tsx";
import type { AdventureViewModel, Service } from "../view-model/view-model.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { ForgePanel, ShopPanel, TailorPanel } from "../panels/index.ts";
import { panelPropsOf } from "./panel-props.tsx";

const PANELS = { shop: ShopPanel, forge: ForgePanel, tailor: TailorPanel };

export function ServiceDialog({
  viewModel,
  npc,
  service,
}: {
  viewModel: AdventureViewModel;
  npc: string;
  service: Service;
}): JSX.Element {
  const { name, tint, model } = need(viewModel.content.npcs, npc);
  const Panel = PANELS[service];
  return (
    <Dialog
      name="service"
      title={t(`adventure.services.${service}`)}
      subtitle={inLanguage(name)}
      beside={<Portrait colour={tint} model={model} />}
      onClose={viewModel.close}
    >
      <Panel {...panelPropsOf(viewModel)} npc={npc} />
    </Dialog>
  );
}
