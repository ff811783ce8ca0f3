import type { JSX } from "preact";
import { listPlayers, type PlayerRow } from "../../net/api/admin-people.ts";
import { t } from "../../ui/i18n.ts";
import { useAnswer } from "../parts/answer.tsx";
import { chosenOf, Filter, Listing, listQuery } from "../parts/listing.tsx";
import { Head } from "../parts/page.tsx";
import { NameLink, OnlineBadge } from "../parts/people.tsx";
import type { AdminColumn } from "../parts/table.tsx";

export function PlayersPage(): JSX.Element {
  const asked = useAnswer(listPlayers, { ...listQuery(), onlineOnly: chosenOf("only", ["online"]) !== undefined });
  const columns: AdminColumn<PlayerRow>[] = [
    { title: t("admin.hero"), cell: ({ id, name }) => <NameLink page="players" id={id} name={name} /> },
    { title: t("admin.state"), cell: ({ online }) => <OnlineBadge online={online} /> },
    { title: t("admin.players.level"), cell: ({ level }) => level },
    { title: t("admin.players.guild"), cell: ({ guild }) => <bdi>{guild ?? "—"}</bdi> },
    { title: t("admin.account"), cell: (row) => <NameLink page="accounts" id={row.accountId} name={row.account} /> },
  ];
  const options = [["online", t("admin.overview.online")]] as const;
  return (
    <>
      <Head title={t("admin.nav.players")} about={t("admin.players.about")} />
      <Listing label={t("admin.nav.players")} searchLabel={t("admin.accounts.search")} asked={asked} columns={columns}>
        <Filter name="only" label={t("admin.list.show")} any={t("admin.players.all")} options={options} />
      </Listing>
    </>
  );
}
