import { House, LogOut, Play, Settings, UsersRound } from "lucide";
import type { JSX } from "preact";
import type { Content } from "../../../data/kinds.ts";
import { find } from "../../../data/lookup.ts";
import { isRegion } from "../../../game/adventure/region-view.ts";
import type { Save } from "../../../game/save/save.ts";
import { inLanguage, t } from "../../i18n.ts";
import { KeyList } from "../../input/key-hints.tsx";
import { BundleCard } from "../../screens/bundle-card.tsx";
import { EvictionAdvice } from "../../screens/eviction-advice.tsx";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Choice } from "../../widgets/fields.tsx";
import { askToLeave, askToRetreat } from "../view-model/questions.ts";
import type { AdventureProps } from "../view-model/view-model.ts";
import { WatchButton } from "./watch-button.tsx";

export function difficultyOf({ difficulties, game }: Content, { difficulty }: Save): string {
  return find(difficulties, difficulty ?? "")?.id ?? game.start.difficulty;
}

export function Pause({ viewModel, model, actions, controls, realmExtras }: AdventureProps): JSX.Element {
  const world = viewModel.world.value;
  const difficulty = difficultyOf(viewModel.content, model.save.value);
  const changeHero = (): void => {
    actions.goHome();
    (realmExtras?.openHeroes ?? actions.openAdventure)();
  };
  return (
    <Dialog
      name="pause"
      title={t(realmExtras ? "adventure.options" : "pause.title")}
      subtitle={
        realmExtras || model.saveHealth.value.kind === "ok"
          ? t(realmExtras ? "adventure.saved" : "adventure.kept")
          : undefined
      }
      beside={<WatchButton model={model} actions={actions} />}
      footer={
        <Button kind="primary" icon={Play} onPress={viewModel.close}>
          {t("pause.resume")}
        </Button>
      }
    >
      {!isRegion(world) && <BundleCard content={model.content} bundle={world.setup.bundle} />}
      <div class="menu">
        <Button icon={Settings} onPress={() => (model.overlay.value = { name: "settings" })}>
          {t("settings.title")}
        </Button>
        <Button icon={UsersRound} onPress={() => askToLeave(viewModel, realmExtras?.contestLoss, changeHero)}>
          {t("adventure.heroes.title")}
        </Button>
        <Button icon={House} onPress={() => askToLeave(viewModel, realmExtras?.contestLoss, actions.goHome)}>
          {t("app.home")}
        </Button>
        {!isRegion(world) && (
          <Button icon={LogOut} onPress={() => askToRetreat(viewModel, realmExtras?.contestLoss)}>
            {t("adventure.outcome.retreat")}
          </Button>
        )}
      </div>
      {!isRegion(world) && viewModel.hero.value.entry && !realmExtras?.inContest && (
        <small>{t(realmExtras ? "adventure.fightRestarts" : "adventure.fightWaits")}</small>
      )}
      {realmExtras?.rules ?? (
        <>
          <Choice
            label={t("challenges.difficulty")}
            options={Object.values(viewModel.content.difficulties)
              .sort((a, b) => a.order - b.order)
              .map(({ id, name }) => [id, inLanguage(name)] as const)}
            value={difficulty}
            onChange={(chosen) => actions.setProfile({ difficulty: chosen })}
          />
          {difficulty !== world.setup.difficulty.id && <small role="status">{t("adventure.fromNext")}</small>}
        </>
      )}
      {!realmExtras && <EvictionAdvice model={model} />}
      <KeyList controls={controls} room="adventure" />
    </Dialog>
  );
}
