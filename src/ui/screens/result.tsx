import {
  Bot,
  Bug,
  Castle,
  ChevronsRight,
  Film,
  House,
  LogOut,
  Map as MapIcon,
  RotateCcw,
  ShieldOff,
  Trophy,
} from "lucide";
import type { JSX } from "preact";
import { lockedEntry } from "../../progress/entries.ts";
import { countWins, recordOf } from "../../progress/records.ts";
import { isChallenge, isEndless, nextFight } from "../../game/entry.ts";
import type { FightReport } from "../../game/report.ts";
import { formatAmount, formatFightTime, formatPercent } from "../format.ts";
import { inLanguage, t, type TextKey } from "../i18n.ts";
import { playerName, type FightResult, type ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";
import { DamageShares } from "./damage-shares.tsx";
import { EvictionAdvice } from "./eviction-advice.tsx";
import { Grants } from "./grants.tsx";
import { PressureChart } from "./pressure-chart.tsx";
import { bestOfDayLabel, dayName, todaysSeed } from "./challenge-day.ts";
import { StarGoals, Stars } from "./stars.tsx";

const RETRIES_BEFORE_HELP = 1;

type ResultProps = ScreenProps & FightResult;
type Figure = readonly [label: string, value: string | number];

function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <bdi dir="ltr">{value}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function CapAtWork({ report: { boss, timeS } }: { report: FightReport }): JSX.Element | null {
  if (!boss?.cap || boss.ledger.length === 0) return null;
  const { figures } = boss;
  return (
    <div class="cap">
      <PressureChart boss={boss} cap={boss.cap} timeS={timeS} />
      <Figures
        figures={[
          [t("result.applied"), formatPercent(figures.appliedShare)],
          [t("result.prevented"), formatAmount(figures.preventedDamage)],
          [t("result.above"), formatFightTime(figures.timeAboveThresholdS)],
          [t("result.opening"), formatAmount(figures.largestOpeningHit)],
          [t("result.skipped"), figures.phasesSkipped],
          [t("result.shares"), formatPercent(boss.heroShare)],
        ]}
      />
    </div>
  );
}

function tipOf({ boss }: FightReport): TextKey {
  return !boss ? "result.crowdTip" : boss.weakBack ? "result.backTip" : "result.tip";
}

function Spoils({ model, report, room, earnings }: ResultProps): JSX.Element | null {
  const endless = isEndless(model.content, room);
  if (!report.won && !endless) {
    const struggling = (lockedEntry(model.save.value.progress)?.retries ?? 0) >= RETRIES_BEFORE_HELP;
    return (
      <p class="spoils">
        {t(tipOf(report))}
        {struggling && <small>{t("result.helpTip")}</small>}
      </p>
    );
  }
  const entered = model.activeRoom.value?.purpose.kind === "entry";
  if (!earnings) return <p class="spoils">{t(entered ? "result.claimed" : "gate.noRewards")}</p>;
  if (endless) return null;
  const firstWin = countWins(model.save.value.progress) === 1;
  return (
    <div class="spoils">
      <Grants content={model.content} grants={earnings.granted} label={t("gate.rewards")} />
      {firstWin && <EvictionAdvice model={model} />}
    </div>
  );
}

function Verdict(props: ResultProps): JSX.Element {
  const { model, report, room, earnings } = props;
  const { mode, encounter, difficulty } = room;
  const { progress } = model.save.value;
  const purpose = model.activeRoom.value?.purpose;
  const entry = purpose?.kind === "entry" ? progress.entries.find(({ id }) => id === purpose.entryId) : undefined;
  // A linked room's seed is no day of the player's own.
  const seed = entry?.seed ?? todaysSeed();
  const waveByHand = entry?.waves.at(-1) ?? 0;
  const record = earnings?.record === "waveOfDay" && seed !== todaysSeed() ? "waveOfItsDay" : earnings?.record;
  const endless = isEndless(model.content, room);
  const starred = report.won && report.starGoals.length > 0;
  const figures: Figure[] = [
    [t("result.time"), formatFightTime(report.timeS)],
    [t("result.hitsTaken"), report.hitsTaken],
  ];
  if (endless) {
    figures.push(
      [bestOfDayLabel(seed), recordOf(progress, { mode, encounter, difficulty, seed }).bestWave || "—"],
      [t("challenges.bestEver"), recordOf(progress, { mode, encounter, difficulty }).bestWave || "—"],
    );
  }
  return (
    <div class="verdict">
      <div class="glory">
        {endless && (
          <p class="wave-reached">
            {t("result.wave")} <strong>{report.wave}</strong>
          </p>
        )}
        {!starred && !endless && (
          <span class="emblem">
            <Icon shape={report.won ? Trophy : ShieldOff} />
          </span>
        )}
        {starred && <Stars count={report.stars} />}
      </div>
      {record && (
        <p class="new-record">
          <Icon shape={Trophy} />
          {t(`result.record.${record}`, { day: dayName(seed) })}
        </p>
      )}
      {report.usedAuto && (report.won || endless) ? (
        <p class="by-auto">
          <Icon shape={Bot} />
          {t(!endless ? "result.auto" : waveByHand > 1 ? "result.autoFrom" : "result.autoRun", { wave: waveByHand })}
        </p>
      ) : (
        starred && <StarGoals goals={report.starGoals} won />
      )}
      <Figures figures={figures} />
      <Spoils {...props} />
    </div>
  );
}

function Choices({ model, actions, report, room }: ResultProps): JSX.Element {
  const { content } = model;
  const endless = isEndless(content, room);
  const entered = model.activeRoom.value?.purpose.kind === "entry";
  const next = entered && report.won ? nextFight(content, room) : undefined;
  const challenge = isChallenge(content, room);
  return (
    <>
      <Button icon={House} label={t("app.home")} onPress={actions.goHome} />
      {entered && !report.won && !endless ? (
        <Button icon={LogOut} onPress={actions.leaveEntry}>
          {t("gate.leave")}
        </Button>
      ) : entered ? (
        <Button icon={MapIcon} onPress={() => actions.openChallenges(challenge ? (next ?? room) : null)}>
          {t(challenge ? "challenges.map" : "result.toChallenges")}
        </Button>
      ) : (
        <Button icon={Castle} onPress={actions.enterCourtyard}>
          {t("result.courtyard")}
        </Button>
      )}
      {next ? (
        <>
          <Button icon={RotateCcw} label={t("result.replay")} onPress={actions.retry} />
          <Button kind="primary" icon={ChevronsRight} onPress={() => actions.openChallengeGate(next)}>
            {t("result.next")}
          </Button>
        </>
      ) : (
        <Button kind="primary" icon={RotateCcw} onPress={actions.retry}>
          {t(endless ? "result.newRun" : !report.won ? "result.retry" : challenge ? "result.replay" : "result.again")}
        </Button>
      )}
    </>
  );
}

function lineOf({ model, report: { won, boss } }: ResultProps, endless: boolean): string | undefined {
  const name = model.activeRoom.value?.setup.encounter.name;
  if (!boss || endless) return name && inLanguage(name);
  return t(won ? "result.wonLine" : "result.lostLine", {
    hero: playerName(model.content, model.save.value),
    boss: inLanguage(boss.name),
    share: formatPercent(boss.hpShare),
  });
}

export function ResultScreen(props: ResultProps): JSX.Element {
  const { model, actions, report, room } = props;
  const endless = isEndless(model.content, room);
  const outcome = endless ? "ended" : report.won ? "won" : "lost";
  return (
    <Dialog
      name={`result ${outcome}`}
      title={t(`result.${outcome}`)}
      subtitle={lineOf(props, endless)}
      sudden
      beside={
        <>
          <Button icon={Film} onPress={actions.watchReplay}>
            {t("replays.watch")}
          </Button>
          <Button kind="quiet" icon={Bug} label={t("replays.report")} onPress={actions.reportFight} />
        </>
      }
      footer={<Choices {...props} />}
    >
      <Verdict {...props} />
      <DamageShares report={report} />
      <CapAtWork report={report} />
    </Dialog>
  );
}
