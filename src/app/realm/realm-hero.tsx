import type { Stage } from "../../scene/contract.ts";
import { Refused, type Call } from "../../net/api/endpoint.ts";
import { joinParty } from "../../net/api/party.ts";
import type { RealmLink } from "../../net/client/link.ts";
import { heroColourOf } from "../../ui/adventure/heroes/portrait.tsx";
import { t } from "../../ui/i18n.ts";
import { notify, type AdventureUi } from "../../ui/model.ts";
import { PlayerLabels } from "../../ui/realm/hud/player-labels.ts";
import { RealmViewModel } from "../../ui/realm/view-model.ts";
import { RealmScreens } from "../../ui/realm/realm-screens.tsx";
import { refusedText } from "../../ui/realm/refused-text.ts";
import { createCompany } from "../../ui/realm/social/index.ts";
import { AdventureDriver, clipHostFor } from "../adventure/driver.ts";
import { showAdventure } from "../adventure/show.ts";
import type { GamePage } from "../parts.ts";
import { AdventureRecorder } from "../../replay/adventure-recorder.ts";
import { FilmCapture } from "../../replay/captures.ts";
import type { WorldView } from "../../world/state.ts";

/** While no frame is drawn, as in a hidden tab, the screens catch up with the realm this often. */
const PULSE_MS = 1000;

export interface RealmPlay {
  readonly adventureUi: AdventureUi;
  joinParty(code: string): void;
}

class RealmDriver extends AdventureDriver {
  readonly presence: RealmViewModel;
  readonly #link: RealmLink;
  readonly #names: PlayerLabels;

  constructor(link: RealmLink, page: GamePage) {
    const { adventure } = link;
    const capture = (): FilmCapture => new FilmCapture(adventure.world, adventure.content.hash);
    super(adventure, page, new AdventureRecorder(adventure, clipHostFor(page, capture)), () => link.now());
    this.#link = link;
    this.presence = new RealmViewModel(link, (cue) => page.audio.cue(cue));
    this.#names = new PlayerLabels(page.labelLayer);
  }

  /** Nothing stops or slows a realm's time. */
  override get timeScale(): number {
    return 1;
  }

  override draw(stage: Stage, world: WorldView): void {
    super.draw(stage, world);
    this.presence.read();
    this.#names.draw(stage, this.#link.adventure, this.labels.shownAt);
  }

  override end(): void {
    super.end();
    this.presence.end();
    this.#names.remove();
  }
}

/** Plays a realm's hero until the player leaves, or the realm closes the line. `onEnd` is told why it did. */
export function playRealmHero(
  page: GamePage,
  { call, link, isNew }: { call: Call; link: RealmLink; isNew: boolean },
  onEnd: (why: Refused | null) => void,
): RealmPlay {
  const { model, actions, controls, readout } = page;
  const { adventure } = link;
  const driver = new RealmDriver(link, page);
  const { viewModel, presence } = driver;
  const company = createCompany({ call, link });
  const view = <RealmScreens {...{ viewModel, model, actions, controls, readout, presence, company }} />;
  const adventureUi: AdventureUi = { view, colour: heroColourOf(adventure.content, adventure.hero), shared: true };
  const pulse = setInterval(() => {
    viewModel.read();
    presence.read();
  }, PULSE_MS);
  let wasFighting = adventure.status.fight !== null;
  const stops = [
    link.onState((state) => {
      if (state.name !== "closed") return;
      actions.goHome();
      onEnd(new Refused(state.reason, state.details));
    }),
    // A fight that the hero is called into must not begin behind a dialog.
    viewModel.world.subscribe(() => {
      const isFighting = adventure.status.fight !== null;
      if (isFighting && !wasFighting) {
        model.overlay.value = null;
        viewModel.close();
      }
      wasFighting = isFighting;
    }),
  ];
  if (isNew) viewModel.open({ name: "opening" });
  showAdventure(page, driver, adventureUi, () => {
    for (const stop of stops) stop();
    clearInterval(pulse);
    company.end();
    if (link.state.name === "closed") return;
    link.close();
    onEnd(null);
  });
  return {
    adventureUi,
    joinParty: (code) =>
      void company.ask(joinParty, { code }).then(
        () => notify(model, { text: () => t("realm.joinedParty"), tone: "info" }),
        (why: unknown) => notify(model, { text: () => refusedText(why as Refused), tone: "warning" }),
      ),
  };
}
