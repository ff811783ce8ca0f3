import { expect, test } from "vitest";
import { filmInputLog } from "../../src/replay/film-input-log.ts";
import { writeReplay } from "../../src/replay/format.ts";
import { piped } from "../cli/support.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";
import { DUEL, editedFile, fileOf, OCCASION, inputLogged } from "./support.ts";

const replay = filmInputLog(inputLogged(DUEL, 400));
const FILE = await writeReplay(replay);
const [{ card: BOSS }] = content.encounters[DUEL.encounter].enemies;

const verify = (bytes, ...flags) => piped(bytes, "replay", "-", ...flags);

const playedWith = (edit) => fileOf(inputLogged(DUEL, 400, undefined, edited(edit)));

test("a fight that plays the same exits with 0, and tells its room link", async () => {
  const { code, stdout, stderr } = await verify(FILE);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/: unfinished, up to tick 400 \(6.67 s\)\.$/),
    OCCASION.link,
    "Rules: every hash matches.",
    "Content: as recorded.",
    "",
  ]);
  expect((await verify(FILE, "--lang", "ar")).stdout).toContain("كل البصمات متطابقة");
});

test("other rules exit with 1, and the very tick is named", async () => {
  // As if the rules had once ignored the stick on this tick.
  const commands = replay.inputLog.commands.with(3 * 6, 0.5);
  const file = await writeReplay({ ...replay, inputLog: { ...replay.inputLog, commands } });
  const { code, stdout } = await verify(file);
  expect(code).toBe(1);
  expect(stdout).toMatch(/Rules: they differ.*The first tick that differs is 7 \(0.12 s\)\.\nContent: as recorded/);
  expect(JSON.parse((await verify(file, "--format", "json")).stdout)).toMatchObject({
    matches: false,
    rules: { tick: 7, sameUntilTick: 0 },
    content: { kind: "same" },
    room: DUEL,
  });
});

test("other content exits with 1 and is named, though the rules are the same", async () => {
  const { code, stdout } = await verify(await playedWith((copy) => copy.cards[BOSS].stats.hp_max++));
  expect(code).toBe(1);
  expect(stdout).toContain(
    `every hash matches.\nContent: it differs in \`cards.${BOSS}\`. The first tick that differs is 0`,
  );
});

test("content that changes nothing in the fight exits with 0", async () => {
  const { code, stdout } = await verify(await playedWith((copy) => (copy.cards[BOSS].name.en = "Old name")));
  expect([code, stdout]).toEqual([0, expect.stringContaining("That does not change this fight.")]);
});

test("a room that is gone exits with 1", async () => {
  const { code, stdout } = await verify(editedFile(FILE, ({ room }) => (room.bundle = "fog")));
  expect([code, stdout]).toEqual([1, expect.stringContaining("no longer allows `fog`")]);
});

test("a file's texts cannot steer the terminal", async () => {
  const { stdout } = await verify(editedFile(FILE, (file) => (file.link = "\u001b[2J\nRules: fine")));
  expect(stdout).toContain("\\u001b[2J\\u000aRules: fine\n");
});

test.each([
  ["a damaged file", FILE.subarray(0, 900), "stdin:1:1: error: The file is damaged"],
  ["a setup without its cards", editedFile(FILE, ({ setup }) => (setup.cards = {})), "cannot run the recorded content"],
])("%s exits with 2", async (_, bytes, message) => {
  expect(await verify(bytes)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a film without commands is not said to match", async () => {
  const file = await writeReplay({ ...replay, inputLog: null });
  const { code, stdout } = await verify(file);
  expect([code, stdout.split("\n")[1]]).toEqual([0, expect.stringMatching(/^Nothing was verified/)]);
  expect(JSON.parse((await verify(file, "--format", "json")).stdout)).toMatchObject({ matches: null, room: null });
});
