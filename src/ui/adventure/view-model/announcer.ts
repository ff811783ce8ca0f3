import { signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { AdventureContent } from "../../../data/kinds.ts";
import { find, need } from "../../../data/lookup.ts";
import { CURRENCIES, type Goods } from "../../../data/schemas/goods.ts";
import type { Item } from "../../../data/schemas/item.ts";
import type { SoundCue } from "../../../data/schemas/sound.ts";
import { NO_GOODS } from "../../../progress/hero/grant.ts";
import type { Hero } from "../../../progress/hero/hero.ts";
import type { AdventureNotification } from "../../../game/adventure/contract.ts";
import { toSteps } from "../../../world/time.ts";
import type { TextLine } from "../../hud/tips.ts";
import { inLanguage, nameIn, t } from "../../i18n.ts";
import { bannerFor, type AdventureBanner } from "./banners.ts";
import { goalText } from "../quests/quest-facts.ts";
import { refusalLine } from "./refusals.ts";
import type { ViewModelHost } from "./view-model.ts";

const LINE_STEPS = toSteps(3.5);
const BANNER_STEPS = toSteps(2.6);
const MOST_LINES = 3;
const AMOUNTS = ["exp", ...CURRENCIES] as const;
const CUES: Readonly<Partial<Record<AdventureNotification["type"], SoundCue>>> = {
  level: "level_up",
  quest_accepted: "quest_taken",
  quest_ready: "quest_ready",
  quest_done: "quest_done",
  chest_opened: "chest",
  bought: "purchase",
  sold: "purchase",
  outfit_bought: "purchase",
  bag_grown: "purchase",
  upgraded: "upgrade",
  skill_raised: "upgrade",
  equipped: "rune",
  used: "potion",
  refused: "not_ready",
};
const SET_PIECE_CUES = { started: "wave", won: "won", lost: "lost" } as const;
const CHEERS: Readonly<Partial<Record<AdventureNotification["type"], "level" | "quest" | "chest">>> = {
  level: "level",
  quest_done: "quest",
  chest_opened: "chest",
};
const ITEM_GLINT = "#8ff7ec";

interface FeedLine {
  /** A later line on the same topic takes its place. */
  readonly topic: string;
  /** Words, or amounts of EXP and currencies. */
  readonly text: TextLine | Goods;
  readonly tone: "spoil" | "item" | "goal-met" | "refusal";
  readonly item?: Item | undefined;
  readonly untilStep: number;
}

function sumOf(a: Goods, b: Goods): Goods {
  const sum = { ...a, items: [...a.items, ...b.items] };
  for (const name of AMOUNTS) sum[name] += b[name];
  return sum;
}

/** Tells the adventure's news: small things in a feed, great ones in a banner. Both wait while a dialog is open. */
export class Announcer {
  readonly feed: Signal<readonly FeedLine[]> = signal([]);
  /** The first is shown. */
  readonly banners: Signal<readonly AdventureBanner[]> = signal([]);
  /** All that has been gained in the world on screen. */
  readonly spoils: Signal<Goods> = signal(NO_GOODS);
  readonly #content: ReadonlySignal<AdventureContent>;
  readonly #around: ViewModelHost;
  #step = 0;
  #bannerSteps = 0;

  constructor(content: ReadonlySignal<AdventureContent>, around: ViewModelHost) {
    this.#content = content;
    this.#around = around;
  }

  forgetSpoils(): void {
    this.spoils.value = NO_GOODS;
  }

  afterStep(): void {
    const [feed, banners] = [this.feed.peek(), this.banners.peek()];
    this.#step++;
    if (feed.some(({ untilStep }) => untilStep <= this.#step))
      this.feed.value = feed.filter(({ untilStep }) => untilStep > this.#step);
    if (banners.length === 0 || ++this.#bannerSteps < BANNER_STEPS) return;
    this.#bannerSteps = 0;
    this.banners.value = banners.slice(1);
  }

  /** `covered`: a dialog is open. */
  hear(notification: AdventureNotification, hero: Hero, covered: boolean): void {
    const content = this.#content.peek();
    const cue = notification.type === "set_piece" ? SET_PIECE_CUES[notification.outcome] : CUES[notification.type];
    const cheer = CHEERS[notification.type];
    if (cue) this.#around.cue(cue);
    if (cheer)
      this.#around.celebrate({ kind: cheer, at: notification.type === "chest_opened" ? notification.at : undefined });
    if (notification.type === "gained") this.#gain(notification);
    else if (notification.type === "refused") {
      const text = refusalLine(content, notification.refusal);
      if (covered) this.#around.notify(text);
      else this.#say("refusal", text, "refusal");
    } else if (notification.type === "overflowed") {
      const text = (): string => t("adventure.news.overflowed", { items: nameIn(content.items, notification.item) });
      this.#say(`item ${notification.item}`, text, "refusal", find(content.items, notification.item));
    } else if (notification.type === "moved_in") {
      const text = (): string => t("adventure.receipt.moved_in", { item: nameIn(content.items, notification.item) });
      this.#say(`item ${notification.item}`, text, "item", find(content.items, notification.item));
    } else if (notification.type === "goal") {
      const goal = need(content.quests, notification.quest).goals[notification.index];
      const count = `\u2066${notification.have}/${notification.need}\u2069`;
      if (goal) this.#say(notification.quest, () => `${goalText(content, goal)} ${count}`, "goal-met");
    } else if (notification.type === "quest_accepted" || notification.type === "quest_ready") {
      const { name } = need(content.quests, notification.quest);
      const key = `adventure.news.${notification.type}` as const;
      this.#say(notification.quest, () => t(key, { name: inLanguage(name) }), "goal-met");
    } else this.#proclaim(bannerFor(content, hero, notification));
  }

  #proclaim(banner: AdventureBanner | undefined): void {
    if (!banner) return;
    const waiting = this.banners.peek();
    const kept = waiting.filter(({ topic }) => topic === undefined || topic !== banner.topic);
    if (kept[0] !== waiting[0]) this.#bannerSteps = 0;
    this.banners.value = [...kept, banner];
  }

  #gain({ goods, at, from }: Extract<AdventureNotification, { type: "gained" }>): void {
    this.spoils.value = sumOf(this.spoils.peek(), goods);
    // Amounts that come close together are added up.
    const shown = this.feed.peek().find(({ topic }) => topic === "amounts")?.text;
    const amounts = { ...sumOf(typeof shown === "object" ? shown : NO_GOODS, goods), items: [] };
    if (AMOUNTS.some((name) => goods[name] > 0)) this.#say("amounts", amounts, "spoil");
    for (const { item: id, count } of goods.items) {
      const item = find(this.#content.peek().items, id);
      if (item) this.#say(`item ${id}`, () => `${inLanguage(item.name)} \u2066×${count}\u2069`, "item", item);
    }
    if (at && goods.gold > 0) this.#around.celebrate({ kind: "loot", at });
    if (at && goods.items.length > 0) this.#around.celebrate({ kind: "loot", at, colour: ITEM_GLINT });
    if (from === "gift" || from === "vip") this.#around.cue("reward");
    else if (from === "kill" || from === "find") this.#around.cue(goods.items.length > 0 ? "loot" : "coins");
  }

  #say(topic: string, text: FeedLine["text"], tone: FeedLine["tone"], item?: Item): void {
    const kept = this.feed.peek().filter((line) => line.topic !== topic);
    this.feed.value = [...kept, { topic, text, tone, item, untilStep: this.#step + LINE_STEPS }].slice(-MOST_LINES);
  }
}
