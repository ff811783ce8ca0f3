import type { JSX } from "preact";
import type { FightReport } from "../../game/report.ts";
import { formatAmount, formatPercent } from "../format.ts";
import { inLanguage, t } from "../i18n.ts";

/** Beyond these, the smallest parts are shown as one. */
const MOST_PARTS = 4;

function Shares({
  kind,
  report,
}: {
  kind: "dealtBy" | "dealtTo" | "takenFrom";
  report: FightReport;
}): JSX.Element | null {
  const sum = (some: readonly { amount: number }[]): number => some.reduce((all, { amount }) => all + amount, 0);
  const parts = report[kind].map(({ name, amount }) => ({ name: inLanguage(name), amount }));
  const total = sum(parts);
  if (total === 0) return null;
  if (parts.length > MOST_PARTS) {
    const amount = sum(parts.splice(MOST_PARTS - 1));
    parts.push({ name: t("result.others"), amount });
  }
  return (
    <section class={`shares ${kind}`}>
      <h3>
        {t(`result.${kind}`)} <bdi>{formatAmount(total)}</bdi>
      </h3>
      <div class="split" aria-hidden="true">
        {parts.map(({ amount }, index) => (
          <i key={index} style={{ flexGrow: amount / total }} />
        ))}
      </div>
      <ul>
        {parts.map(({ name, amount }, index) => (
          <li key={index} title={formatAmount(amount)}>
            {name} <bdi dir="ltr">{formatPercent(amount / total)}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Where the damage came from and where it went. It takes the focus, so that keys can scroll to it. */
export function DamageShares({ report }: { report: FightReport }): JSX.Element {
  return (
    <div class="damage" role="group" aria-label={t("result.damage")} tabIndex={0}>
      <Shares kind="dealtBy" report={report} />
      <Shares kind="dealtTo" report={report} />
      <Shares kind="takenFrom" report={report} />
    </div>
  );
}
