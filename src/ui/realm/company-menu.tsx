import { Gem, Globe, Mail, MessagesSquare, Shield, Swords, UserRound, Users, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { TabbedMenu, Waits } from "../adventure/dialogs/tabbed-menu.tsx";
import type { AdventureViewModel } from "../adventure/view-model/view-model.ts";
import { t } from "../i18n.ts";
import { Icon } from "../widgets/icon.tsx";
import { ArenaPanel, ChatPanel, GuildPanel, MailPanel, PartyPanel, TopUpPanel, type Company } from "./social/index.ts";

const PANELS = {
  chat: ChatPanel,
  party: PartyPanel,
  guild: GuildPanel,
  arena: ArenaPanel,
  mail: MailPanel,
  topUp: TopUpPanel,
};
type Tab = keyof typeof PANELS;
const ICONS: Readonly<Record<Tab, IconNode>> = {
  chat: MessagesSquare,
  party: Users,
  guild: Shield,
  arena: Swords,
  mail: Mail,
  topUp: Gem,
};

interface CompanyMenuProps {
  readonly viewModel: AdventureViewModel;
  readonly company: Company;
}

/** Turns the menu from the hero's tabs to the realm's, or back. */
export function CompanyTabRequest({
  viewModel,
  company,
  to,
}: CompanyMenuProps & { to: "realm" | "hero" }): JSX.Element {
  const turn = (): void => {
    if (to === "realm") openCompany({ viewModel, company }, company.waiting.value[0] ?? "party");
    else viewModel.open({ name: "menu", tab: viewModel.waiting.value[0] ?? "bag" });
  };
  return (
    <button type="button" class="button turn" onClick={turn}>
      <Icon shape={to === "realm" ? Globe : UserRound} />
      {t(to === "realm" ? "start.realm" : "adventure.tabs.sheet")}
      {(to === "realm" ? company : viewModel).waiting.value.length > 0 && <Waits />}
    </button>
  );
}

function CompanyMenu({ viewModel, company, tab }: CompanyMenuProps & { tab: Tab }): JSX.Element {
  const Panel = PANELS[tab];
  useLayoutEffect(() => {
    // At a desk he came to type. A phone's keyboard would cover what he came to read.
    if (tab === "chat" && document.body.dataset.device === "keyboard")
      document.querySelector<HTMLElement>(".hero-menu .text-form input")?.focus();
  }, []);
  return (
    <TabbedMenu
      viewModel={viewModel}
      icons={ICONS}
      nameOf={(each) => t(`realm.tabs.${each}`)}
      waiting={company.waiting.value}
      tab={tab}
      onTab={(each) => openCompany({ viewModel, company }, each)}
      turn={<CompanyTabRequest viewModel={viewModel} company={company} to="hero" />}
    >
      <Panel company={company} />
    </TabbedMenu>
  );
}

export function openCompany(props: CompanyMenuProps, tab: Tab): void {
  props.viewModel.open({ name: "annex", view: <CompanyMenu {...props} tab={tab} /> });
}
