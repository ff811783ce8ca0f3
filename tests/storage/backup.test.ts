import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compileLocales } from "../../src/data/compile-locales.ts";
import { MAX_BYTES } from "../../src/data/read/decode.ts";
import { backupText, readBackup } from "../../src/storage/backup.ts";
import { withArchive } from "../../src/storage/save-parts.ts";
import { replayOf, SAVE, saveOfSize, VERSION_1_TEXT } from "./support.ts";

const read = (...parts) => readBackup(new File(parts, "backup.json"));
const edited = (from, to) => VERSION_1_TEXT.replace(from, to);

it("opens a backup of version 1 whole, also after an editor has saved it", async () => {
  const utf16 = Buffer.from(`\ufeff${VERSION_1_TEXT.replaceAll("\n", "\r\n")}`, "utf16le");
  const oneLine = JSON.stringify(JSON.parse(VERSION_1_TEXT));
  for (const data of [VERSION_1_TEXT, oneLine, `\ufeff// mine\n${edited(/\s*}\s*$/, ",}")}`, utf16]) {
    expect(await read(data)).toEqual({ kind: "ok", save: SAVE, replays: [], unreadableReplays: 0 });
  }
});

it("imports what it exports, at any size and with the replays", async () => {
  const save = saveOfSize(20_000, 3);
  const replays = [replayOf(2), replayOf(1)];
  const text = backupText({ save: withArchive(save), replays });
  expect(text.length).toBeGreaterThan(MAX_BYTES);
  const reading = await read(text);
  expect(reading.replays).toEqual(replays);
  expect(reading.save).toEqual(save);
});

it("leaves out and counts a damaged replay, and opens the rest", async () => {
  const backup = JSON.parse(backupText({ save: SAVE, replays: [replayOf(3), replayOf(2), replayOf(1)] }));
  backup.replays[0].file = "not base64!";
  backup.replays[2].label.playedAtMs = 1e300;
  expect(await read(JSON.stringify(backup))).toMatchObject({
    save: SAVE,
    replays: [replayOf(2)],
    unreadableReplays: 2,
  });
});

it.each([
  ["nothing", " \n", { kind: "empty" }],
  ["other JSON", '{ "name": "a card" }', { kind: "foreign" }],
  ["a list", "[1, 2]", { kind: "foreign" }],
  ["a picture", readFileSync("public/icons/any-192.png"), { kind: "foreign" }],
  ["a newer version", JSON.stringify({ ...SAVE, version: 99 }), { kind: "newer" }],
  ["half a file", VERSION_1_TEXT.slice(0, 200), { kind: "cut" }],
  ["half a line", JSON.stringify(SAVE).slice(0, 333), { kind: "cut" }],
  ["UTF-16 without a BOM", Buffer.from(VERSION_1_TEXT, "utf16le"), { kind: "encoding" }],
  ["a stray word", `\n${edited('"version": 1', '"version": one')}`, { kind: "garbled", line: 4 }],
  ["a repeated key", edited('"version": 1,', '"version": 1, "version": 1,'), { kind: "garbled", line: 3 }],
  ["a wrong value", edited('"retries": 2', '"retries": -2'), { kind: "damaged", field: "progress.entries[0].retries" }],
  ["a misspelt key", edited('"version": 1,', '"version": 1, "nmae": 1,'), { kind: "damaged", field: "nmae" }],
  [
    "a hero nested without end",
    JSON.stringify({ ...SAVE, heroes: "?" }).replace('"?"', "[".repeat(50_000) + "]".repeat(50_000)),
    { kind: "damaged", field: "heroes" },
  ],
])("refuses %s with its cause", async (_, data, refusal) => {
  expect(await read(data)).toEqual(refusal);
});

it("knows a replay's file, and refuses a huge one without loading it", async () => {
  expect(await readBackup(new File(["x"], "fight.cwreplay"))).toEqual({ kind: "replay" });
  const huge = Object.defineProperty(new File([VERSION_1_TEXT], "huge.json"), "size", { value: 2 ** 30 });
  expect(await readBackup(huge)).toEqual({ kind: "large" });
});

it("has its texts in both languages", () => {
  const source = (file) => ({ file, data: readFileSync(`src/data/locales/${file}`) });
  expect(compileLocales({ ar: source("saves.ar.json"), en: source("saves.en.json") }).problems).toEqual([]);
});
