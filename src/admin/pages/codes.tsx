import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  CODE_STATES,
  listCodes,
  listLedger,
  revokeCodes,
  type CodeRow,
  type CodeState,
  type CurrencyLedgerRow,
} from "../../net/api/admin-goods.ts";
import { announce } from "../../studio/shell/toast.tsx";
import { Amount } from "../../ui/adventure/panels/items/goods.tsx";
import { formatFigure } from "../../ui/adventure/panels/words.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Choice } from "../../ui/widgets/fields.tsx";
import { useAnswer } from "../parts/answer.tsx";
import { ActionDialog } from "../parts/form.tsx";
import { chosenOf, Filter, Listing, listQuery } from "../parts/listing.tsx";
import { Facts, Head, Sections } from "../parts/page.tsx";
import { timeColumn, When, type AdminColumn } from "../parts/table.tsx";
import { askRealm } from "../realm.ts";
import { FreshCodes, IssueCodes } from "./issue-codes.tsx";

const TONES: Readonly<Record<CodeState, string>> = {
  unused: "",
  redeemed: "plain",
  expired: "warning",
  revoked: "error",
};

function codeColumns<Row extends CodeRow | CurrencyLedgerRow>(): AdminColumn<Row>[] {
  return [
    { title: t("admin.codes.code"), cell: ({ hint }) => <code>…{hint}</code> },
    { title: t("panels.goods.jewels"), cell: ({ jewels }) => <Amount of="jewels" amount={jewels} /> },
    { title: t("admin.vipPoints"), cell: ({ vipPoints }) => formatFigure(vipPoints) },
    { title: t("admin.details.note"), kind: "wide", cell: ({ note }) => <bdi>{note || "—"}</bdi> },
  ];
}

function Revoke({ code, onClose }: { readonly code: CodeRow; readonly onClose: () => void }): JSX.Element {
  const [by, setBy] = useState<"id" | "batch">("id");
  const revoke = async (): Promise<void> => {
    announce(t("admin.codes.wereRevoked", await askRealm(revokeCodes, { by, id: code[by] })));
  };
  const options = (["id", "batch"] as const).map((one) => [one, t(`admin.codes.by.${one}`)] as const);
  const verb = t("admin.codes.revoke");
  return (
    <ActionDialog
      title={t("admin.codes.revokeTitle", { hint: code.hint })}
      verb={verb}
      grave
      action={revoke}
      onClose={onClose}
    >
      <Choice label={verb} options={options} value={by} onChange={setBy} />
      <p class="muted">{t("admin.codes.revokeAbout")}</p>
    </ActionDialog>
  );
}

function CodeList(): JSX.Element {
  const [revoking, setRevoking] = useState<CodeRow | null>(null);
  const asked = useAnswer(listCodes, { ...listQuery(), state: chosenOf("state", CODE_STATES) });
  const columns: AdminColumn<CodeRow>[] = [
    ...codeColumns<CodeRow>(),
    {
      title: t("admin.state"),
      cell: ({ state }) => <span class={`badge ${TONES[state]}`}>{t(`admin.codes.states.${state}`)}</span>,
    },
    {
      title: t("admin.codes.expires"),
      cell: ({ expiresAt }) => (expiresAt === null ? t("admin.codes.never") : <When at={expiresAt} />),
    },
    {
      title: t("admin.actions"),
      kind: "tools",
      cell: (code) =>
        code.state === "unused" && <Button onPress={() => setRevoking(code)}>{t("admin.codes.revoke")}</Button>,
    },
  ];
  const options = CODE_STATES.map((state) => [state, t(`admin.codes.states.${state}`)] as const);
  return (
    <>
      <Listing
        label={t("admin.codes.list")}
        searchLabel={t("admin.codes.search")}
        empty={t("admin.codes.none")}
        asked={asked}
        columns={columns}
      >
        <Filter name="state" label={t("admin.state")} any={t("admin.codes.states.all")} options={options} />
      </Listing>
      {revoking && <Revoke code={revoking} onClose={() => setRevoking(null)} />}
    </>
  );
}

function Ledger(): JSX.Element {
  const asked = useAnswer(listLedger, listQuery());
  const { codes = 0, jewels = 0, vipPoints = 0 } = asked.answer?.totals ?? {};
  const columns: AdminColumn<CurrencyLedgerRow>[] = [
    timeColumn(),
    { title: t("admin.hero"), cell: ({ hero }) => <bdi>{hero ?? t("admin.deleted")}</bdi> },
    { title: t("admin.account"), cell: ({ account }) => <bdi>{account ?? t("admin.deleted")}</bdi> },
    ...codeColumns<CurrencyLedgerRow>(),
  ];
  return (
    <>
      <div class="card">
        <Facts
          facts={[
            [t("admin.codes.redeemed"), formatFigure(codes)],
            [t("panels.goods.jewels"), <Amount of="jewels" amount={jewels} />],
            [t("admin.vipPoints"), formatFigure(vipPoints)],
          ]}
        />
      </div>
      <Listing
        label={t("admin.codes.ledger")}
        searchLabel={t("admin.codes.searchLedger")}
        empty={t("admin.codes.noLedger")}
        asked={asked}
        columns={columns}
      />
    </>
  );
}

export function CodesPage(): JSX.Element {
  return (
    <>
      <Head title={t("admin.nav.codes")} about={t("admin.codes.about")}>
        <IssueCodes />
      </Head>
      <FreshCodes />
      <Sections
        label={t("admin.nav.codes")}
        sections={[
          ["codes", t("admin.codes.list"), CodeList],
          ["ledger", t("admin.codes.ledger"), Ledger],
        ]}
      />
    </>
  );
}
