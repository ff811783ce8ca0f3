// The adventure's screens, which all read one view model (view-model/). Start here.
import type { JSX } from "preact";
import { PictureState } from "../screens/picture-state.tsx";
import { ConfirmDialog } from "../widgets/confirm.tsx";
import { BossGate } from "./dialogs/boss-gate.tsx";
import { Menu } from "./dialogs/menu.tsx";
import { OutcomeDialog } from "./dialogs/outcome.tsx";
import { Pause } from "./dialogs/pause.tsx";
import { ServiceDialog } from "./dialogs/service.tsx";
import { Tale } from "./quests/tale.tsx";
import { Talk } from "./quests/talk.tsx";
import { AdventureHud } from "./hud/adventure-hud.tsx";
import type { AdventureProps } from "./view-model/view-model.ts";

function CurrentScreen(props: AdventureProps): JSX.Element {
  const { viewModel } = props;
  const panel = viewModel.panel.value;
  switch (panel?.name) {
    case undefined:
      return (
        <>
          <AdventureHud {...props} />
          <PictureState {...props} />
        </>
      );
    case "pause":
      return <Pause {...props} />;
    case "menu":
      return <Menu {...props} tab={panel.tab} />;
    case "talk":
      return <Talk viewModel={viewModel} npc={panel.npc} />;
    case "service":
      return <ServiceDialog viewModel={viewModel} {...panel} />;
    case "gate":
      return <BossGate viewModel={viewModel} region={panel.region} together={props.realmExtras?.enterLabel} />;
    case "outcome":
      return <OutcomeDialog {...props} />;
    case "annex":
      return panel.view;
    case "opening":
    case "ending":
      return <Tale key={panel.name} viewModel={viewModel} name={panel.name} />;
  }
}

/** All that lies over the adventure's picture: the HUD or one dialog, and over that a question. */
export function AdventureScreens(props: AdventureProps): JSX.Element {
  const { viewModel } = props;
  const question = viewModel.question.value;
  return (
    <>
      {/* It stays in the page, so that a "no" finds it as it was left. */}
      <div class="layer" inert={question !== null}>
        <CurrentScreen {...props} />
      </div>
      {question && (
        <ConfirmDialog
          title={question.title()}
          confirmLabel={question.confirm()}
          onCancel={viewModel.close}
          onConfirm={() => {
            viewModel.close();
            question.onConfirm();
          }}
        >
          {question.text()}
        </ConfirmDialog>
      )}
    </>
  );
}
