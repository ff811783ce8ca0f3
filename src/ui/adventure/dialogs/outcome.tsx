import { Crown, HeartPulse, LogOut, RotateCcw, Skull } from "lucide";
import type { JSX } from "preact";
import { isRegion } from "../../../game/adventure/region-view.ts";
import { bossOf } from "../../../world/fighters/fighters.ts";
import { toSeconds } from "../../../world/time.ts";
import { formatFightTime, formatPercent } from "../../format.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { GearOffer, WaitingNote } from "../hud/gear-offer.tsx";
import { askToRetreat } from "../view-model/questions.ts";
import type { AdventureProps, AdventureViewModel } from "../view-model/view-model.ts";
import { GoodsList } from "../panels/index.ts";
import { WatchButton } from "./watch-button.tsx";

/** What would help most in the next attempt. */
function adviceFor(viewModel: AdventureViewModel): string {
  if (viewModel.waiting.value.includes("sheet")) return t("adventure.outcome.points");
  return t(viewModel.hasBetterGear.value ? "adventure.outcome.gear" : "adventure.outcome.prepare");
}

/** A fall in a region, or the end of a boss's fight. */
export function OutcomeDialog({ viewModel, model, actions }: AdventureProps): JSX.Element {
  const { content, order } = viewModel;
  const world = viewModel.world.value;
  const { setup, state } = world;
  const won = state.status === "won";
  const boss = isRegion(world) ? undefined : bossOf(state);
  const name = inLanguage(boss?.card.name ?? setup.encounter.name);
  const spoils = viewModel.announcer.spoils.value;
  const isNew = (id: string): boolean => spoils.items.some(({ item }) => item === id);
  const subtitle = won
    ? t("adventure.outcome.won", { boss: name, time: formatFightTime(toSeconds(state.endedTick ?? 0)) })
    : boss
      ? t("result.lostLine", { boss: name, share: formatPercent(boss.hp / boss.card.stats.hp_max) })
      : t("adventure.outcome.free");
  return (
    <Dialog
      name={`outcome ${won ? "won" : "lost"}`}
      title={t(won ? "result.won" : "result.lost")}
      subtitle={subtitle}
      sudden
      beside={
        <span class="emblem">
          <Icon shape={won ? Crown : Skull} />
        </span>
      }
      footer={
        <>
          <WatchButton model={model} actions={actions} />
          {won ? (
            <Button kind="primary" onPress={() => order({ type: "leave_fight" })}>
              {t("adventure.outcome.onward")}
            </Button>
          ) : isRegion(world) ? (
            <Button kind="primary" icon={HeartPulse} onPress={() => order({ type: "wake" })}>
              {t("adventure.outcome.wake")}
            </Button>
          ) : (
            <>
              <Button icon={LogOut} onPress={() => askToRetreat(viewModel)}>
                {t("adventure.outcome.retreat")}
              </Button>
              <Button kind="primary" icon={RotateCcw} onPress={() => order({ type: "retry" })}>
                {t("adventure.outcome.retry")}
              </Button>
            </>
          )}
        </>
      }
    >
      {won ? (
        <>
          <GoodsList content={content} goods={spoils} />
          <GearOffer viewModel={viewModel} isNew={isNew} />
          <WaitingNote viewModel={viewModel} isNew={isNew} />
        </>
      ) : (
        <p>{adviceFor(viewModel)}</p>
      )}
    </Dialog>
  );
}
