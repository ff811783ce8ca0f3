import { Settings, type IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";

interface TabbedProps<Tab extends string> {
  readonly viewModel: AdventureViewModel;
  readonly icons: Readonly<Record<Tab, IconNode>>;
  readonly nameOf: (tab: Tab) => string;
  readonly waiting: readonly Tab[];
  readonly tab: Tab;
  readonly onTab: (tab: Tab) => void;
  /** Leads to another set of tabs. */
  readonly turn: JSX.Element | undefined;
  readonly children: ComponentChildren;
}

export function Waits(): JSX.Element {
  return <i class="waits" role="img" aria-label={t("adventure.waits")} />;
}

export function TabbedMenu<Tab extends string>(props: TabbedProps<Tab>): JSX.Element {
  const { viewModel, icons, nameOf, waiting, tab, onTab, turn, children } = props;
  useLayoutEffect(() => document.querySelector(".hero-menu > .body")?.scrollTo(0, 0), [tab]);
  return (
    <Dialog
      name="hero-menu"
      title={nameOf(tab)}
      onClose={viewModel.close}
      beside={
        <>
          {turn}
          <div class="tabs" role="group" aria-label={t("actions.menu")}>
            {(Object.keys(icons) as Tab[]).map((each) => (
              <button key={each} type="button" data-tab={each} aria-pressed={each === tab} onClick={() => onTab(each)}>
                <Icon shape={icons[each]} />
                {nameOf(each)}
                {waiting.includes(each) && <Waits />}
              </button>
            ))}
          </div>
          <Button
            kind="quiet"
            icon={Settings}
            label={t("adventure.options")}
            onPress={() => viewModel.open({ name: "pause" })}
          />
        </>
      }
    >
      {children}
    </Dialog>
  );
}
