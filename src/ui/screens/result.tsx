import { Castle, House, LogOut, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { countWins } from "../../progress/entries.ts";
import type { Grant } from "../../progress/progress.ts";
import type { Report } from "../../session/report.ts";
import { formatAmount, formatClock, formatPercent } from "../format.ts";
import { inLanguage, t, type TextKey } from "../i18n.ts";
import { playerName, type ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Grants } from "./grants.tsx";
import { PressureChart } from "./pressure-chart.tsx";

type ResultProps = ScreenProps & { readonly report: Report; readonly granted: readonly Grant[] | null };

function figuresOf({ timeS, hitsTaken, boss }: Report): [TextKey, string][] {
  const always: [TextKey, string][] = [
    ["result.time", formatClock(timeS)],
    ["result.hitsTaken", String(hitsTaken)],
  ];
  if (!boss) return always;
  const { figures } = boss;
  return [
    ...always,
    ["result.applied", formatPercent(figures.appliedShare)],
    ["result.prevented", formatAmount(figures.preventedDamage)],
    ["result.above", formatClock(figures.timeAboveThresholdS)],
    ["result.opening", formatAmount(figures.largestOpeningHit)],
    ["result.skipped", String(figures.phasesSkipped)],
    ["result.shares", formatPercent(boss.heroShare)],
  ];
}

function Spoils({ model, report, granted }: ResultProps): JSX.Element {
  if (!report.won) return <p class="spoils">{t("result.tip")}</p>;
  const linked = model.visit.value?.standing.kind === "linked";
  if (!granted) return <p class="spoils">{t(linked ? "gate.noRewards" : "result.claimed")}</p>;
  const firstWin = countWins(model.save.value.progress) === 1;
  return (
    <div class="spoils">
      <Grants content={model.content} grants={granted} label={t("gate.rewards")} />
      {model.evictable.value && firstWin && <small>{t("storage.evictable")}</small>}
    </div>
  );
}

function Choices({ model, actions, report }: ResultProps): JSX.Element {
  const entered = model.visit.value?.standing.kind === "entry";
  return (
    <>
      <Button icon={House} label={t("app.home")} onPress={actions.goHome} />
      {entered && !report.won ? (
        <Button icon={LogOut} onPress={actions.leaveEntry}>
          {t("gate.leave")}
        </Button>
      ) : (
        <Button icon={Castle} onPress={actions.enterCourtyard}>
          {t("result.courtyard")}
        </Button>
      )}
      <Button kind="primary" icon={RotateCcw} onPress={actions.retry}>
        {t(report.won ? "result.again" : "result.retry")}
      </Button>
    </>
  );
}

export function ResultScreen(props: ResultProps): JSX.Element {
  const { model, report } = props;
  const { won, boss } = report;
  const line =
    boss &&
    t(won ? "result.wonLine" : "result.lostLine", {
      hero: playerName(model.content, model.save.value),
      boss: inLanguage(boss.name),
      share: formatPercent(Math.max(0.01, boss.hpShare)),
    });
  return (
    <Dialog
      name={`result ${won ? "won" : "lost"}`}
      title={t(won ? "result.won" : "result.lost")}
      subtitle={line ?? undefined}
      footer={<Choices {...props} />}
    >
      <Spoils {...props} />
      <dl class="figures">
        {figuresOf(report).map(([key, value]) => (
          <div key={key}>
            <dt>{t(key)}</dt>
            <dd>
              <bdi dir="ltr">{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {boss?.cap && <PressureChart boss={boss} cap={boss.cap} timeS={report.timeS} />}
    </Dialog>
  );
}
