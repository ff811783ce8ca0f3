// Turns the adventure's state and notifications into signals for its screens. Start here.
import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { AdventureContent } from "../../../data/kinds.ts";
import { need } from "../../../data/lookup.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import type { SoundCue } from "../../../data/schemas/sound.ts";
import { minuteOf, type Now } from "../../../progress/hero/clock.ts";
import { nextEventChange } from "../../../progress/hero/events.ts";
import type { Hero } from "../../../progress/hero/hero.ts";
import type { Adventure, Order, AdventureNotification } from "../../../game/adventure/contract.ts";
import { isRegion, type SetPieceView, type Spot } from "../../../game/adventure/region-view.ts";
import { NORTH } from "../../../world/vectors.ts";
import type { Setup, WorldView } from "../../../world/state.ts";
import { toSteps } from "../../../world/time.ts";
import type { ScreensProps } from "../../screens/screens.tsx";
import type { RealmExtras } from "./realm-extras.ts";
import { Announcer } from "./announcer.ts";
import { lessonFor, type Lesson } from "../hud/lesson.ts";
import { storyProgress } from "../quests/quest-facts.ts";
import type { Question } from "./questions.ts";
import { betterGear, waitingIn } from "./waiting.ts";

/** A fall plays out before a dialog covers it. */
const OUTCOME_DELAY_STEPS = toSteps(2);
const BAR_STEPS = 100;
/** A realm answers a moment later, and one of these that is pressed again meanwhile is not meant twice. */
const MEANT_ONCE: readonly Order["type"][] = [
  "accept",
  "hand_in",
  "wake",
  "retry",
  "leave_fight",
  "enter_gate",
  "buy",
  "sell",
  "buy_back",
  "upgrade",
  "buy_outfit",
  "buy_bag",
  "raise_skill",
  "reset_points",
];
/** The news that begins a receipt. */
const DEALS: readonly AdventureNotification["type"][] = [
  "bought",
  "sold",
  "discarded",
  "upgraded",
  "outfit_bought",
  "bag_grown",
  "equipped",
  "used",
];

export type MenuTab = "sheet" | "bag" | "skills" | "quests" | "map" | "rewards";
export type Service = "shop" | "forge" | "tailor";

export type Panel =
  | { readonly name: "pause" | "opening" | "ending" | "outcome" }
  | { readonly name: "menu"; readonly tab: MenuTab }
  | { readonly name: "talk"; readonly npc: string }
  | { readonly name: "service"; readonly npc: string; readonly service: Service }
  | { readonly name: "gate"; readonly region: string }
  | { readonly name: "annex"; readonly view: JSX.Element };

/** In shares of the screen's width and height. */
export type ClearPart = Readonly<Record<"left" | "top" | "width" | "height", number>>;

/** What the screens need of the page around them. */
export interface ViewModelHost {
  readonly now: () => Now;
  readonly cue: (cue: SoundCue) => void;
  readonly celebrate: (cheer: {
    kind: "level" | "quest" | "loot" | "chest";
    at?: Point | undefined;
    colour?: string;
  }) => void;
  readonly noteSetPiece: (outcome: "won" | "lost") => void;
  /** Shows the hero and another fighter from near, until it is called with null. */
  readonly closeIn: (on: { fighterId: number; clear: ClearPart } | null) => void;
  /** Says something over an open dialog. */
  readonly notify: (text: () => string) => void;
}

export type AdventureProps = ScreensProps & {
  readonly viewModel: AdventureViewModel;
  readonly realmExtras?: RealmExtras;
};

/** Sets a signal only when the plain data in it differs, so that what is read every step rarely redraws anything. */
export function update<T>(target: Signal<T>, value: T): void {
  const shown = target.peek();
  if (shown !== value && JSON.stringify(shown) !== JSON.stringify(value)) target.value = value;
}

function coarse(share: number): number {
  return Math.ceil(share * BAR_STEPS) / BAR_STEPS;
}

/** An adventure as its screens see it. They send orders, and learn what came of them only from its state and news. */
export class AdventureViewModel {
  readonly announcer: Announcer;
  readonly hero: Signal<Hero>;
  readonly world: Signal<WorldView>;
  /** The world's, which is replaced when the hero's card changes. */
  readonly setup: Signal<Setup>;
  /** It moves on with each minute, and as an event starts or ends. */
  readonly now: Signal<Now>;
  readonly near: Signal<Spot | null> = signal(null);
  readonly walk: Signal<Adventure["walk"]> = signal(null);
  readonly auto: Signal<boolean> = signal(false);
  readonly setPiece: Signal<Pick<SetPieceView, "name" | "hint" | "done" | "wardShare"> | null> = signal(null);
  /** By the belt's slot: the share of the cooldown that is left. */
  readonly potionWaits: Signal<readonly number[]> = signal([]);
  readonly boosts: Signal<Adventure["boosts"]> = signal({});
  /** The news of the last order that has changed the hero's things, since the dialog was opened. */
  readonly receipt: Signal<readonly AdventureNotification[]> = signal([]);
  /** The tabs of the menu in which something waits. */
  readonly waiting: ReadonlySignal<readonly MenuTab[]>;
  readonly hasBetterGear: ReadonlySignal<boolean>;
  readonly lesson: Signal<Lesson | null> = signal(null);
  /** The dialog that is open. */
  readonly panel: ReadonlySignal<Panel | null>;
  /** Stands over the dialog or the HUD until it is answered, or until the fight that it is about has ended. */
  readonly question: Signal<Question | null> = signal(null);
  readonly closeIn: ViewModelHost["closeIn"];
  /** The way that the camera faces. */
  forward: Point = NORTH;
  readonly #adventure: Adventure;
  readonly #around: ViewModelHost;
  readonly #chosen: Signal<Panel | null> = signal(null);
  readonly #over: Signal<boolean> = signal(false);
  readonly #content: Signal<AdventureContent>;
  #endingOwed = false;
  #nowUntilMs = -Infinity;
  /** The last order that is meant once, until the hero or his world changes or a refusal comes. */
  #unanswered = "";

