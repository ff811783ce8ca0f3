import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { beforeEach, describe, expect, test } from "vitest";
import { upgradeDraftsV1 } from "../../src/data/migrations/drafts-v1.ts";
import { mergeInto } from "../../src/data/pack/edit-text.ts";
import { keyOf } from "../../src/data/pack/records.ts";
import { formatProblem } from "../../src/data/read/problem.ts";
import { checkChanges } from "../../src/game/content.ts";
import { piped } from "../cli/support.ts";
import { models, openTab, sheetOf, sheets } from "../studio/workspace-support.ts";
import { content } from "../support/content.ts";
import { recordV1, SHEETS_V1, sheetV1 } from "./support.ts";

const FIXTURE = "tests/fixtures/drafts-world-v1.json";
const { changes: WORLD } = JSON.parse(readFileSync(FIXTURE, "utf8"));

const errorsOf = ({ problems }) =>
  problems.filter(({ severity }) => severity === "error").map((problem) => formatProblem(problem, "en"));
const upgrade = (...drafts) => upgradeDraftsV1(drafts, sheets);
const own = (kind, id, syntax, text) => ({ kind, id, syntax, text, base: null });
const draftOf = (kind, id, edit = (text) => text) => {
  const { syntax, text } = sheetV1(kind, id);
  return { kind, id, syntax, text: edit(text), base: text };
};
function compiled(drafts) {
  const checked = checkChanges(sheets, drafts, models);
  expect(errorsOf(checked)).toEqual([]);
  return checked.content;
}

describe("a designer's version 1 world", () => {
  const drafts = upgrade(...WORLD);
  const textOf = (key) => drafts.find((draft) => keyOf(draft) === key).text;

  test("plays on the geometry that it had, and leaves the game's levels as they are", () => {
    const world = compiled(drafts);
    const levelOf = (kind, id) => world.levels[world[kind][id].level];
    expect(levelOf("encounters", "pit_fight")).toMatchObject({ theme: "castle", props: [{ kind: "pillar" }] });
    expect(levelOf("regions", "outskirts")).toMatchObject({ theme: "oasis", half_size_m: 14 });
    // The arena and the land that the designer edited, with the game's records that stood on them.
    expect(levelOf("encounters", "swarm").props[0].height_m).toBe(1.4);
    expect(world.encounters.swarm.enemies).toMatchObject(recordV1("encounters", "swarm").enemies);
    expect(levelOf("regions", "quarry").props[0].height_m).toBe(5);
    // A region that was edited, and one that only an event's boss stands in.
    for (const id of ["old_keep", "oasis"])
      expect(levelOf("regions", id).props).toMatchObject(recordV1("lands", id).props);
    expect(world.events.ghoul_rises.boss.at).toEqual(recordV1("events", "ghoul_rises").boss.at);
    expect(world.encounters.marid.hero_at.x).toBe(2);
    expect(world.bundles.under_siege.triggers).toMatchObject([{ when: { every_s: 9 } }]);
    expect(world.levels).toMatchObject(content.levels);
    expect([world.regions.harbour, world.encounters.kern]).toEqual([content.regions.harbour, content.encounters.kern]);
  });

  test.each([
    ["levels/pit", ["# A small ring.", "props: # cover", "# the east pillar"]],
    ["levels/pit_land", ["// The country round the ring."]],
    ["encounters/pit_fight", ["level: pit # an arena of my own"]],
    ["regions/outskirts", ['"level": "pit_land", // a land of my own']],
    ["bundles/under_siege", ["/* slower than the game's */"]],
    ["bundles/raids", ["# through the breaches"]],
  ])("keeps the comments of %s", (key, comments) => {
    for (const comment of comments) expect(textOf(key)).toContain(comment);
  });

  test("passes validate as a pack", async () => {
    expect(await piped("", "validate", FIXTURE)).toMatchObject({ code: 0 });
  });
});

test("a draft of every record that version 1 shipped compiles on today's content", () => {
  compiled(upgrade(...SHEETS_V1.map(({ kind, id }) => draftOf(kind, id))));
});

test.each(["harbour", "oasis", "quarry", "old_keep"])("the region %s of version 1 fits among today's others", (id) => {
  const world = compiled(upgrade(draftOf("regions", id)));
  expect(world.levels[world.regions[id].level].props).toMatchObject(recordV1("lands", id).props);
});

