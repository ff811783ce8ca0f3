import {
  ChartColumn,
  Flag,
  Gauge,
  Gift,
  ScrollText,
  Shield,
  SquareTerminal,
  Sword,
  Swords,
  Ticket,
  Users,
  type IconNode,
} from "lucide";
import type { ComponentType } from "preact";
import type english from "../data/locales/admin.en.json";
import { AccountPage } from "./pages/account.tsx";
import { AccountsPage } from "./pages/accounts.tsx";
import { CodesPage } from "./pages/codes.tsx";
import { ConsolePage } from "./pages/console.tsx";
import { GiftsPage } from "./pages/gifts.tsx";
import { GuildPage } from "./pages/guild.tsx";
import { GuildsPage } from "./pages/guilds.tsx";
import { ItemPage } from "./pages/item.tsx";
import { ItemsPage } from "./pages/items.tsx";
import { LogsPage } from "./pages/logs.tsx";
import { OverviewPage } from "./pages/overview.tsx";
import { PlayerPage } from "./pages/player.tsx";
import { PlayersPage } from "./pages/players.tsx";
import { ReportsPage } from "./pages/reports.tsx";
import { ResultsPage } from "./pages/results.tsx";

export interface AdminPage {
  readonly name: keyof typeof english.admin.nav;
  readonly icon: IconNode;
  readonly View: ComponentType;
  /** For `#/NAME/ID`. */
  readonly One?: ComponentType<{ readonly id: string }>;
  /** Only tidiness: it is the realm that refuses a GM. */
  readonly forAdmins?: true;
}

export const ADMIN_PAGES: readonly [AdminPage, ...AdminPage[]] = [
  { name: "overview", icon: Gauge, View: OverviewPage },
  { name: "accounts", icon: Users, View: AccountsPage, One: AccountPage },
  { name: "players", icon: Swords, View: PlayersPage, One: PlayerPage },
  { name: "guilds", icon: Shield, View: GuildsPage, One: GuildPage },
  { name: "reports", icon: Flag, View: ReportsPage },
  { name: "console", icon: SquareTerminal, View: ConsolePage },
  { name: "gifts", icon: Gift, View: GiftsPage, forAdmins: true },
  { name: "items", icon: Sword, View: ItemsPage, One: ItemPage, forAdmins: true },
  { name: "codes", icon: Ticket, View: CodesPage, forAdmins: true },
  { name: "results", icon: ChartColumn, View: ResultsPage },
  { name: "logs", icon: ScrollText, View: LogsPage },
];
