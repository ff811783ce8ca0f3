import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { formatNumber } from "../../charts/numbers.ts";
import { signed } from "../../run/names.ts";
import type { Lever, TurningPoint } from "../answers/turn.ts";
import { BattlePoint } from "../battle-point.tsx";
import { DialPicker, rangeIn } from "../dial-picker.tsx";
import { chosenDial, fightersOf, dialTitleOf } from "../dials.ts";
import { LabAnswer, formatValue, Meaning, type QuestionProps } from "../parts.tsx";

function meaningOf({ knob, found, below, above }: TurningPoint, dial: string): string {
  const { wins } = found;
  if (wins === "always" || wins === "never")
    return t(`lab.sweep.${wins}`, { dial, from: formatValue(found.below.value), to: formatValue(found.above.value) });
  const { value } = wins === "above" ? above : below;
  const gap = value - knob.value;
  const values = { now: formatValue(knob.value), gap: formatValue(Math.abs(gap)) };
  const distance = gap === 0 ? t("lab.turn.there") : t(gap > 0 ? "lab.turn.more" : "lab.turn.less", values);
  return `${t(`lab.turn.${wins}`, { dial, value: formatValue(value) })} ${distance}`;
}

function TurnView({ turn, ...props }: QuestionProps & { readonly turn: TurningPoint }): JSX.Element {
  const { knob, found, below, above } = turn;
  return (
    <>
      <Meaning>{meaningOf(turn, dialTitleOf(chosenDial(props.scenario, "x", knob.name)))}</Meaning>
      {found.value !== null && (
        <>
          <div class="pair">
            {(found.wins === "above" ? [above, below] : [below, above]).map((tried, index) => (
              <BattlePoint key={index} {...props} settings={[[knob, tried.value]]} verdict={tried}>
                <h2>{t(index === 0 ? "lab.turn.wins" : "lab.turn.fails")}</h2>
              </BattlePoint>
            ))}
          </div>
          <small>{t("lab.turn.exact", { value: formatValue(found.value), runs: formatNumber(found.runs) })}</small>
        </>
      )}
    </>
  );
}

function Levers({ levers, scenario, route }: QuestionProps & { readonly levers: readonly Lever[] }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t("lab.turn.levers")}</h2>
      <small>{t(levers.length > 0 ? "lab.turn.leversAbout" : "lab.turn.noLevers")}</small>
      <table class="figures-table levers" hidden={levers.length === 0}>
        <thead>
          <tr>
            {(["number", "now", "at", "change"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`lab.turn.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levers.map(({ knob, value, change }) => (
            <tr key={knob.name}>
              <th scope="row">
                <Button kind="quiet" onPress={() => route.go(route.path, { x: knob.name })}>
                  {dialTitleOf(chosenDial(scenario, "x", knob.name))}
                </Button>
              </th>
              <td>{formatValue(knob.value)}</td>
              <td>{formatValue(value)}</td>
              <td>
                <bdi dir="ltr">{signed(100 * change, Math.abs(change) < 0.1 ? 1 : 0)}%</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function BreakEvenPage(props: QuestionProps): JSX.Element {
  const { route, scenario } = props;
  const { path, from, to } = rangeIn(route, scenario, "x");
  const question = useMemo(() => ({ scenario, path, from, to }), [scenario, path, from, to]);
  const others = useMemo(() => {
    const paths = fightersOf(scenario).flatMap(({ id }) => [`entities.${id}.stats.hp_max`, `entities.${id}.stats.atk`]);
    return { scenario, paths };
  }, [scenario]);
  return (
    <>
      <DialPicker {...{ route, scenario }} axis="x" label={t("lab.range.value")} />
      <LabAnswer job="findTurn" question={question}>
        {(turn, asked) => <TurnView {...props} scenario={asked.scenario} turn={turn} />}
      </LabAnswer>
      <LabAnswer job="findLevers" question={others}>
        {(levers, asked) => <Levers {...props} scenario={asked.scenario} levers={levers} />}
      </LabAnswer>
    </>
  );
}
