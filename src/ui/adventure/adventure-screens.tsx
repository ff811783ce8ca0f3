import type { JSX } from "preact";
import { PictureState } from "../screens/picture-state.tsx";
import { ConfirmDialog } from "../widgets/confirm.tsx";
import { BossGate } from "./dialogs/boss-gate.tsx";
import { Menu } from "./dialogs/menu.tsx";
import { Outcome } from "./dialogs/outcome.tsx";
import { Pause } from "./dialogs/pause.tsx";
import { ServiceDialog } from "./dialogs/service.tsx";
import { Tale } from "./dialogs/tale.tsx";
import { Talk } from "./dialogs/talk.tsx";
import { AdventureHud } from "./hud/adventure-hud.tsx";
import type { SagaProps } from "./saga.ts";

function CurrentScreen(props: SagaProps): JSX.Element {
  const { saga } = props;
  const panel = saga.panel.value;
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
      return <Talk saga={saga} npc={panel.npc} />;
    case "service":
      return <ServiceDialog saga={saga} {...panel} />;
    case "gate":
      return <BossGate saga={saga} region={panel.region} together={props.annex?.enterLabel} />;
    case "outcome":
      return <Outcome saga={saga} />;
    case "annex":
      return panel.view;
    case "opening":
    case "ending":
      return <Tale key={panel.name} saga={saga} name={panel.name} />;
  }
}

/** All that lies over the adventure's picture: the HUD or one dialog, and over that a question. */
export function AdventureScreens(props: SagaProps): JSX.Element {
  const { saga } = props;
  const question = saga.question.value;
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
          onCancel={saga.close}
          onConfirm={() => {
            saga.close();
            question.onConfirm();
          }}
        >
          {question.text()}
        </ConfirmDialog>
      )}
    </>
  );
}
