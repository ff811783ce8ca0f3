import type { JSX } from "preact";
import { adventureContent as content } from "virtual:adventure";
import { getResults, RECORD_DAYS, type BundleResult } from "../../net/api/admin.ts";
import { formatFigure } from "../../ui/adventure/panels/words.ts";
import { formatPercent } from "../../ui/format.ts";
import { inLanguage, nameIn, t } from "../../ui/i18n.ts";
import { Answered, useAnswer } from "../parts/answer.tsx";
import { chosenDays, chosenOf, Filter, PeriodFilter } from "../parts/listing.tsx";
import { Head } from "../parts/page.tsx";
import { AdminTable, type AdminColumn } from "../parts/table.tsx";

type Row = BundleResult & { readonly id: string };

function Rate({ completed, entered }: Row): JSX.Element {
  if (entered === 0) return <>—</>;
  // An entry made before the period may be completed inside it.
  const share = Math.min(1, completed / entered);
  return (
    <div class="rate">
      <div class="bar" style={{ "--share": share }}>
        <i class="fill" />
      </div>
      <bdi>{formatPercent(share)}</bdi>
    </div>
  );
}

export function ResultsPage(): JSX.Element {
  const asked = useAnswer(getResults, { region: chosenOf("region", Object.keys(content.regions)), days: chosenDays() });
  const counts = (["heroes", "entered", "retried", "completed", "left"] as const).map((name): AdminColumn<Row> => ({
    title: t(`admin.results.${name}`),
    cell: (row) => formatFigure(row[name]),
  }));
  const columns: AdminColumn<Row>[] = [
    { title: t("admin.results.bundle"), cell: ({ id }) => <strong>{nameIn(content.bundles, id)}</strong> },
    ...counts,
    {
      title: t("admin.results.retryRate"),
      cell: ({ retried, entered }) => (entered > 0 ? formatFigure(retried / entered, 2) : "—"),
    },
    { title: t("admin.results.rate"), kind: "wide", cell: (row) => <Rate {...row} /> },
  ];
  const regions = Object.values(content.regions).map(({ id, name }) => [id, inLanguage(name)] as const);
  return (
    <>
      <Head title={t("admin.nav.results")} about={t("admin.results.about")} />
      <div class="filters">
        <Filter name="region" label={t("admin.region")} any={t("admin.results.allRegions")} options={regions} />
        <PeriodFilter any={t("admin.period.kept", { days: RECORD_DAYS })} />
      </div>
      <Answered asked={asked}>
        {(results) => (
          <AdminTable
            label={t("admin.nav.results")}
            columns={columns}
            rows={results.map((result) => ({ ...result, id: result.bundleId }))}
            empty={t("admin.results.none")}
          />
        )}
      </Answered>
    </>
  );
}
