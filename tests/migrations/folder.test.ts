import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadData } from "../../src/server/load-data.ts";
import { piped } from "../cli/support.ts";
import { content } from "../support/content.ts";
import { scratchData } from "../support/scratch-data.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";
import { DATA_V1, recordV1, sheetV1 } from "./support.ts";

const ARENA = `id: pit # mine
half_size_m: 9
wall_thickness_m: 1
tower_radius_m: 1.5
gate: south
obstacles:
  # cover
  - { kind: pillar, at: { x: 3, z: 0 }, width_m: 1, depth_m: 1, height_m: 3 }
`;
const FIGHTS = `- &fight
  id: pit_fight
  name: { ar: الحلبة, en: The ring }
  config: duel
  arena: pit # this arena is mine
  hero_at: { x: 0, z: 6 }
  enemies: [{ card: kern, at: { x: 0, z: -4 } }]
- { <<: *fight, id: second_fight }
`;
const OWN = { "arenas/mine/pit.yaml": ARENA, "encounters/fights.yaml": FIGHTS };

const upgrade = (dataDir) => piped("", "upgrade", "--data", dataDir);
const treeOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => [name, statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), "utf8")]);
function todayWith(files) {
  const data = scratchData();
  onTestFinished(data.remove);
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(data.pathOf(file)), { recursive: true });
    writeFileSync(data.pathOf(file), text);
  }
  return data;
}

test.each([
  ["arenas/pit.yaml", ARENA],
  ["levels/pit.yaml", ARENA],
  ["lands/oasis.json", sheetV1("lands", "oasis").text],
  ["encounters/fights.yaml", FIGHTS],
  ["regions/oasis.json", sheetV1("regions", "oasis").text],
  ["bundles/under-siege.json", sheetV1("bundles", "under_siege").text],
])("%s of version 1 gets one error, which names the upgrade", (file, text) => {
  const { dataDir } = todayWith({ [file]: text });
  expect(loadData({ dataDir }).problems).toMatchObject([
    { file: expect.stringContaining(file), message: { en: expect.stringContaining(`upgrade --data ${dataDir}`) } },
  ]);
});

test("a designer's files among today's are upgraded with their comments, once", async () => {
  const { dataDir, pathOf } = todayWith({ ...OWN, "regions/oasis.json": sheetV1("regions", "oasis").text });
  expect(await upgrade(dataDir)).toMatchObject({ code: 0, stderr: "" });
  expect(readFileSync(pathOf("levels/mine/pit.yaml"), "utf8")).toBe(ARENA.replace("obstacles", "props"));
  expect(readFileSync(pathOf("encounters/fights.yaml"), "utf8")).toBe(FIGHTS.replace("arena:", "level:"));
  expect(existsSync(pathOf("arenas"))).toBe(false);
  const { levels, regions } = loadData({ dataDir }).value.content;
  expect(levels[regions.oasis.level].props).toMatchObject(recordV1("lands", "oasis").props);
  expect(levels).toMatchObject(content.levels);

  const upgraded = treeOf(dataDir);
  expect((await upgrade(dataDir)).stdout).toMatch(/Nothing needs/);
  expect(treeOf(dataDir)).toEqual(upgraded);
});

test("the whole data folder of version 1 is upgraded, and gains what the game has come to need", async () => {
  const dataDir = temporaryFolder(DATA_V1);
  expect(await upgrade(dataDir)).toMatchObject({ code: 0, stderr: "" });
  const { problems, value } = loadData({ dataDir });
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(Object.keys(value.content.levels)).toEqual(
    "courtyard harbour inner_ward keep oasis old_keep quarry".split(" "),
  );
  expect(value.content.encounters.swarm.level).toBe("keep");
  expect(value.content.effects).toEqual(content.effects);
  expect(value.content.sounds).toEqual(content.sounds);
  const keysOf = (texts) =>
    Object.entries(texts).flatMap(([key, part]) =>
      typeof part === "string" ? key : keysOf(part).map((inner) => `${key}.${inner}`),
    );
  expect(keysOf(value.locales.ar)).toEqual(expect.arrayContaining(keysOf(loadData().value.locales.ar)));
});

test("a designer's own sound is kept where the game has since taken its id", async () => {
  const dataDir = temporaryFolder(DATA_V1);
  const own = { ...content.sounds.wood_hit, on: [] };
  writeFileSync(join(dataDir, "content/sounds/mine.json"), JSON.stringify(own));
  expect(await upgrade(dataDir)).toMatchObject({ code: 0, stderr: "" });
  expect(loadData({ dataDir }).value.content.sounds.wood_hit).toEqual(own);
});

test.each([
  ["an error in the content", { ...OWN, "arenas/mine/pit.yaml": ARENA.replace("9", "-9") }, /arenas.mine.pit.yaml:2:1/],
  // A file stands where the upgrade needs a folder.
  ["a write that fails", { "arenas/a.yaml": ARENA.replace("pit", "a"), ...OWN, "levels/mine": "" }, /Writing failed/],
])("%s leaves the folder as it was", async (_, files, cause) => {
  const { dataDir } = todayWith(files);
  const before = treeOf(dataDir);
  expect(await upgrade(dataDir)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
  expect(treeOf(dataDir)).toEqual(before);
});

test("a folder without content is refused", async () => {
  expect(await upgrade(temporaryFolder())).toMatchObject({ code: 2, stderr: expect.stringMatching(/no `content\/`/) });
});
