import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { closeReport, listReports, type ReportRow } from "../../net/api/admin-people.ts";
import { linkTo } from "../../studio/shell/route.ts";
import { announce } from "../../studio/shell/toast.tsx";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { useAnswer } from "../parts/answer.tsx";
import { ActionDialog } from "../parts/form.tsx";
import { chosenOf, Filter, Listing, listQuery } from "../parts/listing.tsx";
import { Head } from "../parts/page.tsx";
import { NameLink, PenaltyDialog } from "../parts/people.tsx";
import { When, type AdminColumn } from "../parts/table.tsx";
import { askRealm } from "../realm.ts";
import { formatWhen } from "../words.ts";

interface Verdict {
  readonly report: ReportRow;
  readonly kind: "dismiss" | "mute" | "ban";
}

function VerdictDialog({ report, kind, onClose }: Verdict & { readonly onClose: () => void }): JSX.Element {
  const through = { reportId: report.id };
  if (kind !== "dismiss")
    return <PenaltyDialog kind={kind} name={report.speaker} through={through} onClose={onClose} />;
  const dismiss = (): Promise<void> => askRealm(closeReport, through).then(() => announce(t("admin.dismiss.done")));
  return (
    <ActionDialog title={t("admin.dismiss.title")} verb={t("admin.dismiss.verb")} action={dismiss} onClose={onClose}>
      <blockquote dir="auto">{report.text}</blockquote>
      <p class="muted">{t("admin.dismiss.about")}</p>
    </ActionDialog>
  );
}

function Line({ speaker, accountId, text, channel, saidAt }: ReportRow): JSX.Element {
  return (
    <div class="reported">
      <div class="cluster">
        <NameLink page="accounts" id={accountId} name={speaker} />
        <small>{`${t(`admin.channels.${channel}`)} · ${formatWhen(saidAt)}`}</small>
        <a href={linkTo(["logs"], { tab: "chat", search: speaker })}>{t("admin.reports.context")}</a>
      </div>
      <blockquote dir="auto">{text}</blockquote>
    </div>
  );
}

export function ReportsPage(): JSX.Element {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const closed = chosenOf("only", ["closed"]) !== undefined;
  const asked = useAnswer(listReports, { ...listQuery(), closed });
  const tools = (report: ReportRow): JSX.Element => {
    const { closedAt, closedBy, accountId } = report;
    if (closedAt !== null) {
      return (
        <small>
          {t("admin.reports.closedBy", { name: closedBy ?? t("admin.deleted"), when: formatWhen(closedAt) })}
        </small>
      );
    }
    const kinds = accountId === null ? (["dismiss"] as const) : (["mute", "ban", "dismiss"] as const);
    return (
      <>
        {kinds.map((kind) => (
          <Button key={kind} onPress={() => setVerdict({ report, kind })}>
            {t(`admin.${kind}.verb`)}
          </Button>
        ))}
      </>
    );
  };
  const columns: AdminColumn<ReportRow>[] = [
    { title: t("admin.reports.line"), kind: "wide", cell: (report) => <Line {...report} /> },
    {
      title: t("admin.details.reason"),
      cell: ({ reason }) => <span class="badge warning">{t(`admin.reports.reasons.${reason}`)}</span>,
    },
    {
      title: t("admin.reports.reporter"),
      cell: ({ reporter, at }) => [<bdi class="block">{reporter ?? t("admin.deleted")}</bdi>, <When at={at} />],
    },
    { title: t("admin.actions"), kind: "tools", cell: tools },
  ];
  const options = [["closed", t("admin.reports.closed")]] as const;
  const empty = closed ? undefined : t("admin.reports.none");
  return (
    <>
      <Head title={t("admin.nav.reports")} about={t("admin.reports.about")} />
      <Listing
        label={t("admin.nav.reports")}
        searchLabel={t("admin.logs.searchChat")}
        empty={empty}
        asked={asked}
        columns={columns}
      >
        <Filter name="only" label={t("admin.list.show")} any={t("admin.reports.open")} options={options} />
      </Listing>
      {verdict && <VerdictDialog {...verdict} onClose={() => setVerdict(null)} />}
    </>
  );
}
