import { batch } from "@preact/signals";
import { Check, FilePen, Swords } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Named } from "../../data/pack/records.ts";
import type { Setting } from "../../sim/knob.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { formatNumber } from "../charts/numbers.ts";
import { NotKept } from "../widgets/not-kept.tsx";
import { adoptValues, canDraft, tryValue } from "./adopt.ts";
import type { BreakEvenVerdict } from "./answers/turn.ts";
import { chosenDial, dialTitleOf } from "./dials.ts";
import { formatValue, StateBadge, type QuestionProps } from "./parts.tsx";

interface BattlePointProps extends QuestionProps {
  readonly settings: readonly Setting[];
  readonly verdict: BreakEvenVerdict;
  readonly children?: ComponentChildren;
}

/** One battle of an answer: its values, how it ends, and the ways to take it further. */
export function BattlePoint({
  workspace,
  route,
  scenario,
  settings,
  verdict,
  children,
}: BattlePointProps): JSX.Element {
  const [refused, setRefused] = useState<readonly Named[]>([]);
  const inUse = settings.every(([knob, value]) => knob.value === value);
  const drafts = settings.some((setting) => canDraft(scenario, setting));
  const open = (): void => {
    batch(() => {
      for (const setting of settings) if (setting[0].value !== setting[1]) tryValue(scenario, setting);
    });
    route.go(["run"]);
  };
  return (
    <div class="battle-point" data-state={verdict.state}>
      {children}
      <div class="cluster" aria-live="polite" aria-atomic="true">
        {settings.map(([{ name }, value]) => (
          <p key={name} class="point-value">
            <small>{dialTitleOf(chosenDial(scenario, "x", name))}</small>
            <strong dir="ltr">{formatValue(value)}</strong>
          </p>
        ))}
        <p class="point-end">
          <StateBadge state={verdict.state} />
          <small>
            {t("lab.point.end", {
              time: formatNumber(verdict.timeS),
              player: formatNumber(verdict.hp.player, 1),
              enemy: formatNumber(verdict.hp.enemy, 1),
            })}
          </small>
        </p>
      </div>
      <div class="cluster">
        <Button
          icon={inUse ? Check : FilePen}
          onPress={() => inUse || void adoptValues(workspace, scenario, settings).then(setRefused)}
        >
          {t(inUse ? "lab.point.inUse" : settings.length > 1 ? "lab.point.useBoth" : "lab.point.use")}
        </Button>
        <Button icon={Swords} onPress={open}>
          {t("lab.point.open")}
        </Button>
        {!inUse && <small>{t(drafts ? "lab.point.asDraft" : "lab.point.inMatchup")}</small>}
      </div>
      <NotKept workspace={workspace} records={refused} />
    </div>
  );
}
