import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Card } from "../../../data/schemas/card.ts";
import { readNumeral } from "../../../data/typed-text.ts";
import { csvFile } from "../../../sim/reports/csv.ts";
import { t } from "../../../ui/i18n.ts";
import { Choice } from "../../../ui/widgets/fields.tsx";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { formatNumber } from "../../charts/numbers.ts";
import { configIn, matchup, matchupOf } from "../../run/matchup/matchup.ts";
import { NumberBox } from "../../run/matchup/number-box.tsx";
import type { PageProps } from "../../shell/pages.ts";
import { duelOf, type Duels, type DuelsQuestion } from "../answers/duels.ts";
import { nameAmong } from "../dials.ts";
import { LabAnswer, Meaning, SaveButton, STATE_ICONS } from "../parts.tsx";
import "./duels.css";

const FIELDS = ["all", "hunters", "monsters"] as const;

interface TableProps extends Pick<PageProps, "route"> {
  readonly duels: Duels;
  readonly asked: DuelsQuestion;
}

function csvOf({ rows, columns }: Duels): string {
  const lines = rows.flatMap(({ id, verdicts }) =>
    verdicts.flatMap((end, place) =>
      end ? [[id, columns[place], end.state, end.timeS, end.hp.player, end.hp.enemy]] : [],
    ),
  );
  return [...csvFile("player,enemy,state,t_decide_s,hp_player,hp_enemy", lines, (line) => line)].join("");
}

/** The table is one stop for Tab, and the arrows go from battle to battle. */
function walk(event: KeyboardEvent): void {
  const from = (event.target as Element).closest("td");
  const table = event.currentTarget as HTMLTableElement;
  const ahead = document.dir === "rtl" ? -1 : 1;
  const ways: Record<string, number[]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowRight: [0, ahead],
    ArrowLeft: [0, -ahead],
  };
  const [down, across = 0] = ways[event.key] ?? [];
  if (!from || down === undefined) return;
  event.preventDefault();
  const { rowIndex } = from.parentElement as HTMLTableRowElement;
  const buttonAt = (steps: number): HTMLElement | null | undefined =>
    table.rows[rowIndex + down * steps]?.cells[from.cellIndex + across * steps]?.querySelector("button");
  (buttonAt(1) ?? buttonAt(2))?.focus();
}

/** By hand, because drawing a thousand cells again would make each arrow slow. */
function keepStop({ target, currentTarget }: FocusEvent): void {
  for (const stop of (currentTarget as Element).querySelectorAll<HTMLElement>("[tabindex='0']")) stop.tabIndex = -1;
  (target as HTMLElement).tabIndex = 0;
}

function DuelTable({ duels, asked, route }: TableProps): JSX.Element {
  const { rows, columns } = duels;
  const first = rows[0] && `${rows[0].id} ${columns[rows[0].verdicts.findIndex(Boolean)] ?? ""}`;
  const cards = [...asked.rows, ...asked.columns];
  const cardOf = (id: string): Card => cards.find((card) => card.id === id) as Card;
  const names = new Map(cards.map((card) => [card.id, nameAmong(cards, card)]));
  const nameOf = (id: string): string => names.get(id) ?? id;
  const open = (player: string, enemy: string): void => {
    // Without its cards, so that the battle follows the drafts.
    matchup.value = { ...matchupOf(duelOf(cardOf(player), cardOf(enemy), asked.K)), entities: [] };
    route.go(["run"]);
  };
  const [best, worst] = [rows[0], rows.at(-1)];
  if (!best || !worst) return <p class="note">{t("lab.duels.none")}</p>;
  return (
    <>
      <Meaning>
        {t("lab.duels.meaning", {
          best: nameOf(best.id),
          most: best.wins,
          of: best.verdicts.filter(Boolean).length,
          worst: nameOf(worst.id),
          least: worst.wins,
        })}
      </Meaning>
      <small>{t("lab.duels.how")}</small>
      <div class="duels">
        <table onKeyDown={walk} onFocusIn={keepStop}>
          <thead>
            <tr>
              <th scope="col">{t("lab.duels.wins")}</th>
              {columns.map((id) => (
                <th key={id} scope="col">
                  <span>{nameOf(id)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, wins, verdicts }) => (
              <tr key={id}>
                <th scope="row">
                  <div>
                    <span>{nameOf(id)}</span> <b>{wins}</b>
                  </div>
                </th>
                {columns.map((enemy, place) => {
                  const [verdict, key] = [verdicts[place], `${id} ${enemy}`];
                  if (!verdict) return <td key={key}>–</td>;
                  const { state, timeS } = verdict;
                  const time = formatNumber(timeS, timeS < 10 ? 1 : 0);
                  const label = t(`lab.duels.${state}`, { player: nameOf(id), enemy: nameOf(enemy), time });
                  return (
                    <td key={key}>
                      <button
                        type="button"
                        data-state={state}
                        title={label}
                        aria-label={label}
                        tabIndex={key === first ? 0 : -1}
                        onClick={() => open(id, enemy)}
                      >
                        <Icon shape={STATE_ICONS[state]} />
                        {time}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="cluster">
        <SaveButton name="who-beats-whom.csv" label={t("lab.csv")} text={() => csvOf(duels)} />
      </div>
    </>
  );
}

export function DuelsPage({ workspace, route }: PageProps): JSX.Element {
  const content = workspace.content.value;
  const field = FIELDS.find((name) => name === route.query.get("field")) ?? "all";
  const usualK = (configIn(matchup.value, content) ?? Object.values(content.configs)[0])?.K ?? 1;
  const typedK = readNumeral(route.query.get("K") ?? "") ?? usualK;
  const question = useMemo((): DuelsQuestion => {
    const all = Object.values(content.cards);
    const [hunters, monsters] = [
      all.filter(({ type }) => type === "hunter"),
      all.filter(({ type }) => type !== "hunter"),
    ];
    const rows = { all, hunters, monsters }[field];
    return { rows, columns: field === "all" ? all : monsters, K: typedK };
  }, [content, field, typedK]);
  return (
    <>
      <div class="lab-controls">
        <Choice
          label={t("lab.duels.field")}
          options={FIELDS.map((name) => [name, t(`lab.duels.${name}`)] as const)}
          value={field}
          onChange={(name) => route.setQuery({ field: name })}
        />
        <NumberBox label="K" value={typedK} step={10} onChange={(K) => route.setQuery({ K: String(K) })} />
      </div>
      {typedK > 0 ? (
        <LabAnswer job="fightDuels" question={question}>
          {(duels, asked) => <DuelTable {...{ duels, asked, route }} />}
        </LabAnswer>
      ) : (
        <p class="note error" role="alert">
          {t("lab.duels.badK")}
        </p>
      )}
    </>
  );
}