  constructor(adventure: Adventure, around: ViewModelHost) {
    this.#content = signal(adventure.content);
    this.#adventure = adventure;
    this.#around = around;
    this.closeIn = around.closeIn;
    this.hero = signal(adventure.hero);
    this.world = signal(adventure.world);
    this.setup = signal(adventure.world.setup);
    this.now = signal(around.now());
    this.panel = computed(() => (this.#over.value ? { name: "outcome" } : this.#chosen.value));
    this.waiting = computed(() => waitingIn(this.content, this.hero.value, this.now.value));
    this.hasBetterGear = computed(() => betterGear(this.content, this.hero.value).length > 0);
    this.announcer = new Announcer(this.#content, around);
    this.read();
  }

  /** A realm's changes when its staff start an event. */
  get content(): AdventureContent {
    return this.#content.value;
  }

  readonly order = (order: Order): void => {
    if (MEANT_ONCE.includes(order.type)) {
      if (this.#unanswered === JSON.stringify(order)) return;
      this.#unanswered = JSON.stringify(order);
    }
    this.#adventure.order(order);
    this.read();
  };

  open(panel: Panel): void {
    batch(() => {
      this.question.value = null;
      this.receipt.value = [];
      this.#chosen.value = panel;
    });
  }

  readonly ask = (question: Question): void => {
    this.question.value = question;
  };

  /** Closes what is on top: the question, or else the dialog. */
  readonly close = (): void => {
    if (this.question.peek()) {
      this.question.value = null;
      return;
    }
    this.#chosen.value = this.#endingOwed ? { name: "ending" } : null;
    this.#endingOwed = false;
  };

  /** Closes the dialog for an order that is carried out in the world. */
  goAnd(order: Order): void {
    batch(() => {
      this.close();
      this.order(order);
    });
  }

  /** Catches up with the adventure: after a step, an order, or a change from elsewhere. */
  read(): void {
    const adventure = this.#adventure;
    const { hero, world } = adventure;
    const { endedTick, tick } = world.state;
    const isOver = endedTick !== null && tick >= endedTick + OUTCOME_DELAY_STEPS;
    const piece = isRegion(world) ? world.setPiece : null;
    batch(() => {
      if (world !== this.world.peek()) this.announcer.forgetSpoils();
      // A gate's screen stays until the gate has let him in, since it may have another covenant to show instead.
      if (world !== this.world.peek() && this.#chosen.peek()?.name === "gate") this.#chosen.value = null;
      if (world !== this.world.peek() || hero !== this.hero.peek()) this.#unanswered = "";
      if (world !== this.world.peek() || isOver !== this.#over.peek()) this.question.value = null;
      this.#readClock(adventure.content);
      this.#content.value = adventure.content;
      this.hero.value = hero;
      this.world.value = world;
      this.auto.value = adventure.auto;
      this.#over.value = isOver;
      this.setup.value = world.setup;
      update(this.boosts, adventure.boosts);
      update(this.near, adventure.near);
      update(this.walk, adventure.walk);
      update(
        this.potionWaits,
        hero.belt.map((item) => (item === null ? 0 : coarse(adventure.potionWait(item)))),
      );
      update(
        this.setPiece,
        piece && {
          name: piece.name,
          hint: piece.hint,
          done: coarse(piece.done),
          wardShare: piece.wardShare === null ? null : coarse(piece.wardShare),
        },
      );
      for (const notification of adventure.takeNews()) this.#hear(notification, hero);
      this.lesson.value = lessonFor(this);
    });
  }

  #readClock(content: AdventureContent): void {
    const [now, shown] = [this.#around.now(), this.now.peek()];
    const isSameMinute = minuteOf(now) === minuteOf(shown) && now.offsetMin === shown.offsetMin;
    if (isSameMinute && now.ms < this.#nowUntilMs && content === this.#content.peek()) return;
    this.#nowUntilMs = nextEventChange(content, now);
    this.now.value = now;
  }

  #hear(notification: AdventureNotification, hero: Hero): void {
    if (notification.type === "refused") this.#unanswered = "";
    else if (DEALS.includes(notification.type)) this.receipt.value = [notification];
    else if (notification.type === "moved_in") this.receipt.value = [...this.receipt.peek(), notification];
    if (notification.type === "set_piece" && notification.outcome !== "started")
      this.#around.noteSetPiece(notification.outcome);
    if (notification.type === "talk") this.open({ name: "talk", npc: notification.npc });
    else if (notification.type === "at_gate") this.open({ name: "gate", region: notification.region });
    else this.announcer.hear(notification, hero, this.panel.peek() !== null);
    if (notification.type !== "quest_done" || need(this.content.quests, notification.quest).daily) return;
    const { done, all } = storyProgress(this.content, hero);
    this.#endingOwed = done === all;
  }
}
