import { Backpack, Gift, Map, ScrollText, Settings, Sparkles, UserRound, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n.ts";
import { actionOfKey } from "../../input/bindings.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import type { Saga, SagaProps, MenuTab } from "../saga.ts";
import { MapTab } from "../map/map-tab.tsx";
import { BagPanel, RewardsPanel, SheetPanel, SkillsPanel } from "../panels/index.ts";
import { QuestLog } from "./quest-log.tsx";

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
  return <Panel content={saga.content} hero={saga.hero.value} now={saga.now.value} order={saga.order} />;
}

export function Menu({ saga, controls, tab }: SagaProps & { tab: MenuTab }): JSX.Element {
  const waiting = saga.waiting.value;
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
  useLayoutEffect(() => document.querySelector(".hero-menu > .body")?.scrollTo(0, 0), [tab]);
  return (
    <Dialog
      name="hero-menu"
      title={t(`adventure.tabs.${tab}`)}
      onClose={saga.close}
      beside={
        <>
          <div class="tabs" role="group" aria-label={t("actions.menu")}>
            {(Object.keys(TABS) as MenuTab[]).map((each) => (
              <button
                key={each}
                type="button"
                data-tab={each}
                aria-pressed={each === tab}
                onClick={() => saga.open({ name: "menu", tab: each })}
              >
                <Icon shape={TABS[each]} />
                {t(`adventure.tabs.${each}`)}
                {waiting.includes(each) && <i class="waits" role="img" aria-label={t("adventure.waits")} />}
              </button>
            ))}
          </div>
          <Button
            kind="quiet"
            icon={Settings}
            label={t("adventure.options")}
            onPress={() => saga.open({ name: "pause" })}
          />
        </>
      }
    >
      <Page saga={saga} tab={tab} />
    </Dialog>
  );
}
