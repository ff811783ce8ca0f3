import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Card } from "../../../data/schemas/card.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { formatNumber } from "../../charts/numbers.ts";
import { signed } from "../../run/names.ts";
import type { StatWorth, Worth, WorthQuestion } from "../answers/worth.ts";
import { fightersOf, nameAmong, statLabel } from "../dials.ts";
import { LabAnswer, formatValue, Meaning, StateBadge, type QuestionProps } from "../parts.tsx";

/** Less than this is rounding, not worth. */
const NOTHING = 5e-4;

function formatGain(value: number): string {
  const size = Math.abs(value);
  return signed(value, size < 1 ? 3 : size < 100 ? 2 : 0);
}

/** In points of attack, where attack is worth anything. */
function inAttack({ stats }: Worth, lead: number): string | undefined {
  const attack = stats.find(({ stat }) => stat === "atk")?.gain?.lead ?? 0;
  return attack >= NOTHING ? formatNumber(lead / attack) : undefined;
}

function meaningOf(worth: Worth, name: string): string {
  const [best] = worth.stats;
  if (!best?.gain || best.gain.lead < NOTHING) return t("lab.worth.none", { name });
  const { lead } = best.gain;
  const values = { name, stat: statLabel(best.stat), point: best.point, lead: formatNumber(lead) };
  const attack = best.stat === "atk" ? undefined : inAttack(worth, lead);
  return attack === undefined ? t("lab.worth.best", values) : t("lab.worth.bestInAttack", { ...values, attack });
}

function Row({ worth, row }: { readonly worth: Worth; readonly row: StatWorth }): JSX.Element {
  const { stat, value, point, gain } = row;
  const most = Math.max(NOTHING, ...worth.stats.map((each) => Math.abs(each.gain?.lead ?? 0)));
  return (
    <tr>
      <th scope="row">
        {statLabel(stat)}
        <small dir="ltr">{`${formatValue(value)} → ${formatValue(value + point)}`}</small>
      </th>
      {gain ? (
        <>
          <td class="measure">
            <bdi dir="ltr">{formatGain(gain.lead)}</bdi>
            {gain.state !== worth.now.state && <StateBadge state={gain.state} />}
            <div class={`bar${gain.lead < 0 ? " loss" : ""}`} style={{ "--share": Math.abs(gain.lead) / most }}>
              <i class="fill" />
            </div>
          </td>
          <td>
            <bdi dir="ltr">{inAttack(worth, gain.lead) ?? "–"}</bdi>
          </td>
          <td>
            <bdi dir="ltr">{formatGain(gain.timeS)}</bdi>
          </td>
        </>
      ) : (
        <td colSpan={3} class="muted">
          {t("lab.worth.atLimit")}
        </td>
      )}
    </tr>
  );
}

function WorthTable({ worth, asked }: { readonly worth: Worth; readonly asked: WorthQuestion }): JSX.Element {
  const card = asked.scenario.entities.find(({ id }) => id === asked.card) as Card;
  return (
    <>
      <Meaning>{meaningOf(worth, inLanguage(card.name))}</Meaning>
      <div class="card stack">
        <table class="figures-table">
          <thead>
            <tr>
              {(["stat", "lead", "attack", "time"] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`lab.worth.column.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {worth.stats.map((row) => (
              <Row key={row.stat} worth={worth} row={row} />
            ))}
          </tbody>
        </table>
        <small>
          {t("lab.worth.lead", { side: t(`run.side.${asked.side}`) })} {worth.averaged && t("lab.worth.averaged")}
        </small>
      </div>
    </>
  );
}

export function WorthPage({ route, scenario }: QuestionProps): JSX.Element {
  const cards = fightersOf(scenario);
  const { id } = (cards.find((card) => card.id === route.query.get("card")) ?? cards[0]) as Card;
  const question = useMemo((): WorthQuestion => {
    const side = scenario.sides.player.some(({ entity_uid }) => entity_uid === id) ? "player" : "enemy";
    return { scenario, card: id, side };
  }, [scenario, id]);
  return (
    <>
      <div class="lab-controls">
        <label class="captioned">
          <span>{t("lab.worth.whose")}</span>
          <select value={id} onChange={({ currentTarget }) => route.setQuery({ card: currentTarget.value })}>
            {cards.map((card) => (
              <option key={card.id} value={card.id}>
                {nameAmong(cards, card)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <LabAnswer job="weighStats" question={question}>
        {(worth, asked) => <WorthTable worth={worth} asked={asked} />}
      </LabAnswer>
    </>
  );
}
