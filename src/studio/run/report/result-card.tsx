import { Scale, Skull, Trophy } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { SIDES, type Result, type SideName } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { formatNumber } from "../../charts/numbers.ts";
import { seconds } from "../names.ts";
import { fullOf, unitsOf } from "./verdict.ts";

const ICONS = { win: Trophy, lose: Skull, draw: Scale };

interface ResultProps {
  readonly scenario: Scenario;
  readonly result: Result;
}

function SideLeft({ scenario, result, side }: ResultProps & { readonly side: SideName }): JSX.Element {
  const units = unitsOf(result, side);
  const gauge = (name: "hp" | "mana", left: number): JSX.Element => {
    const full = fullOf(scenario, units, name);
    return (
      <div class={`gauge ${name}`}>
        <span>{t(`run.${name}`)}</span>
        <bdi dir="ltr">
          <strong>{formatNumber(left, 1)}</strong> / {formatNumber(full, 1)}
        </bdi>
        <div class="bar">
          <i class="fill" style={{ "--share": left / full || 0 }} />
        </div>
      </div>
    );
  };
  const mana = result.mc_final_by_side[side];
  const standing = units.filter((unit) => unit.t_death_s === null).length;
  return (
    <div class={`side-left of-${side}`}>
      <p>
        <strong>{t(`run.side.${side}`)}</strong>
        <small>{t("run.standing", { standing: formatNumber(standing), all: formatNumber(units.length) })}</small>
      </p>
      {gauge("hp", result.hp_final_by_side[side])}
      {mana !== null && gauge("mana", mana)}
    </div>
  );
}

export function OutcomeBadge({ state, t_decide_s }: Pick<Result, "state" | "t_decide_s">): JSX.Element {
  return (
    <span class={`battle-outcome is-${state}`}>
      <Icon shape={ICONS[state]} />
      <strong>{t(`run.state.${state}`)}</strong> <span>{t("run.at", { time: seconds(t_decide_s, 3) })}</span>
    </span>
  );
}

/** How it ended and what each side has left. Its children say why. */
export function ResultCard({
  children,
  ...battle
}: ResultProps & { readonly children: ComponentChildren }): JSX.Element {
  const { scenario, result } = battle;
  const { title, T_s = 0 } = scenario.config;
  const about = [
    title && inLanguage(title),
    t(`run.objective.${result.objective}`, { time: seconds(T_s) }),
    t(`run.method.${result.method}`),
  ];
  return (
    <div class={`result-card is-${result.state}`}>
      <div class="result-head">
        <h2>
          <OutcomeBadge {...result} />
        </h2>
        <small>{about.filter(Boolean).join(" · ")}</small>
      </div>
      <div class="result-why">{children}</div>
      <div class="result-sides">
        {SIDES.map((side) => (
          <SideLeft key={side} side={side} {...battle} />
        ))}
      </div>
    </div>
  );
}
