import { Backpack } from "lucide";
import type { JSX } from "preact";
import { expToNext } from "../../../progress/hero/levels.ts";
import { isRegion } from "../../../session/adventure/place.ts";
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
import type { Saga, SagaProps } from "../saga.ts";
import { Waits } from "../dialogs/tabbed-menu.tsx";
import { Minimap } from "../map/minimap.tsx";
import { Belt } from "./belt.tsx";
import { Boosts } from "./boosts.tsx";
import { Interact } from "./interact.tsx";
import { LESSONS } from "./lesson.ts";
import { Events, Feed, Proclamation, SetPieceChip } from "./tidings.tsx";
import { Tracker } from "./tracker.tsx";

function Level({ saga }: { saga: Saga }): JSX.Element {
  const { level, exp } = saga.hero.value;
  const needed = expToNext(saga.content, level) ?? exp;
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

function MenuButton({ saga, controls }: SagaProps): JSX.Element {
  const overflow = saga.hero.value.waiting.length;
  return (
    <button {...latching(controls, "menu")} class="button round to-menu" title={t("actions.menu")}>
      <Icon shape={Backpack} />
      {t("adventure.menu")}
      {overflow > 0 ? (
        <b class="overflow-count" role="img" aria-label={t("adventure.overflow", { number: overflow })}>
          <bdi dir="ltr">+{overflow}</bdi>
        </b>
      ) : (
        saga.waiting.value.length > 0 && <Waits />
      )}
      <KeyHint controls={controls} of={["menu"]} />
    </button>
  );
}

export function AdventureHud(props: SagaProps): JSX.Element {
  const { saga, model, controls, readout, annex } = props;
  const world = saga.world.value;
  const setup = saga.setup.value;
  const { settings } = model.save.value;
  const fight = useFightReadout(setup, readout);
  const lesson = saga.lesson.value;
  const roaming = isRegion(world);
  return (
    <div
      class={`hud fight kit adventure${roaming ? " roaming" : ""}`}
      data-taught={lesson ? LESSONS[lesson] : undefined}
    >
      <div class="top">
        <div class="plate">
          <Vitals fight={fight} setup={setup} readout={readout} />
          <Level saga={saga} />
        </div>
        <div class="below">
          {roaming && !saga.setPiece.value && <Tracker {...props} />}
          <Boosts saga={saga} />
          <Signs fight={fight} setup={setup} status={undefined} />
          {annex?.below}
        </div>
        <div class="middle">
          <BossBar gauge={fight.boss} showPressure={settings.pressureMeter} />
          {roaming ? <SetPieceChip saga={saga} /> : !annex?.inContest && <GoalChip fight={fight} />}
          {annex?.middle}
          {roaming && <Events saga={saga} />}
          <Proclamation saga={saga} />
          <BannerLine fight={fight} />
        </div>
        <CoachLine readout={readout} />
        {annex?.button}
        <AutoButton controls={controls} on={saga.auto.value} />
        <MenuButton {...props} />
        {roaming ? <Minimap {...props} world={world} /> : <PauseButton {...props} />}
        <Feed saga={saga} />
      </div>
      <TouchControls controls={controls} leftHanded={settings.leftHanded}>
        <KitButtons controls={controls} fight={fight} setup={setup} />
        {!annex?.inContest && <Belt {...props} />}
        <Interact {...props} />
      </TouchControls>
    </div>
  );
}
