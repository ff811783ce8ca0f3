import { signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import { CURRENCIES, type Goods } from "../../data/schemas/goods.ts";
import type { Item } from "../../data/schemas/item.ts";
import type { SoundCue } from "../../data/schemas/sound.ts";
import { NO_GOODS } from "../../progress/hero/grant.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import type { Tiding } from "../../session/adventure/contract.ts";
import { toSteps } from "../../world/time.ts";
import type { Line } from "../hud/tips.ts";
import { inLanguage, nameIn, t } from "../i18n.ts";
import { bannerFor, type Banner } from "./banners.ts";
import { goalText } from "./quest-facts.ts";
import { refusalLine } from "./refusals.ts";
import type { Surroundings } from "./saga.ts";

const LINE_STEPS = toSteps(3.5);
const BANNER_STEPS = toSteps(2.6);
const MOST_LINES = 3;
const AMOUNTS = ["exp", ...CURRENCIES] as const;
const CUES: Readonly<Partial<Record<Tiding["type"], SoundCue>>> = {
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
const CHEERS: Readonly<Partial<Record<Tiding["type"], "level" | "quest" | "chest">>> = {
  level: "level",
  quest_done: "quest",
  chest_opened: "chest",
};
const ITEM_GLINT = "#8ff7ec";

interface FeedLine {
  /** A later line on the same topic takes its place. */
  readonly topic: string;
  /** Words, or amounts of EXP and currencies. */
  readonly text: Line | Goods;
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
export class Herald {
  readonly feed: Signal<readonly FeedLine[]> = signal([]);
  /** The first is shown. */
  readonly banners: Signal<readonly Banner[]> = signal([]);
  /** All that has been gained in the world on screen. */
  readonly spoils: Signal<Goods> = signal(NO_GOODS);
  readonly #content: ReadonlySignal<AdventureContent>;
  readonly #around: Surroundings;
  #step = 0;
  #bannerSteps = 0;

  constructor(content: ReadonlySignal<AdventureContent>, around: Surroundings) {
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
  hear(tiding: Tiding, hero: Hero, covered: boolean): void {
    const content = this.#content.peek();
    const cue = tiding.type === "set_piece" ? SET_PIECE_CUES[tiding.outcome] : CUES[tiding.type];
    const cheer = CHEERS[tiding.type];
    if (cue) this.#around.cue(cue);
    if (cheer) this.#around.celebrate({ kind: cheer, at: tiding.type === "chest_opened" ? tiding.at : undefined });
    if (tiding.type === "gained") this.#gain(tiding);
    else if (tiding.type === "refused") {
      const text = refusalLine(content, tiding.refusal);
      if (covered) this.#around.notify(text);
      else this.#say("refusal", text, "refusal");
    } else if (tiding.type === "overflowed") {
      const text = (): string => t("adventure.news.overflowed", { items: nameIn(content.items, tiding.item) });
      this.#say(`item ${tiding.item}`, text, "refusal", find(content.items, tiding.item));
    } else if (tiding.type === "moved_in") {
      const text = (): string => t("adventure.receipt.moved_in", { item: nameIn(content.items, tiding.item) });
      this.#say(`item ${tiding.item}`, text, "item", find(content.items, tiding.item));
    } else if (tiding.type === "goal") {
      const goal = need(content.quests, tiding.quest).goals[tiding.index];
      const count = `\u2066${tiding.have}/${tiding.need}\u2069`;
      if (goal) this.#say(tiding.quest, () => `${goalText(content, goal)} ${count}`, "goal-met");
    } else if (tiding.type === "quest_accepted" || tiding.type === "quest_ready") {
      const { name } = need(content.quests, tiding.quest);
      const key = `adventure.news.${tiding.type}` as const;
      this.#say(tiding.quest, () => t(key, { name: inLanguage(name) }), "goal-met");
    } else this.#proclaim(bannerFor(content, hero, tiding));
  }

  #proclaim(banner: Banner | undefined): void {
    if (!banner) return;
    const waiting = this.banners.peek();
    const kept = waiting.filter(({ topic }) => topic === undefined || topic !== banner.topic);
    if (kept[0] !== waiting[0]) this.#bannerSteps = 0;
    this.banners.value = [...kept, banner];
  }

  #gain({ goods, at, from }: Extract<Tiding, { type: "gained" }>): void {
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
