import type { JSX } from "preact";
import { listChat, type ChatRow } from "../../net/api/admin-people.ts";
import { listServerLog, type ServerLogRow } from "../../net/api/admin.ts";
import { CHAT_CHANNELS } from "../../net/api/chat.ts";
import { t } from "../../ui/i18n.ts";
import { useAnswer } from "../parts/answer.tsx";
import { chosenOf, Filter, Listing, listQuery } from "../parts/listing.tsx";
import { Head, Sections } from "../parts/page.tsx";
import { NameLink } from "../parts/people.tsx";
import { timeColumn, type AdminColumn } from "../parts/table.tsx";
import { isAdmin } from "../realm.ts";
import { AuditLog } from "./audit-log.tsx";

const LEVELS = ["warn", "error"] as const;

function Speaker({ speaker, heroId, accountId }: ChatRow): JSX.Element {
  return (
    <>
      <NameLink page="accounts" id={accountId} name={speaker} />
      {heroId === null && <small> {t("admin.deleted")}</small>}
    </>
  );
}

function ChatLog(): JSX.Element {
  const asked = useAnswer(listChat, { ...listQuery(), channel: chosenOf("channel", CHAT_CHANNELS) });
  const columns: AdminColumn<ChatRow>[] = [
    timeColumn(),
    {
      title: t("admin.channels.label"),
      cell: ({ channel, guild }) => [t(`admin.channels.${channel}`), guild && [" · ", <bdi>{guild}</bdi>]],
    },
    { title: t("admin.hero"), cell: (line) => <Speaker {...line} /> },
    { title: t("admin.reports.line"), kind: "wide", cell: ({ text }) => <bdi>{text}</bdi> },
  ];
  const options = CHAT_CHANNELS.map((channel) => [channel, t(`admin.channels.${channel}`)] as const);
  return (
    <Listing label={t("admin.logs.chat")} searchLabel={t("admin.logs.searchChat")} asked={asked} columns={columns}>
      <Filter name="channel" label={t("admin.channels.label")} any={t("admin.channels.all")} options={options} />
    </Listing>
  );
}

function LogLine({ message, fields }: ServerLogRow): JSX.Element {
  if (fields === "") return <code>{message}</code>;
  return (
    <details dir="ltr">
      <summary>
        <code>{message}</code>
      </summary>
      <pre>{fields}</pre>
    </details>
  );
}

function ServerLog(): JSX.Element {
  const asked = useAnswer(listServerLog, { ...listQuery(), level: chosenOf("level", LEVELS) });
  const columns: AdminColumn<ServerLogRow>[] = [
    timeColumn(),
    {
      title: t("admin.logs.level"),
      cell: ({ level }) => (
        <span class={level === "warn" ? "badge warning" : "badge error"}>{t(`admin.logs.${level}`)}</span>
      ),
    },
    { title: t("admin.logs.message"), kind: "wide", cell: (row) => <LogLine {...row} /> },
  ];
  const options = LEVELS.map((level) => [level, t(`admin.logs.${level}`)] as const);
  return (
    <Listing
      label={t("admin.logs.server")}
      searchLabel={t("admin.logs.searchServer")}
      empty={t("admin.logs.quiet")}
      asked={asked}
      columns={columns}
    >
      <Filter name="level" label={t("admin.logs.level")} any={t("admin.logs.both")} options={options} />
    </Listing>
  );
}

export function LogsPage(): JSX.Element {
  const chat = ["chat", t("admin.logs.chat"), ChatLog] as const;
  const all = [
    ["audit", t("admin.logs.audit"), AuditLog],
    chat,
    ["server", t("admin.logs.server"), ServerLog],
  ] as const;
  return (
    <>
      <Head title={t("admin.nav.logs")} about={t(isAdmin() ? "admin.logs.about" : "admin.logs.aboutChat")} />
      <Sections label={t("admin.nav.logs")} sections={isAdmin() ? all : [chat]} />
    </>
  );
}
