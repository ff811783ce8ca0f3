import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileLocales } from "../../src/data/compile-locales.ts";
import texts from "../../src/data/locales/adventure.en.json";
import { NO_POINTS } from "../../src/progress/hero/hero.ts";
import { suggestedPoints } from "../../src/progress/hero/levels.ts";
import { createAdventure } from "../../src/session/adventure/adventure.ts";
import { memoryKeeper } from "../../src/session/story/story-bot.ts";
import { obey } from "../../src/ui/adventure/hud/presses.ts";
import { Saga } from "../../src/ui/adventure/saga.ts";
import { language, loadTexts } from "../../src/ui/i18n.ts";
import { IDLE } from "../../src/world/command.ts";
import { veteran } from "../../tools/browser/veterans.ts";
import { MORNING, OPTIONS } from "../adventure/support.ts";
import { content } from "../support/content.ts";

loadTexts({ ar: texts, en: texts });
language.value = "en";

const now = () => MORNING;
const plain = (line) => line().replace(/[\u2066-\u2069]/g, "");

function open(hero) {
  const adventure = createAdventure(content, memoryKeeper(content, hero, now), OPTIONS);
  const heard = { cues: [], notices: [] };
  const saga = new Saga(adventure, {
    now,
    cue: (cue) => heard.cues.push(cue),
    celebrate: () => undefined,
    closeIn: () => undefined,
    notify: (line) => heard.notices.push(plain(line)),
  });
  const playUntil = (done) => {
    for (let step = 0; step < 60 * 120 && !done(); step++) {
      adventure.step(IDLE);
      saga.herald.afterStep();
      saga.read();
    }
    expect(done()).toBeTruthy();
  };
  const followQuest = () => {
    obey(saga, new Set(["quest"]));
    playUntil(() => saga.panel.value);
  };
  return { saga, heard, playUntil, followQuest };
}

test("the adventure's texts are the same in both languages", () => {
  const source = (file) => ({ file, data: readFileSync(`src/data/locales/adventure.${file}.json`) });
  expect(compileLocales({ ar: source("ar"), en: source("en") }).problems).toEqual([]);
});

test("a new hero is taught one thing at a time, and hears of his reward", () => {
  const { saga, heard, playUntil, followQuest } = open(veteran(content, "jackals_at_the_gate", "harbour", "Salim"));
  expect(saga.lesson.value).toBe("quest");
  followQuest();
  expect(saga.panel.value).toEqual({ name: "talk", npc: "elder" });
  expect(saga.lesson.value).toBeNull();
  saga.goAnd({ type: "hand_in", quest: "jackals_at_the_gate" });
  expect(heard.cues).toEqual(expect.arrayContaining(["quest_ready", "quest_done", "level_up"]));
  const banners = saga.herald.banners.value.map(({ text }) => plain(text));
  expect(banners.toSorted()).toEqual(["Gull Harbour", "Level 2!", "Quest complete"]);
  playUntil(() => saga.herald.banners.value.length === 0);
  expect(saga.herald.feed.value).toEqual([]);

  expect(saga.lesson.value).toBe("points");
  obey(saga, new Set(["menu"]));
  expect(saga.panel.value).toEqual({ name: "menu", tab: "sheet" });
  saga.goAnd({ type: "spend_points", points: suggestedPoints(content, saga.hero.value) });
  expect(saga.waiting.value).toEqual(["rewards"]);
  expect(saga.lesson.value).toBeNull();
});

test("a refusal goes into the feed in play, and over a dialog that is open", () => {
  const { saga, heard } = open(veteran(content, "jackals_at_the_gate", "harbour", "Salim"));
  obey(saga, new Set(["potion1"]));
  expect(saga.herald.feed.value.map(({ text }) => plain(text))).toEqual(["You do not need it now."]);
  saga.open({ name: "menu", tab: "bag" });
  saga.order({ type: "buy", npc: "merchant", item: "small_potion", count: 1 });
  expect(heard.notices).toEqual(["Go closer first."]);
});

test("the dialog of a fall cannot be closed, and goes when the hero wakes", () => {
  const weakling = { ...veteran(content, "hold_the_wall", "old_keep", "Salim"), level: 1, points: NO_POINTS, worn: {} };
  const { saga, playUntil } = open(weakling);
  const [camp] = content.regions.old_keep.camps;
  Object.assign(saga.world.value.state.fighters[0], camp.at);
  playUntil(() => saga.panel.value);
  saga.close();
  expect(saga.panel.value).toEqual({ name: "outcome" });
  saga.order({ type: "wake" });
  expect(saga.panel.value).toBeNull();
  expect(saga.world.value.state.status).toBe("running");
});

test("the ending follows the story's last talk, once", () => {
  const { saga, followQuest } = open(veteran(content, "homecoming", "harbour", "Salim"));
  followQuest();
  saga.order({ type: "hand_in", quest: "homecoming" });
  expect(saga.panel.value.name).toBe("talk");
  saga.close();
  expect(saga.panel.value).toEqual({ name: "ending" });
  saga.close();
  expect(saga.panel.value).toBeNull();
});
