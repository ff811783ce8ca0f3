import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../ui/i18n.ts";
import { formatNumber } from "../../charts/numbers.ts";
import type { Turn } from "../answers/turn.ts";
import { BattlePoint } from "../battle-point.tsx";
import { DialPicker, rangeIn } from "../dial-picker.tsx";
import { chosenDial, titleOf } from "../dials.ts";
import { Answer, formatValue, Meaning, type QuestionProps } from "../parts.tsx";

function meaningOf({ knob, found, below, above }: Turn, dial: string): string {
  const { wins } = found;
  if (wins === "always" || wins === "never")
    return t(`lab.sweep.${wins}`, { dial, from: formatValue(found.below.value), to: formatValue(found.above.value) });
  const { value } = wins === "above" ? above : below;
  const gap = value - knob.value;
  const values = { now: formatValue(knob.value), gap: formatValue(Math.abs(gap)) };
  const distance = gap === 0 ? t("lab.turn.there") : t(gap > 0 ? "lab.turn.more" : "lab.turn.less", values);
  return `${t(`lab.turn.${wins}`, { dial, value: formatValue(value) })} ${distance}`;
}

function TurnView({ turn, ...props }: QuestionProps & { readonly turn: Turn }): JSX.Element {
  const { knob, found, below, above } = turn;
  return (
    <>
      <Meaning>{meaningOf(turn, titleOf(chosenDial(props.scenario, "x", knob.name)))}</Meaning>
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

export function BreakEvenPage(props: QuestionProps): JSX.Element {
  const { route, scenario } = props;
  const { path, from, to } = rangeIn(route, scenario, "x");
  const question = useMemo(() => ({ scenario, path, from, to }), [scenario, path, from, to]);
  return (
    <>
      <DialPicker {...{ route, scenario }} axis="x" label={t("lab.range.value")} />
      <Answer job="findTurn" question={question}>
        {(turn, asked) => <TurnView {...props} scenario={asked.scenario} turn={turn} />}
      </Answer>
    </>
  );
}
