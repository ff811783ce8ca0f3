import type { JSX } from "preact";
import { listAllGuilds, type GuildRow } from "../../net/api/admin-guilds.ts";
import { t } from "../../ui/i18n.ts";
import { useAnswer } from "../parts/answer.tsx";
import { Listing, listQuery } from "../parts/listing.tsx";
import { Head } from "../parts/page.tsx";
import { NameLink } from "../parts/people.tsx";
import { When, type AdminColumn } from "../parts/table.tsx";

export function GuildsPage(): JSX.Element {
  const asked = useAnswer(listAllGuilds, listQuery());
  const columns: AdminColumn<GuildRow>[] = [
    { title: t("admin.players.guild"), cell: ({ id, name }) => <NameLink page="guilds" id={id} name={name} /> },
    {
      title: t("admin.guilds.ranks.leader"),
      cell: ({ leaderId, leader }) => <NameLink page="players" id={leaderId} name={leader} />,
    },
    { title: t("admin.guilds.members"), cell: ({ size }) => size },
    { title: t("admin.guilds.founded"), cell: ({ createdAt }) => <When at={createdAt} /> },
  ];
  return (
    <>
      <Head title={t("admin.nav.guilds")} about={t("admin.guilds.about")} />
      <Listing
        label={t("admin.nav.guilds")}
        searchLabel={t("admin.guilds.search")}
        empty={t("admin.guilds.none")}
        asked={asked}
        columns={columns}
      />
    </>
  );
}
