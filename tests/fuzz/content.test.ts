import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { memoryHeroStore } from "../../src/balance/story/story-bot.ts";
import { COLLECTIONS, TABLES } from "../../src/data/kinds.ts";
import { readDraftPack } from "../../src/data/pack/pack.ts";
import { checkDocument } from "../../src/data/read/check.ts";
import { readDocument } from "../../src/data/read/document.ts";
import { checkChanges, compileContent } from "../../src/game/content.ts";
import { NO_ASSISTS, roomOfMode, setupOf, supportsBundle } from "../../src/game/room.ts";
import { newHero } from "../../src/progress/hero/hero.ts";
import { checkScenario } from "../../src/sim/read-scenario.ts";
import { contentFiles, lines } from "../data/helpers.ts";
import { MONDAY } from "../progress/adventurer.ts";
import { documentOf } from "../sim/support.ts";
import { models, sheets } from "../studio/workspace-support.ts";
import { content } from "../support/content.ts";
import { anyIndex, changesTo, damageTo, spoiled, withChanges } from "./spoil.ts";
import { expectResultOrRefusal, fuzz, withoutHanging } from "./support.ts";
import { giveEveryCommand, playAdventure, playRoom } from "./uses.ts";

const FILES = contentFiles();
const SOURCES = Object.entries(FILES).map(([file, value]) => ({ file, data: JSON.stringify(value) }));
const PACK = JSON.parse(readFileSync("tests/fixtures/drafts-v1.json", "utf8"));
const syntax = fc.constantFrom("json", "yaml");

const kindOf = (file) => /^\w+/.exec(file)[0];
const schemaOf = (file) => COLLECTIONS[kindOf(file)] ?? TABLES[kindOf(file)];
const recordIn = (file) => (Array.isArray(FILES[file]) ? FILES[file][0] : FILES[file]);
/** A file by its name, and what is done to it. */
const anyFile = (names, damageOf) =>
  anyIndex.map((index) => names[index % names.length]).chain((file) => fc.tuple(fc.constant(file), damageOf(file)));

test("any bytes give a result or a clear refusal", () =>
  fuzz(300, [syntax, fc.uint8Array({ maxLength: 40 })], (ending, data) =>
    expectResultOrRefusal(checkDocument(readDocument({ file: `a.${ending}`, data }), COLLECTIONS.cards)),
  ));

test("any JSON value is read as JSON.parse reads it", () => {
  const plain = fc.jsonValue({ maxDepth: 6, stringUnit: "grapheme" }).map((value) => JSON.stringify(value));
  return fuzz(200, [plain.filter((data) => !/__proto__|\$schema/.test(data))], (data) =>
    expect(readDocument({ file: "a.json", data }).value).toEqual(JSON.parse(data)),
  );
});

test("a spoiled record of any kind, in JSON or YAML, gives a result or a clear refusal", () =>
  fuzz(200, [anyFile(Object.keys(FILES), (file) => damageTo(recordIn(file))), syntax], ([file, damage], ending) => {
    // JSON is YAML too, and the library cannot write what is nested a thousand deep.
    const write = ending === "yaml" && !damage.changes?.some(({ nest }) => nest > 40) ? stringify : undefined;
    const data = spoiled(recordIn(file), damage, write);
    expectResultOrRefusal(checkDocument(readDocument({ file: `a.${ending}`, data }), schemaOf(file)));
  }));

const roomsOf = (of) =>
  Object.values(of.modes).flatMap(({ id, encounters }) =>
    encounters.flatMap((encounter) =>
      Object.keys(of.bundles)
        .filter((bundle) => supportsBundle(of, of.encounters[encounter], bundle))
        .map((bundle) => ({ ...roomOfMode(of, id, 1, bundle), encounter })),
    ),
  );

/** Plays a room that the change has touched, or else the adventure. */
function use(edited, salt) {
  const textOf = (of, room) => JSON.stringify(setupOf(of, room, NO_ASSISTS));
  const shipped = new Set(roomsOf(content).map((room) => textOf(content, room)));
  const touched = roomsOf(edited).filter((room) => !shipped.has(textOf(edited, room)));
  if (touched.length > 0) return playRoom(edited, touched[salt % touched.length], 400);
  const regions = Object.keys(edited.regions);
  const changed = regions.find((id) => JSON.stringify(edited.regions[id]) !== JSON.stringify(content.regions[id]));
  const hero = { ...newHero(edited, { id: "h", name: "", team: "", seed: salt }), level: 20 };
  const heroStore = memoryHeroStore(
    edited,
    { ...hero, region: changed ?? regions[salt % regions.length] },
    () => MONDAY,
  );
  giveEveryCommand(heroStore, salt);
  playAdventure(edited, heroStore, 60);
}

test("content with a spoiled file is refused clearly, or can be played", () => {
  const played = Object.keys(FILES).filter((file) => !/^(sounds|music|band|looks|palette)/.test(file));
  // Compiling is slow, so it is kept for what gets past the file's own schema.
  const fits = ([file, changes]) =>
    [withChanges(FILES[file], changes)].flat().every((record) => schemaOf(file).safeParse(record).success);
  const spoilt = anyFile(played, (file) => changesTo(FILES[file], 3)).filter(fits);
  return fuzz(5, [spoilt, anyIndex], ([file, changes], salt) => {
    const data = JSON.stringify(withChanges(FILES[file], changes));
    const outcome = compileContent(SOURCES.map((source) => (source.file === file ? { file, data } : source)));
    expectResultOrRefusal(outcome);
    if (outcome.ok) use(outcome.value, salt);
  });
});

const readPack = (damage) =>
  readDraftPack(readDocument({ file: "pack.json", data: spoiled(PACK, damage) }), () => sheets);

test("a spoiled pack of drafts gives a result or a clear refusal", () =>
  fuzz(200, [damageTo(PACK)], async (damage) => expectResultOrRefusal(await readPack(damage))));

test("a spoiled pack that is accepted can be laid over the content", () =>
  fuzz(2, [damageTo(PACK, 3)], async (damage) => {
    const pack = await readPack(damage);
    fc.pre(pack.ok);
    const checked = checkChanges(sheets, pack.value, models);
    expectResultOrRefusal({ ok: checked.content !== undefined, problems: checked.problems });
  }));

describe("a flood of mistakes gives a short list", () => {
  const ids = (count, stem) => Array.from({ length: count }, (_, index) => `${stem.repeat(6)}${index}`);
  const asDraft = (kind, value) => () =>
    checkChanges(sheets, [{ kind, id: "x", syntax: "json", text: JSON.stringify(value), base: null }], models);
  const asScenario = (value) => () => checkScenario(documentOf(JSON.stringify(value)), content);
  const entries = ids(5000, "stranger").map((id) => ({ entity_uid: id }));

  test.each([
    ["records that are none", asDraft("cards", Array(200_000).fill(0)), /not a list/],
    [
      "references to nothing",
      asDraft("quests", { ...content.quests.venom, id: "x", after: ids(50_000, "q") }),
      /after/,
    ],
    [
      "entries without a card",
      asScenario({ config: "duel", entities: ids(5000, "id").map((id) => ({ id })), sides: { enemy: entries } }),
      /No card has this id/,
    ],
    ["YAML", () => readDocument({ file: "a.yaml", data: "a: : ]\n".repeat(700_000) }), /500000 characters at most/],
  ])("%s", (_, read, expected) => {
    const { problems } = withoutHanging(read);
    expect(problems.length).toBeLessThan(1300);
    expect(lines({ problems }).join("\n")).toMatch(expected);
  });
});
