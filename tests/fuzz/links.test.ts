import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { linkQuery, readLink } from "../../src/game/room-link.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { Refusal } from "../../src/sim/errors.ts";
import { parseWith } from "../../src/sim/parse.ts";
import { unpackLink } from "../../src/studio/run/matchup/link.ts";
import { content } from "../support/content.ts";
import { damageTo, ODD_TEXTS, slips, spoiled, withSlips } from "./spoil.ts";
import { fuzz, unlessRefused, withoutHanging } from "./support.ts";
import { playRoom, solve } from "./uses.ts";

const ROOM_LINK = readFileSync("tests/fixtures/room-link-v1.txt", "utf8").trim().split("?").at(-1);
const SCENARIO_LINK = readFileSync("tests/fixtures/scenario-link-v1.txt", "utf8").trim().split("scenario=").at(-1);
const SCENARIO = JSON.parse(gunzipSync(Buffer.from(SCENARIO_LINK.slice(2), "base64url")));
const read = (query) => readLink(content, new URLSearchParams(query));

test("a spoiled room link opens the room that was sent, or none", () =>
  fuzz(300, [slips], (made) => {
    const reading = read(withSlips(ROOM_LINK, made).toString());
    if (reading.kind === "room") expect(reading.room).toEqual(read(ROOM_LINK).room);
    else expect(["none", "damaged", "newer"]).toContain(reading.kind);
  }));

test("a room link with any ids and a right check names the one at fault, or can be played", () => {
  const idOf = (records) =>
    fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...records) }, fc.constantFrom(...ODD_TEXTS));
  const skills = Object.values(content.cards).flatMap(({ kit }) => kit?.skills ?? []);
  const rooms = fc.constantFrom(...Object.values(content.modes)).chain(({ id, encounters }) =>
    fc.record({
      mode: idOf([id]),
      encounter: idOf(encounters),
      bundle: idOf(Object.keys(content.bundles)),
      difficulty: idOf(Object.keys(content.difficulties)),
      hero: idOf(Object.keys(content.presets)),
      skills: fc.array(idOf(skills), { maxLength: 5 }),
      seed: fc.constantFrom(0, 7, 2 ** 32 - 1),
    }),
  );
  return fuzz(200, [rooms], (room) => {
    const reading = read(linkQuery(content, room));
    if (reading.kind === "room") playRoom(content, reading.room, 10);
    else if (reading.kind === "unknown") expect(Object.values(room).flat().join(".")).toContain(reading.id);
    else expect(JSON.stringify(room)).toContain("\\ud800");
  });
});

test("a room link of a megabyte is damaged, whatever its check", () => {
  const room = { ...roomOfMode(content, "duel", 1), bundle: "x".repeat(1e6) };
  expect(read(linkQuery(content, room))).toEqual({ kind: "damaged" });
});

const open = (link) =>
  unlessRefused(Refusal, async () => {
    const bytes = await unpackLink(link);
    return withoutHanging(() => parseWith(content, bytes, { file: "link" }));
  });

test("a spoiled scenario link opens the battle that was sent, or is refused", async () => {
  const sent = await open(SCENARIO_LINK);
  await fuzz(100, [slips], async (made) =>
    expect((await open(withSlips(SCENARIO_LINK, made).toString())) ?? sent).toEqual(sent),
  );
});

test("a whole link to a spoiled scenario is refused, or can be solved", () =>
  fuzz(60, [damageTo(SCENARIO)], async (damage) => {
    const scenario = await open(`1.${gzipSync(spoiled(SCENARIO, damage)).toString("base64url")}`);
    if (scenario) withoutHanging(() => solve(scenario));
  }));
