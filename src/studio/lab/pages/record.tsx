import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allEntries } from "../../../progress/archive.ts";
import type { Progress } from "../../../progress/progress.ts";
import type { SaveHealth } from "../../../game/save/save.ts";
import { csvFile } from "../../../sim/reports/csv.ts";
import { openSaveStore } from "../../../storage/save-store.ts";
import { formatFightTime, formatPercent } from "../../../ui/format.ts";
import { nameIn, t } from "../../../ui/i18n.ts";
import type { PageProps } from "../../shell/pages.ts";
import { hardestOf, recordByBundle, type BundleRecord } from "../answers/record.ts";
import { Meaning, SaveButton } from "../parts.tsx";

const FILTERS = [
  ["encounter", "encounters"],
  ["difficulty", "difficulties"],
] as const;

function csvOf(records: readonly BundleRecord[]): string {
  const lines = csvFile("bundleId,entries,retries,completions,best_time_s", records, (row) => [
    row.bundleId,
    row.entries,
    row.retries,
    row.wins,
    row.bestTimeS,
  ]);
  return [...lines].join("");
}

function Row({ record, name }: { readonly record: BundleRecord; readonly name: string }): JSX.Element {
  const { entries, retries, wins, bestTimeS } = record;
  return (
    <tr class={entries === 0 ? "muted" : undefined}>
      <th scope="row">{name}</th>
      <td>{entries}</td>
      <td>{retries}</td>
      <td class="measure">
        <bdi dir="ltr">{entries === 0 ? "0" : `${wins} (${formatPercent(wins / entries)})`}</bdi>
        <div class="bar" style={{ "--share": wins / (entries || 1) }}>
          <i class="fill" />
        </div>
      </td>
      <td>{bestTimeS === null ? "–" : formatFightTime(bestTimeS)}</td>
    </tr>
  );
}

/** It follows the save, so a fight in another tab shows here at once. It never writes. */
export function RecordPage({ workspace, route }: PageProps): JSX.Element | null {
  const [saved, setSaved] = useState<{ progress: Progress; health: SaveHealth }>();
  useEffect(() => {
    const store = openSaveStore(({ progress }, health) => setSaved({ progress, health }));
    return () => store.close();
  }, []);
  if (!saved) return null;
  if (saved.health.kind !== "ok") return <p class="note warning">{t("lab.record.unreadable")}</p>;
  const content = workspace.content.value;
  const { progress } = saved;
  const idsOf = (field: "encounter" | "difficulty"): string[] => [
    ...new Set(allEntries(progress).map((entry) => entry[field])),
  ];
  const scope = Object.fromEntries(
    FILTERS.flatMap(([field]) =>
      idsOf(field).flatMap((id) => (id === route.query.get(field) ? [[field, id] as const] : [])),
    ),
  );
  const records = recordByBundle(progress, Object.keys(content.bundles), scope);
  const hardest = hardestOf(records);
  return (
    <div class="stack narrow">
      <div class="lab-controls">
        {FILTERS.map(([field, kind]) => (
          <label key={field} class="captioned">
            <span>{t(`lab.record.${field}`)}</span>
            <select
              value={scope[field] ?? ""}
              onChange={({ currentTarget }) => route.setQuery({ [field]: currentTarget.value || undefined })}
            >
              <option value="">{t("lab.duels.all")}</option>
              {idsOf(field).map((id) => (
                <option key={id} value={id}>
                  {nameIn(content[kind], id)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Meaning>
        {hardest
          ? t("lab.record.hardest", {
              name: nameIn(content.bundles, hardest.bundleId),
              wins: hardest.wins,
              attempts: hardest.entries + hardest.retries,
            })
          : t("lab.record.empty")}
      </Meaning>
      <div class="card stack">
        <table class="figures-table">
          <thead>
            <tr>
              {(["bundle", "entries", "retries", "wins", "best"] as const).map((column) => (
                <th key={column} scope="col">
                  {column === "wins" ? t("lab.record.completions") : t(`record.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {records.map((record) => (
              <Row key={record.bundleId} record={record} name={nameIn(content.bundles, record.bundleId)} />
            ))}
          </tbody>
        </table>
        <small>{t("lab.record.about")}</small>
      </div>
      <div class="cluster">
        <SaveButton name="record.csv" label={t("lab.csv")} text={() => csvOf(records)} />
      </div>
    </div>
  );
}