test("merging an upgraded draft with today's record brings the designer's change, and not the old level", () => {
  const [draft] = upgrade(draftOf("regions", "oasis", (text) => text.replace('"starts": "', '"starts": "x')));
  const today = sheetOf("regions", "oasis");
  expect(JSON.parse(mergeInto(today, draft))).toEqual({
    ...JSON.parse(today.text),
    starts: expect.stringMatching(/^x/),
  });
});

test("a draft with an error keeps its error, and nothing else is wrong once that is mended", () => {
  const pit = WORLD.find(({ kind, id }) => kind === "arenas" && id === "pit");
  const drafts = upgrade(
    { ...pit, text: pit.text.replace("gate: south", "gate: [south") },
    draftOf("regions", "oasis", (text) => text.replace('"id"', '!"id"')),
    draftOf("encounters", "swarm", (text) => text.replace('"config"', '"confg"')),
  );
  const files = checkChanges(sheets, drafts, models).problems.filter(({ severity }) => severity === "error");
  expect(new Set(files.map(({ file }) => file))).toEqual(
    new Set(["levels/pit.yaml", "regions/oasis.json", "encounters/swarm.json"]),
  );
  const mend = (text) => text.replace("[south", "south").replace('!"id"', '"id"').replace("confg", "config");
  const world = compiled(drafts.map((draft) => ({ ...draft, text: mend(draft.text) })));
  expect(world.levels[world.regions.oasis.level].props).toMatchObject(recordV1("lands", "oasis").props);
});

test("a deleted arena takes none of today's levels with it, and other deletions stay", () => {
  const deleted = (kind, id) => draftOf(kind, id, () => null);
  expect(upgrade(deleted("arenas", "keep"), deleted("events", "ghoul_rises"))).toMatchObject([
    { kind: "events", id: "ghoul_rises", text: null },
  ]);
});

test("a designer's arena does not take the place of a level that the game has gained", () => {
  const text = sheetV1("arenas", "courtyard").text.replace("courtyard", "oasis");
  const fight = sheetV1("encounters", "training").text.replace('"training"', '"mine"').replace("courtyard", "oasis");
  const world = compiled(upgrade(own("arenas", "oasis", "json", text), own("encounters", "mine", "json", fight)));
  expect([world.levels[world.encounters.mine.level].half_size_m, world.levels.oasis]).toEqual([
    6,
    content.levels.oasis,
  ]);
});

describe("the drafts that version 1 stored in the browser", () => {
  const packed = (change) => ({ format: "castle-war-drafts", version: 1, changes: [change] });
  const aside = draftOf("encounters", "marid", (text) => text.replace('"x": 0', '"x": 3'));

  beforeEach(async () => {
    globalThis.indexedDB = new IDBFactory();
    const database = await openDB("castle-war-drafts", 1, {
      upgrade(fresh) {
        fresh.createObjectStore("drafts");
        fresh.createObjectStore("set-aside", { autoIncrement: true });
      },
    });
    for (const change of WORLD) await database.put("drafts", packed(change), keyOf(change));
    await database.add("set-aside", packed(aside));
    database.close();
  });

  test("are upgraded once, also when two tabs open together", async () => {
    const tabs = [...(await Promise.all([openTab(), openTab()])), await openTab()];
    const texts = (drafts) => Object.fromEntries(Array.from(drafts, (draft) => [keyOf(draft), draft.text]));
    expect(texts(tabs[0].changes.value.values())).toHaveProperty(["levels/pit_land"]);
    for (const tab of tabs) {
      expect(texts(upgrade(...WORLD))).toMatchObject(texts(tab.changes.value.values()));
      expect(tab.store.setAside.value).toMatchObject([{ change: { text: upgrade(aside)[0].text } }]);
    }
    expect(compiled([...tabs[2].changes.value.values()]).hash).toBe(compiled(upgrade(...WORLD)).hash);
  });

  test("can be edited, and the edit undone", async () => {
    const tab = await openTab();
    const before = tab.changes.value.get("levels/pit");
    tab.setValue("levels", "pit", ["props", 0, "turn_deg"], 45);
    expect(tab.changes.value.get("levels/pit").text).toContain("turn_deg: 45");
    tab.step("undo");
    expect(tab.changes.value.get("levels/pit")).toEqual(before);
  });
});
