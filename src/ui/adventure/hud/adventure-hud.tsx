// What the adventure shows over the picture. Start here.
import { Backpack } from "lucide";
import type { JSX } from "preact";
import { expToNext } from "../../../progress/hero/levels.ts";
import { isRegion } from "../../../game/adventure/region-view.ts";
import { BossBar } from "../../hud/fight/boss-bar.tsx";
import { AutoButton, useFightReadout } from "../../hud/fight/fight-hud.tsx";
import { BannerLine, GoalChip } from "../../hud/fight/goal.tsx";
import { KitButtons } from "../../hud/fight/kit-buttons.tsx";
import { latching } from "../../hud/fight/latching.ts";
import { Signs, Vitals } from "../../hud/fight/vitals.tsx";
import { CoachLine, PauseButton } from "../../hud/parts.tsx";
import { TouchControls } from "../../hud/touch-controls.tsx";
import { t } from "../../i18n.ts";
import { KeyHint } from "../../input/key-hints.tsx";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureViewModel, AdventureProps } from "../view-model/view-model.ts";
import { Waits } from "../dialogs/tabbed-menu.tsx";
import { Minimap } from "../map/minimap.tsx";
import { Belt } from "./belt.tsx";
import { Boosts } from "./boosts.tsx";
import { Interact } from "./interact.tsx";
import { LESSONS } from "./lesson.ts";
import { Events, Feed, BannerView, SetPieceChip } from "./notifications.tsx";
import { Tracker } from "./tracker.tsx";

function Level({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element {
  const { level, exp } = viewModel.hero.value;
  const needed = expToNext(viewModel.content, level) ?? exp;
  return (
    <>
      <span class="level" role="img" aria-label={t("adventure.level", { level })}>
        <span key={level}>{level}</span>
      </span>
      <div
        class="bar exp"
        role="meter"
        aria-label={t("adventure.exp")}
        aria-valuemin={0}
        aria-valuemax={needed}
        aria-valuenow={exp}
        style={{ "--share": exp < needed ? exp / needed : 1 }}
      >
        <i class="fill" />
      </div>
    </>
  );
}

function MenuButton({ viewModel, controls }: AdventureProps): JSX.Element {
  const overflow = viewModel.hero.value.waiting.length;
  return (
    <button {...latching(controls, "menu")} class="button round to-menu" title={t("actions.menu")}>
      <Icon shape={Backpack} />
      {t("adventure.menu")}
      {overflow > 0 ? (
        <b class="overflow-count" role="img" aria-label={t("adventure.overflow", { number: overflow })}>
          <bdi dir="ltr">+{overflow}</bdi>
        </b>
      ) : (
        viewModel.waiting.value.length > 0 && <Waits />
      )}
      <KeyHint controls={controls} of={["menu"]} />
    </button>
  );
}

export function AdventureHud(props: AdventureProps): JSX.Element {
  const { viewModel, model, controls, readout, realmExtras } = props;
  const world = viewModel.world.value;
  const setup = viewModel.setup.value;
  const { settings } = model.save.value;
  const fight = useFightReadout(setup, readout);
  const lesson = viewModel.lesson.value;
  const roaming = isRegion(world);
  return (
    <div
      class={`hud fight kit adventure${roaming ? " roaming" : ""}`}
      data-taught={lesson ? LESSONS[lesson] : undefined}
    >
      <div class="top">
        <div class="plate">
          <Vitals fight={fight} setup={setup} readout={readout} />
          <Level viewModel={viewModel} />
        </div>
        <div class="below">
          {roaming && !viewModel.setPiece.value && <Tracker {...props} />}
          <Boosts viewModel={viewModel} />
          <Signs fight={fight} setup={setup} status={undefined} />
          {realmExtras?.below}
        </div>
        <div class="middle">
          <BossBar gauge={fight.boss} showPressure={settings.pressureMeter} />
          {roaming ? <SetPieceChip viewModel={viewModel} /> : !realmExtras?.inContest && <GoalChip fight={fight} />}
          {realmExtras?.middle}
          {roaming && <Events viewModel={viewModel} />}
          <BannerView viewModel={viewModel} />
          <BannerLine fight={fight} />
        </div>
        <CoachLine readout={readout} />
        {realmExtras?.button}
        <AutoButton controls={controls} on={viewModel.auto.value} />
        <MenuButton {...props} />
        {roaming ? <Minimap {...props} world={world} /> : <PauseButton {...props} />}
        <Feed viewModel={viewModel} />
      </div>
      <TouchControls controls={controls} leftHanded={settings.leftHanded}>
        <KitButtons controls={controls} fight={fight} setup={setup} />
        {!realmExtras?.inContest && <Belt {...props} />}
        <Interact {...props} />
      </TouchControls>
    </div>
  );
}
