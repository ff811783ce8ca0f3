import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileLocales } from "../../src/data/compile-locales.ts";
import texts from "../../src/data/locales/adventure.en.json";
import { NO_POINTS } from "../../src/progress/hero/hero.ts";
import { suggestedPoints } from "../../src/progress/hero/levels.ts";
import { createAdventure } from "../../src/game/adventure/adventure.ts";
import { memoryHeroStore } from "../../src/balance/story/story-bot.ts";
import { handlePress } from "../../src/ui/adventure/hud/presses.ts";
import { AdventureViewModel } from "../../src/ui/adventure/view-model/view-model.ts";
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
  const adventure = createAdventure(content, memoryHeroStore(content, hero, now), OPTIONS);
  const heard = { cues: [], notices: [] };
  const viewModel = new AdventureViewModel(adventure, {
    noteSetPiece() {},
    now,
    cue: (cue) => heard.cues.push(cue),
    celebrate: () => undefined,
    closeIn: () => undefined,
    notify: (line) => heard.notices.push(plain(line)),
  });
  const playUntil = (done) => {
    for (let step = 0; step < 60 * 120 && !done(); step++) {
      adventure.step(IDLE);
      viewModel.announcer.afterStep();
      viewModel.read();
    }
    expect(done()).toBeTruthy();
  };
  const followQuest = () => {
    handlePress(viewModel, new Set(["quest"]));
    playUntil(() => viewModel.panel.value);
  };
  return { viewModel, heard, playUntil, followQuest };
}

test("the adventure's texts are the same in both languages", () => {
  const source = (file) => ({ file, data: readFileSync(`src/data/locales/adventure.${file}.json`) });
  expect(compileLocales({ ar: source("ar"), en: source("en") }).problems).toEqual([]);
});

test("a new hero is taught one thing at a time, and hears of his reward", () => {
  const { viewModel, heard, playUntil, followQuest } = open(
    veteran(content, "jackals_at_the_gate", "harbour", "Salim"),
  );
  expect(viewModel.lesson.value).toBe("quest");
  followQuest();
  expect(viewModel.panel.value).toEqual({ name: "talk", npc: "elder" });
  expect(viewModel.lesson.value).toBeNull();
  viewModel.goAnd({ type: "hand_in", quest: "jackals_at_the_gate" });
  expect(heard.cues).toEqual(expect.arrayContaining(["quest_ready", "quest_done", "level_up"]));
  const banners = viewModel.announcer.banners.value.map(({ text }) => plain(text));
  expect(banners.toSorted()).toEqual(["Gull Harbour", "Level 2!", "Quest complete"]);
  playUntil(() => viewModel.announcer.banners.value.length === 0);
  expect(viewModel.announcer.feed.value).toEqual([]);

  expect(viewModel.lesson.value).toBe("points");
  handlePress(viewModel, new Set(["menu"]));
  expect(viewModel.panel.value).toEqual({ name: "menu", tab: "sheet" });
  viewModel.goAnd({ type: "spend_points", points: suggestedPoints(content, viewModel.hero.value) });
  expect(viewModel.waiting.value).toEqual(["rewards"]);
  expect(viewModel.lesson.value).toBeNull();
});

test("a refusal goes into the feed in play, and over a dialog that is open", () => {
  const { viewModel, heard } = open(veteran(content, "jackals_at_the_gate", "harbour", "Salim"));
  handlePress(viewModel, new Set(["potion1"]));
  expect(viewModel.announcer.feed.value.map(({ text }) => plain(text))).toEqual(["You do not need it now."]);
  viewModel.open({ name: "menu", tab: "bag" });
  viewModel.order({ type: "buy", npc: "merchant", item: "small_potion", count: 1 });
  expect(heard.notices).toEqual(["Go closer first."]);
});

test("the dialog of a fall cannot be closed, and goes when the hero wakes", () => {
  const weakling = { ...veteran(content, "hold_the_wall", "old_keep", "Salim"), level: 1, points: NO_POINTS, worn: {} };
  const { viewModel, playUntil } = open(weakling);
  const [camp] = content.regions.old_keep.camps;
  Object.assign(viewModel.world.value.state.fighters[0], camp.at);
  playUntil(() => viewModel.panel.value);
  viewModel.close();
  expect(viewModel.panel.value).toEqual({ name: "outcome" });
  viewModel.order({ type: "wake" });
  expect(viewModel.panel.value).toBeNull();
  expect(viewModel.world.value.state.status).toBe("running");
});

test("the ending follows the story's last talk, once", () => {
  const { viewModel, followQuest } = open(veteran(content, "homecoming", "harbour", "Salim"));
  followQuest();
  viewModel.order({ type: "hand_in", quest: "homecoming" });
  expect(viewModel.panel.value.name).toBe("talk");
  viewModel.close();
  expect(viewModel.panel.value).toEqual({ name: "ending" });
  viewModel.close();
  expect(viewModel.panel.value).toBeNull();
});
