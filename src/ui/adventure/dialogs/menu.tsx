import { Backpack, Gift, Map, ScrollText, Sparkles, UserRound, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n.ts";
import { actionOfKey } from "../../input/bindings.ts";
import type { Saga, SagaProps, MenuTab } from "../saga.ts";
import { MapTab } from "../map/map-tab.tsx";
import { BagPanel, RewardsPanel, SheetPanel, SkillsPanel } from "../panels/index.ts";
import { panelPropsOf } from "./panel-props.tsx";
import { QuestLog } from "./quest-log.tsx";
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

function Page({ saga, tab }: { saga: Saga; tab: MenuTab }): JSX.Element {
  if (tab === "quests") return <QuestLog saga={saga} />;
  if (tab === "map") return <MapTab saga={saga} />;
  const Panel = PANELS[tab];
  return <Panel {...panelPropsOf(saga)} />;
}

export function Menu({ saga, controls, annex, tab }: SagaProps & { tab: MenuTab }): JSX.Element {
  useLayoutEffect(() => {
    // The key that opened it closes it.
    const onKey = (event: KeyboardEvent): void => {
      const action = actionOfKey(controls.keys.peek(), event.code);
      if (event.repeat || event.ctrlKey || event.metaKey || (action !== "menu" && action !== "map")) return;
      if (action === "map" && tab !== "map") saga.open({ name: "menu", tab: "map" });
      else saga.close();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [tab]);
  return (
    <TabbedMenu
      saga={saga}
      icons={TABS}
      nameOf={(each) => t(`adventure.tabs.${each}`)}
      waiting={saga.waiting.value}
      tab={tab}
      onTab={(each) => saga.open({ name: "menu", tab: each })}
      turn={annex?.turn}
    >
      <Page saga={saga} tab={tab} />
    </TabbedMenu>
  );
}
