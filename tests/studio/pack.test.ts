import { existsSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { check } from "prettier";
import { expect, onTestFinished, test } from "vitest";
import { packOf, readDraftPack } from "../../src/data/pack/pack.ts";
import { readDocument } from "../../src/data/read/document.ts";
import { formatProblem } from "../../src/data/read/problem.ts";
import { checkChanges } from "../../src/game/content.ts";
import { foldersFrom, loadData } from "../../src/server/load-data.ts";
import { withValue } from "../../src/data/pack/edit-text.ts";
import { saveHandler } from "../../tools/studio/save.ts";
import { piped } from "../cli/support.ts";
import { content } from "../support/content.ts";
import { scratchData } from "../support/scratch-data.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";
import { changeOf, models, sheetOf, sheets } from "./workspace-support.ts";

const FIXTURE = "tests/fixtures/drafts-v1.json";
const fixture = JSON.parse(readFileSync(FIXTURE, "utf8"));
const read = (value) => readDraftPack(readDocument({ file: "pack.json", data: JSON.stringify(value) }), () => sheets);
const lines = ({ problems }) => problems.map((problem) => formatProblem(problem, "en"));
const edited = (kind, id, path, value) => changeOf(kind, id, withValue(sheetOf(kind, id), path, value));

test("the content cut into sheets is the same content, and a version 1 pack goes on top of it", async () => {
  expect(checkChanges(sheets, [], models).content.hash).toBe(content.hash);
  const { configs } = checkChanges(sheets, (await read(fixture)).value, models).content;
  expect([configs.soft_armour.K, configs.training.K]).toEqual([80, 150]);
});

test.each([
  [{ format: "castle-war-save" }, /not a pack of drafts/],
  [{ ...fixture, version: 3, more: 1 }, /newer version/],
  [packOf([changeOf("cards", "../../x", "{}")]), /changes\[0\]\.id/],
  [packOf([changeOf("card", "x", "{}")]), /Did you mean `cards`/],
  [packOf([changeOf("game", "game", null)]), /table cannot be deleted/],
  [packOf([fixture.changes[0], fixture.changes[0]]), /twice/],
  [packOf([changeOf("cards", "x", "x".repeat(6e6))]), /5 MB/],
])("a bad pack is refused with its cause (%#)", async (pack, cause) => {
  expect(lines(await read(pack))).toEqual([expect.stringMatching(cause)]);
});

test("a pack is read as an editor may have saved it, and a slip in one of its drafts is placed in that draft", async () => {
  const text = readFileSync(FIXTURE, "utf8")
    .replace(/"version": 1/, '"version": "١"')
    .replace(/\]\s*\}\s*$/, "],\n}");
  const saved = `\ufeff// mine\n${text}`.replaceAll("\n", "\r\n");
  for (const data of [Buffer.from(saved), Buffer.from(saved, "utf16le")])
    expect(await readDraftPack(readDocument({ file: "pack.json", data }), () => sheets)).toMatchObject({
      value: fixture.changes,
    });

  const { text: quest } = sheetOf("quests", "venom");
  const slipped = changeOf("quests", "venom", `\ufeff${quest.replace("giver:", "givr:").replaceAll("\n", "\r\n")}`);
  const line = quest.split("\n").findIndex((each) => each.startsWith("giver:")) + 1;
  expect(lines(checkChanges(sheets, [slipped], models))).toContainEqual(
    expect.stringMatching(`^quests/venom.yaml:${line}:1: error: givr: .*Did you mean .giver.`),
  );
});

