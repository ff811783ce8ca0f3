// The adventure's dialogs: the menu, the pause, a boss's gate and a fight's outcome. Start here.
import { Backpack, Gift, Map, ScrollText, Sparkles, UserRound, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n.ts";
import { actionOfKey } from "../../input/bindings.ts";
import type { AdventureViewModel, AdventureProps, MenuTab } from "../view-model/view-model.ts";
import { MapTab } from "../map/map-tab.tsx";
import { BagPanel, RewardsPanel, SheetPanel, SkillsPanel } from "../panels/index.ts";
import { panelPropsOf } from "./panel-props.tsx";
import { QuestLog } from "../quests/quest-log.tsx";
import { TabbedMenu } from "./tabbed-menu.tsx";

const TABS: Readonly<Record<MenuTab, IconNode>> = {
  sheet: UserRound,
  bag: Backpack,
  skills: Sparkles,
  quests: ScrollText,
  map: Map,
  rewards: Gift,
};
const PANELS = { sheet: SheetPanel, bag: BagPanel, skills: SkillsPanel, rewards: RewardsPanel };

function Page({ viewModel, tab }: { viewModel: AdventureViewModel; tab: MenuTab }): JSX.Element {
  if (tab === "quests") return <QuestLog viewModel={viewModel} />;
  if (tab === "map") return <MapTab viewModel={viewModel} />;
  const Panel = PANELS[tab];
  return <Panel {...panelPropsOf(viewModel)} />;
}

export function Menu({ viewModel, controls, realmExtras, tab }: AdventureProps & { tab: MenuTab }): JSX.Element {
  useLayoutEffect(() => {
    // The key that opened it closes it.
    const onKey = (event: KeyboardEvent): void => {
      const action = actionOfKey(controls.keys.peek(), event.code);
      if (event.repeat || event.ctrlKey || event.metaKey || (action !== "menu" && action !== "map")) return;
      if (action === "map" && tab !== "map") viewModel.open({ name: "menu", tab: "map" });
      else viewModel.close();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [tab]);
  return (
    <TabbedMenu
      viewModel={viewModel}
      icons={TABS}
      nameOf={(each) => t(`adventure.tabs.${each}`)}
      waiting={viewModel.waiting.value}
      tab={tab}
      onTab={(each) => viewModel.open({ name: "menu", tab: each })}
      turn={realmExtras?.turn}
    >
      <Page viewModel={viewModel} tab={tab} />
    </TabbedMenu>
  );
}
