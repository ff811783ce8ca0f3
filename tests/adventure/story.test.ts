import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stageOf } from "../../src/progress/hero/quests.ts";
import { playStory } from "../../src/balance/story/story-bot.ts";
import { storyTable } from "../../src/balance/story/story-table.ts";
import { compileEdited, lines } from "../data/helpers.ts";
import { content } from "../support/content.ts";

const OPTIONS = { seed: 1, difficulty: "normal" };

test("the bot plays the whole story from a new hero, with no dead end and no grind wall", () => {
  const playing = playStory(content, OPTIONS);
  const rows = [];
  let turn = playing.next();
  for (; !turn.done; turn = playing.next()) rows.push(turn.value);
  console.info(storyTable(rows, "en"));

  expect(
    rows
      .filter(({ done }) => done)
      .map(({ quest }) => quest)
      .sort(),
  ).toEqual(Object.keys(content.quests).sort());
  const story = rows.filter(({ quest }) => !content.quests[quest].daily);
  expect(story.length).toBeGreaterThanOrEqual(15);
  const minutes = story.reduce((sum, { timeS }) => sum + timeS, 0) / 60;
  expect(minutes).toBeGreaterThan(25);
  expect(minutes).toBeLessThan(50);
  // It never fights for levels alone, so a quest that needed more of them would show here.
  for (const { quest, timeS, suits, level, setbacks } of story) {
    expect(timeS, quest).toBeLessThan(360);
    expect(Math.abs(level - suits), quest).toBeLessThanOrEqual(2);
    expect(setbacks, quest).toBeLessThanOrEqual(2);
  }
  for (const id of Object.keys(content.regions)) expect(stageOf(content, turn.value, id)).toBe("liberated");
}, 600_000);

test("the story has every kind of goal and of set piece", () => {
  const goals = Object.values(content.quests).flatMap((quest) => quest.goals.map(({ kind }) => kind));
  const pieces = Object.values(content.regions).flatMap((region) => region.set_pieces.map(({ kind }) => kind));
  expect(new Set(goals)).toEqual(new Set(["kill", "collect", "reach", "survive", "boss"]));
  expect(new Set(pieces)).toEqual(new Set(["escort", "rockfall", "hold"]));
});

test("the manual's monster, item and quest load, and the bot finishes that quest", () => {
  const page = readFileSync("docs/content/adventure.md", "utf8");
  const outcome = compileEdited((files) => {
    for (const [, file, text] of page.matchAll(/```yaml\r?\n# (\S+)([^`]*)```/g)) files[file] = text;
    files["regions/harbour.json"].camps.push(JSON.parse(/```json([^`]*)```/.exec(page)[1]));
  });
  expect(lines(outcome)).toEqual([]);
  const playing = playStory(outcome.value, OPTIONS);
  playing.next();
  expect(playing.next().value).toMatchObject({ quest: "laughter_at_night", done: true });
});

describe("loading names the cause", () => {
  const quest = (files, id) =>
    Object.entries(files)
      .flatMap(([file, records]) => (file.startsWith("quests/") ? records : []))
      .find((each) => each.id === id);
  const harbour = (files) => files["regions/harbour.json"];
  const oasis = (files) => files["regions/oasis.json"];

  test.each([
    [
      "quests that wait for each other",
      (files) => (quest(files, "jackals_at_the_gate").after = ["iron_for_hind"]),
      /after: .* waits for itself/,
      2,
    ],
    [
      "a taker behind the road that the quest opens",
      (files) => (quest(files, "iron_for_hind").taker = "caravaneer"),
      /taker: .*`caravaneer` stands in no region/,
      1,
    ],
    [
      "a camp that a later stage removes",
      (files) => (quest(files, "daily_patrol").goals[1].card = "raider_chief"),
      /goals\[1\]: .*no camp of `raider_chief`/,
      1,
    ],
    ["an item with no source", (files) => (harbour(files).finds = []), /goals\[0\]: .*no way to get `scrap_iron`/, 1],
    [
      "a gate that waits for its own quest",
      (files) => (oasis(files).gate.after = "scorpion_queen"),
      /goals\[0\]: .*`oasis` has no gate/,
      1,
    ],
    [
      "a misspelt place",
      (files) => (quest(files, "road_to_the_oasis").goals[0].place = "sprng"),
      /place: .*Did you mean `spring`/,
      1,
    ],
    [
      "a chest beyond the edge",
      (files) => (harbour(files).chests[0].at.x = 70),
      /chests\[0\]\.at: The hero cannot walk/,
      1,
    ],
    [
      "an ambush beyond the route",
      (files) => (oasis(files).set_pieces[0].ambushes[0].at_stop = 9),
      /at_stop: The route's stops are 0 to/,
      1,
    ],
    [
      "one id for two chests",
      (files) => (oasis(files).chests[0].id = "harbour_cache"),
      /chests\[0\]\.id: .*harbour_cache/,
      1,
    ],
  ])("%s", (_, edit, message, count) => {
    expect(lines(compileEdited(edit))).toEqual(Array(count).fill(expect.stringMatching(message)));
  });

  test("an NPC who is walled in", () => {
    const found = lines(
      compileEdited((files) => {
        const { x, z } = harbour(files).npcs[0].at;
        for (const side of [-1.2, 1.2]) {
          files["levels/regions/harbour.json"].props.push(
            { kind: "wall", at: { x: x + side, z }, width_m: 0.2, depth_m: 2.6 },
            { kind: "wall", at: { x, z: z + side }, width_m: 2.6, depth_m: 0.2 },
          );
        }
      }),
    );
    expect(found).toEqual([expect.stringMatching(/npcs\[0\]\.at: The hero cannot walk/)]);
  });
});
