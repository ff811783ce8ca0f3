import type { JSX } from "preact";
import { ACCOUNT_FILTERS, listAccounts, type AccountRow } from "../../net/api/admin-people.ts";
import { t } from "../../ui/i18n.ts";
import { useAnswer } from "../parts/answer.tsx";
import { chosenOf, Filter, Listing, listQuery } from "../parts/listing.tsx";
import { Head } from "../parts/page.tsx";
import { Badges, NameLink } from "../parts/people.tsx";
import { When, type AdminColumn } from "../parts/table.tsx";

export function HeroLinks({ heroes }: Pick<AccountRow, "heroes">): JSX.Element {
  if (heroes.length === 0) return <span class="muted">{t("admin.accounts.noHeroes")}</span>;
  return (
    <ul class="cluster spaced">
      {heroes.map(({ id, name, level }) => (
        <li key={id}>
          <NameLink page="players" id={id} name={name} /> <small>{t("admin.players.atLevel", { level })}</small>
        </li>
      ))}
    </ul>
  );
}

export function AccountsPage(): JSX.Element {
  const asked = useAnswer(listAccounts, { ...listQuery(), only: chosenOf("only", ACCOUNT_FILTERS) });
  const columns: AdminColumn<AccountRow>[] = [
    { title: t("admin.account"), cell: ({ id, name }) => <NameLink page="accounts" id={id} name={name} /> },
    { title: t("admin.state"), cell: (account) => <Badges account={account} /> },
    { title: t("admin.accounts.heroes"), kind: "wide", cell: ({ heroes }) => <HeroLinks heroes={heroes} /> },
    { title: t("admin.accounts.created"), cell: ({ createdAt }) => <When at={createdAt} /> },
  ];
  const options = ACCOUNT_FILTERS.slice(1).map((only) => [only, t(`admin.accounts.only.${only}`)] as const);
  return (
    <>
      <Head title={t("admin.nav.accounts")} about={t("admin.accounts.about")} />
      <Listing label={t("admin.nav.accounts")} searchLabel={t("admin.accounts.search")} asked={asked} columns={columns}>
        <Filter name="only" label={t("admin.list.show")} any={t("admin.accounts.only.all")} options={options} />
      </Listing>
    </>
  );
}
