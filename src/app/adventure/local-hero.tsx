import { adventureContent as content } from "virtual:adventure";
import {
  createAdventure,
  resumeKeyOf,
  type CarriedState,
  type LocalAdventure,
} from "../../game/adventure/adventure.ts";
import { heroIn } from "../../game/save/heroes.ts";
import { holdsLock } from "../../progress/gate-lock.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { AdventureRecorder, Clip, type ClipFacts } from "../../replay/adventure-recorder.ts";
import { InputCapture } from "../../replay/captures.ts";
import type { RestoredFight } from "../../replay/fight-snapshot.ts";
import { record, type RecordedSoFar } from "../../replay/recorder.ts";
import { AdventureScreens } from "../../ui/adventure/adventure-screens.tsx";
import { difficultyOf } from "../../ui/adventure/dialogs/pause.tsx";
import { heroColourOf } from "../../ui/adventure/heroes/portrait.tsx";
import { t } from "../../ui/i18n.ts";
import { notify } from "../../ui/model.ts";
import type { WorldEvent } from "../../world/events.ts";
import type { FightAutosave } from "../fight-autosave.ts";
import type { GamePage } from "../parts.ts";
import { AdventureDriver, clipHostFor } from "./driver.ts";
import { deviceNow, saveHeroStore } from "./hero-store.ts";
import { showAdventure } from "./show.ts";

/** What an adventurer's snapshot holds beside his world. */
interface AdventureExtra {
  readonly carried: CarriedState;
  readonly clip: { readonly facts: ClipFacts; readonly recorded: RecordedSoFar } | null;
}

export type StoredAdventure = RestoredFight<AdventureExtra>;

/** A boss's fight has a slot of its own, since another tab may have the same hero in a region. */
function slotOf(heroId: string, atBoss: boolean): string {
  return `${atBoss ? "boss" : "region"}/${heroId}`;
}

export function loadAdventure(fights: FightAutosave, hero: Hero): Promise<StoredAdventure | undefined> {
  return fights.load(slotOf(hero.id, hero.entry !== null), resumeKeyOf(content, hero));
}

export function forgetAdventure(fights: FightAutosave, heroId: string): void {
  for (const atBoss of [false, true]) fights.forget(slotOf(heroId, atBoss));
}

/** Hands the hero's world to the `FightAutosave`. */
class LocalDriver extends AdventureDriver {
  readonly #adventure: LocalAdventure;
  readonly #recorder: AdventureRecorder<InputCapture>;
  readonly #fights: FightAutosave;

  constructor(adventure: LocalAdventure, page: GamePage, resumedClip: AdventureExtra["clip"]) {
    const capture = (earlier?: RecordedSoFar): InputCapture =>
      new InputCapture(record(adventure.local, earlier), content.hash, page.model.save.peek().settings.assists);
    const resumed = resumedClip ? new Clip(resumedClip.facts, capture(resumedClip.recorded)) : undefined;
    const recorder = new AdventureRecorder(adventure, clipHostFor(page, capture), resumed);
    super(adventure, page, recorder, deviceNow);
    this.#adventure = adventure;
    this.#recorder = recorder;
    this.#fights = page.fights;
    this.getReady.reset(resumed !== undefined && adventure.world.state.tick > 0);
  }

  override follow(): void {
    super.follow();
    this.keep();
  }

  override afterStep(events: readonly WorldEvent[]): void {
    super.afterStep(events);
    this.keep();
  }

  keep(): void {
    const adventure = this.#adventure;
    const { local, hero, lock } = adventure;
    this.#fights.keep({
      session: local,
      slot: slotOf(hero.id, lock !== null),
      key: adventure.resumeKey,
      saved: hero,
      extra: (): AdventureExtra => {
        const { open } = this.#recorder;
        const isHere = open?.capture.recording.session === local;
        const clip = isHere ? { facts: open.facts, recorded: open.capture.recording.soFar() } : null;
        return { carried: adventure.carried, clip };
      },
    });
  }
}

/** Plays a hero of the save, from where he was `stored`, until the player goes back to the start screen. */
export function playLocalHero(page: GamePage, hero: Hero, isNew: boolean, stored?: StoredAdventure): void {
  const { model, store, actions, controls, readout, fights } = page;
  const heroStore = saveHeroStore(
    content,
    store,
    () => model.save.peek(),
    hero,
    () => fights.stored(),
  );
  // Read as each region or fight begins.
  const options = {
    get difficulty() {
      return difficultyOf(content, model.save.peek());
    },
    get assists() {
      return model.save.peek().settings.assists;
    },
  };
  const resumed = stored && { world: stored.world, carried: stored.extra.carried };
  const adventure = createAdventure(content, heroStore, options, resumed);
  const isAsStored = adventure.local.state === stored?.world.state && adventure.local.inputs === 0;
  const driver = new LocalDriver(adventure, page, isAsStored ? stored.extra.clip : null);
  const { viewModel } = driver;
  const view = <AdventureScreens {...{ viewModel, model, actions, controls, readout }} />;
  const adventureUi = { view, colour: heroColourOf(content, hero) };
  const leave = (text: () => string, tone: "info" | "warning"): void => {
    fights.abandon();
    actions.goHome();
    notify(model, { text, tone });
  };
  const stopReading = model.save.subscribe(() => {
    // After the change that is being made, so that its news and its hero are read together.
    queueMicrotask(() => {
      if (model.adventure.value !== adventureUi) return;
      const { lock, world } = adventure;
      const saved = heroIn(model.save.value, hero.id);
      if (!saved) leave(() => t("adventure.gone"), "warning");
      else if (lock && world.state.status === "running" && !holdsLock(saved.entry, lock))
        leave(() => t("challenges.otherTab"), "info");
      else {
        viewModel.read();
        driver.keep();
      }
    });
  });
  if (isNew) viewModel.open({ name: "opening" });
  showAdventure(page, driver, adventureUi, stopReading);
}