test("validate checks a pack on top of the game's content", async () => {
  const changes = [
    edited("configs", "training", ["id"], "other"),
    { ...edited("configs", "duel", ["K"], -1), base: "{}" },
  ];
  const bad = join(temporaryFolder({ "bad.json": JSON.stringify(packOf(changes)) }), "bad.json");
  const [good, { code, stderr: told }] = [await piped("", "validate", FIXTURE), await piped("", "validate", bad)];
  expect([good.code, code]).toEqual([0, 2]);
  for (const cause of [/bad.json#configs\/duel.json:1:\d+: error: K/, /has changed since/, /id stays `training`/])
    expect(told).toMatch(cause);
});

/** The dev server's handler, on a copy of the data. */
async function project() {
  const data = scratchData();
  const folders = foldersFrom({ dataDir: data.dataDir });
  const server = createServer(saveHandler(folders));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => (server.close(), data.remove()));
  const own = `http://127.0.0.1:${server.address().port}`;
  const save = (changes, headers = { origin: own }) =>
    fetch(own, { method: "POST", headers, body: JSON.stringify(packOf(changes)) });
  return { data, folders, save };
}

test("save to project writes each record where it lives, as Prettier would", async () => {
  const { data, folders, save } = await project();
  const [quest, upgrade, unused] = [
    sheets.find(({ syntax }) => syntax === "yaml"),
    ...sheets.filter(({ kind }) => kind === "upgrades"),
  ];
  const changes = [
    edited("cards", "monster_rock_troll_t3", ["stats", "atk"], 900),
    edited(quest.kind, quest.id, ["name", "en"], "A: new #name"),
    edited("upgrades", upgrade.id, ["max_taken"], 7),
    changeOf("upgrades", unused.id, null),
    // A file of this name already holds another record.
    changeOf("configs", "boss-kill", '{"id":"boss-kill","title":{"ar":"أ","en":"A"},"K":5,"objective":"clear_all"}'),
  ];
  const before = readFileSync(data.pathOf("cards/rock-troll.json"), "utf8");
  const { value: files } = await (await save(changes)).json();
  expect(files).toContain("configs/boss-kill-2.json");
  expect(loadData(folders).value.content.hash).toBe(checkChanges(sheets, changes, models).content.hash);
  expect(readFileSync(data.pathOf("cards/rock-troll.json"), "utf8")).toBe(before.replace('"atk": 780', '"atk": 900'));
  for (const filepath of files.filter((file) => existsSync(data.pathOf(file)))) {
    expect(await check(readFileSync(data.pathOf(filepath), "utf8"), { filepath, printWidth: 120 }), filepath).toBe(
      true,
    );
  }
});

test("saving quests changes only the lines that were edited", async () => {
  const { data, save } = await project();
  const quests = sheets.filter(({ kind }) => kind === "quests");
  const texts = () => quests.map(({ file }) => readFileSync(data.pathOf(file), "utf8"));
  const before = texts();
  await save(quests.map(({ id }) => edited("quests", id, ["level"], 99)));
  expect(texts()).toEqual(before.map((text) => text.replace(/^ {2}level: \d+/gm, "  level: 99")));
});

test("save to project writes nothing for another origin, a path, an error, a changed file or a link that leads out", async () => {
  const { data, save } = await project();
  const good = edited("configs", "duel", ["K"], 100);
  const statusOf = async (...request) => (await save(...request)).status;
  expect(await statusOf([good], { origin: "http://elsewhere.invalid" })).toBe(403);
  expect(await statusOf([good], {})).toBe(403);
  expect(await statusOf([good, changeOf("configs", "../../x", "{}")])).toBe(422);
  expect(await statusOf([good, edited("configs", "training", ["K"], -1)])).toBe(422);
  data.set("configs/training.json", ["K"], 300);
  expect(await statusOf([good, edited("configs", "training", ["K"], 100)])).toBe(422);

  const outside = join(data.dataDir, "outside.json");
  renameSync(data.pathOf("configs/skirmish.json"), outside);
  symlinkSync(outside, data.pathOf("configs/skirmish.json"));
  const linked = edited("configs", "skirmish", ["K"], 100);
  expect(lines(await (await save([good, linked])).json())).toEqual([expect.stringMatching(/leads out/)]);
  expect([outside, data.pathOf("configs/duel.json")].map((file) => readFileSync(file, "utf8"))).toEqual([
    linked.base,
    good.base,
  ]);
});

test("a level that no draft changes stays the same record, so its navigation is not built again", () => {
  const before = checkChanges(sheets, [], models).content.levels;
  const after = checkChanges(sheets, [edited("levels", "courtyard", ["gate_width_m"], 3)], models).content.levels;
  expect(Object.keys(after).filter((id) => after[id] !== before[id])).toEqual(["courtyard"]);
});
