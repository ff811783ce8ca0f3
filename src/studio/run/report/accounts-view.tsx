import type { JSX } from "preact";
import { FATES, type LaneAccount } from "../../../sim/explain/accounts.ts";
import { SIDES, type SideName } from "../../../sim/output.ts";
import { t } from "../../../ui/i18n.ts";
import { formatNumber } from "../../charts/numbers.ts";
import { laneColour, laneName, percent, type SolvedBattle } from "../names.ts";

const COLUMNS = ["dealt", "taken", "healed"] as const;

function Fates({ battle, side }: { readonly battle: SolvedBattle; readonly side: SideName }): JSX.Element {
  const { fates } = battle.story.accounts.sides[side];
  const whole = FATES.reduce((sum, fate) => sum + fates[fate], 0);
  const shown = FATES.filter((fate) => fates[fate] / whole > 1e-6).reverse();
  return (
    <div class={`fates of-${side}`}>
      <p>
        <strong>{t(`run.side.${side}`)}</strong>{" "}
        <small>{t("run.accounts.whole", { amount: formatNumber(whole, 0) })}</small>
      </p>
      <div class="fate-bar">
        {shown.map((fate) => (
          <i key={fate} class={`fate-${fate}`} style={{ flexGrow: (100 * fates[fate]) / whole }} />
        ))}
      </div>
      <ul>
        {shown.map((fate) => (
          <li key={fate} title={formatNumber(fates[fate])}>
            <i class={`fate-${fate}`} />
            {t(`run.fate.${fate}`)} <bdi>{percent(fates[fate] / whole)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Where each side's attack went, and each fighter's part. */
export function AccountsView({ battle }: { readonly battle: SolvedBattle }): JSX.Element {
  const { lanes } = battle.story.accounts;
  const most = Math.max(...lanes.flatMap((lane) => COLUMNS.map((column) => lane[column])));
  const cell = (account: LaneAccount, column: keyof LaneAccount): JSX.Element => (
    <td key={column} class="metered" style={{ "--share": account[column] / most || 0 }}>
      {account[column] > 0 ? formatNumber(account[column], account[column] < 10 ? 1 : 0) : "–"}
    </td>
  );
  return (
    <section class="card stack">
      <h2>{t("run.accounts.title")}</h2>
      {SIDES.map((side) => (
        <Fates key={side} battle={battle} side={side} />
      ))}
      <table class="run-table">
        <thead>
          <tr>
            <th scope="col">{t("run.setup.fighter")}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`run.accounts.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lanes.map((account, lane) => (
            <tr key={lane} style={{ "--lane": laneColour(battle.story, lane) }}>
              <th scope="row" class="lane-name">
                {laneName(battle, lane)}
              </th>
              {COLUMNS.map((column) => cell(account, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
