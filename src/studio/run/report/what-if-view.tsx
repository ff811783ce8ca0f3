import type { JSX } from "preact";
import { leadOf, type WhatIf, type WhatIfs } from "../../../sim/explain/what-if.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { t } from "../../../ui/i18n.ts";
import { JobStatus } from "../../jobs/job-status.tsx";
import type { JobRunner } from "../../jobs/runner.ts";
import { headline, signed } from "../names.ts";
import { factorName } from "./verdict.ts";

interface WhatIfProps {
  readonly scenario: Scenario;
  readonly runner: JobRunner<"whatIfs">;
}

function Rows({ scenario, whole, tried }: { scenario: Scenario } & WhatIfs): JSX.Element {
  const changes = tried.map(({ without }) => leadOf(without) - leadOf(whole));
  const most = Math.max(...changes.map(Math.abs));
  return (
    <tbody>
      {tried.map((factor, index) => {
        const change = changes[index] as number;
        const turns = factor.without.state !== whole.state;
        return (
          <tr key={index}>
            <th scope="row">{factorName(scenario, factor)}</th>
            <td class={turns ? `turns is-${factor.without.state}` : ""}>{headline(factor.without)}</td>
            <td
              class={`metered of-${change > 0 ? "player" : "enemy"}`}
              style={{ "--share": Math.abs(change) / most || 0, "--lane": "var(--side)" }}
            >
              <bdi dir="ltr">{signed(change, 0)}</bdi>
            </td>
          </tr>
        );
      })}
    </tbody>
  );
}

/** Cutting a window in two moves the last digits, which is no effect. */
function rounded(_key: string, value: unknown): unknown {
  return typeof value === "number" ? value.toFixed(4) : value;
}

/** The same battle without each of its parts. */
export function WhatIfView({ scenario, runner }: WhatIfProps): JSX.Element {
  const { last } = runner.state.value;
  const found = last?.output;
  const isIdle = ({ without }: WhatIf): boolean =>
    JSON.stringify(without, rounded) === JSON.stringify(found?.whole, rounded);
  const felt = found?.tried.filter((factor) => !isIdle(factor)) ?? [];
  const idle = last?.output.tried.filter(isIdle).map((factor) => factorName(last.input, factor)) ?? [];
  return (
    <section class="card stack what-ifs">
      <div>
        <h2>{t("run.whatIf.title")}</h2>
        <small>{t(found?.tried.length === 0 && found.untried === 0 ? "run.whatIf.nothing" : "run.whatIf.about")}</small>
      </div>
      <JobStatus runner={runner} onAgain={() => void runner.run(scenario)} />
      {found && felt.length > 0 && (
        <table class={last.input === scenario ? "run-table" : "run-table outdated"}>
          <thead>
            <tr>
              <th scope="col">{t("run.whatIf.without")}</th>
              <th scope="col">{t("run.whatIf.outcome")}</th>
              <th scope="col">{t("run.whatIf.lead")}</th>
            </tr>
          </thead>
          <Rows scenario={last.input} {...found} tried={felt} />
        </table>
      )}
      {idle.length > 0 && (
        <small class={last?.input === scenario ? "" : "outdated"}>
          {t("run.whatIf.idle")} {idle.join(" · ")}
        </small>
      )}
      {found && found.untried > 0 && <small>{t("run.whatIf.untried", { number: found.untried })}</small>}
    </section>
  );
}
