import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Text } from "../../../data/schemas/fields.ts";
import type { LogRow } from "../../../sim/output.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { formatNumber } from "../../charts/numbers.ts";
import { JobStatus } from "../../jobs/job-status.tsx";
import { useJob } from "../../jobs/use-job.ts";
import { HitWorking } from "./hit-working.tsx";
import { seconds, unitName, type SolvedBattle } from "../names.ts";
import type { PackedLog } from "./packed.ts";
import { eventName, likeOf, rowSummaryOf } from "./row-text.ts";

function fieldsOf(value: unknown, key: string): [string, string][] {
  if (value === null || value === undefined || key === "note") return [];
  if (typeof value === "number") return [[key, formatNumber(value, 4)]];
  if (typeof value !== "object") return [[key, typeof value === "string" ? value : JSON.stringify(value)]];
  if ("ar" in value) return [[key, inLanguage(value as Text)]];
  return Object.entries(value).flatMap(([inner, held]) => fieldsOf(held, inner));
}

function Payload({ row }: { readonly row: LogRow }): JSX.Element {
  return (
    <table class="run-table">
      <tbody>
        {fieldsOf(row.payload, "").map(([key, value]) => (
          <tr key={key}>
            <th scope="row">
              <code>{key}</code>
            </th>
            <td>
              <bdi>{value}</bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One row of the log, opened: a hit's arithmetic, or any other row's payload. */
export function RowDetail({
  battle,
  log,
  index,
}: {
  battle: SolvedBattle;
  log: PackedLog;
  index: number;
}): JSX.Element {
  const asked = useMemo(() => ({ scenario: battle.scenario, index }), [battle, index]);
  const runner = useJob("explain", asked);
  const { last } = runner.state.value;
  // The row before stays, dimmed, until this one is ready. That of another battle names units that may be gone.
  const shown = last?.input.scenario === battle.scenario ? last : null;
  const at = shown?.input.index ?? index;
  const { row, working, seconds: lengthS = 0 } = shown?.output ?? {};
  const parties = [...new Set([log.actor[at], log.target[at]])].flatMap((id) => (id ? [unitName(battle, id)] : []));
  return (
    <div class="stack" aria-busy={shown?.input !== asked}>
      <div>
        <h2>{parties.join(` ${t("run.log.arrow")} `) || eventName(likeOf(log, at))}</h2>
        <small>
          {[
            eventName(likeOf(log, at)),
            seconds(log.t_s[at] ?? 0, 3),
            t("run.windows.one", { idx: log.window[at] ?? 0 }),
          ].join(" · ")}
        </small>
      </div>
      <JobStatus runner={runner} onAgain={() => void runner.run(asked)} />
      {row?.event_type === "hit" && working ? (
        <HitWorking battle={battle} hit={row.payload} working={working} lengthS={lengthS} />
      ) : (
        row && (
          <>
            <p>{rowSummaryOf(log, at)}</p>
            <Payload row={row} />
          </>
        )
      )}
    </div>
  );
}
