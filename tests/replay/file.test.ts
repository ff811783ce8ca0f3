import fc from "fast-check";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { compileLocales } from "../../src/data/compile-locales.ts";
import { formatProblem } from "../../src/data/read/problem.ts";
import { fileOf as modelFileOf, lookOf, needsOf } from "../../src/scene/needs.ts";
import { toDigits } from "../../src/replay/digits.ts";
import { Playback } from "../../src/replay/playback.ts";
import { readReplay } from "../../src/replay/read.ts";
import { setupToWatch } from "../../src/replay/restore.ts";
import { roomOfMode, supportsBundle } from "../../src/game/room.ts";
import { goalOf } from "../../src/world/rulesets/goal.ts";
import { dodgeOf, skillsOf } from "../../src/world/fighters/kit.ts";
import { changesTo, slips, spoiled, withSlips } from "../fuzz/spoil.ts";
import { fuzz, withoutHanging } from "../fuzz/support.ts";
import { content } from "../support/content.ts";
import { DUEL, editedFile, fileOf, opened, inputLogged } from "./support.ts";

const inputLog = inputLogged(DUEL, 420);
const FILE = await fileOf(inputLog);
const MODELS = readdirSync("public/models");

/** Goes through a replay as the viewer does, and checks what it would fetch. */
function watch(replay, stride = 1) {
  const setup = setupToWatch(replay);
  const playback = new Playback(setup, replay.film);
  const events = [];
  while (playback.state.tick < playback.lastTick) {
    if (stride > 1) playback.seek(playback.state.tick + stride);
    events.push(...playback.step());
    for (const read of [goalOf, skillsOf, dodgeOf]) read(playback);
    const numbers = playback.state.fighters.flatMap(({ x, y, z, vx, hp, body }) => [x, y, z, vx, hp, body.height_m]);
    expect(numbers.every(Number.isFinite)).toBe(true);
  }
  const models = needsOf(playback).fighters.map((model) => `${modelFileOf(content, playback, model)}.glb`);
  expect(MODELS).toEqual(expect.arrayContaining(models));
  expect(Object.values(content.looks)).toContain(lookOf(content, setup));
  return { playback, events };
}

async function refusal(bytes) {
  const read = await readReplay("f", bytes, content);
  expect(read.ok).toBe(false);
  expect(read.problems[0].message.ar).toMatch(/[\u0621-\u064a]{3}/);
  return formatProblem(read.problems[0], "en");
}

test("the viewer's texts are the same in both languages", () => {
  const source = (file) => ({ file, data: readFileSync(`src/data/locales/${file}`) });
  expect(compileLocales({ ar: source("replay.ar.json"), en: source("replay.en.json") }).problems).toEqual([]);
});

test("a file gives back its whole input log, packed or not", async () => {
  expect((await opened(FILE)).inputLog).toEqual(inputLog);
  expect((await opened(gunzipSync(FILE))).inputLog).toEqual(inputLog);
});

test("the setup of every room comes back exactly", async () => {
  const rooms = Object.values(content.modes).flatMap(({ id, encounters }) =>
    encounters.map((encounter) => ({ ...roomOfMode(content, id, 1), encounter })),
  );
  const bundles = Object.keys(content.bundles).filter((id) =>
    supportsBundle(content, content.encounters[DUEL.encounter], id),
  );
  for (const room of [...rooms, ...bundles.map((bundle) => ({ ...DUEL, bundle }))]) {
    const { setup } = inputLogged(room, 0);
    expect((await opened(await fileOf(inputLogged(room, 0)))).inputLog.setup).toEqual(setup);
  }
});

test("a file of version 1 can still be watched to its end", async () => {
  const { playback, events } = watch(await opened(readFileSync("tests/fixtures/replay-v1.cwreplay")));
  expect(playback.state.status).toBe("won");
  expect(playback.state.fighters.filter(({ side, hp }) => side === "enemy" && hp > 0)).toEqual([]);
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(["hit", "mark", "wave", "death", "ended"]));
});

describe("a file from another version can be watched", () => {
  const cardsOf = ({ setup, film }) => [setup.heroCard, ...Object.values(setup.cards), ...film.cards];
  const hitsIn = ({ events }) => events.filter(({ type }) => type === "hit").length;

  test.each([
    ["models that are gone", (file) => cardsOf(file).forEach(({ body }) => (body.model = "wyvern"))],
    ["a model that is an address", (file) => cardsOf(file).forEach(({ body }) => (body.model = "//a.invalid/x"))],
    ["a look that is gone", ({ setup }) => (setup.bundle.look = "constructor")],
    ["animations that are gone", ({ film }) => film.moves.forEach((move) => (move.animation = "pirouette"))],
    ["shapes that are gone", ({ film }) => film.shapes.forEach((shape) => (shape.kind = "spiral"))],
    ["a rule that is gone", ({ setup }) => setup.bundle.rules.unshift({ kind: "flood", depth_m: 1 })],
    ["fields that are gone", (file) => cardsOf(file).forEach((card) => (card.luck = card.stats.luck = 1))],
    ["no tuning that came later", ({ setup }) => delete setup.tuning.call_m && delete setup.breaches],
    ["no column that came later", ({ film }) => delete film.tables.fighters.columns.aiState],
    [
      "no table that came later",
      ({ film }) => delete film.tables.state.columns.tally && delete film.tables.tally && delete film.tables.on_mark,
    ],
    ["a table that is gone", ({ film }) => (film.tables.on_sneeze = { spans: "?", columns: {} })],
    ["a room that is gone", ({ room }) => Object.assign(room, { mode: "joust", encounter: "tilt", bundle: "fog" })],
  ])("with %s", async (_, edit) => {
    const [then, now] = [watch(await opened(FILE)), watch(await opened(editedFile(FILE, edit)))];
    expect(hitsIn(now)).toBe(hitsIn(then));
    expect(hitsIn(now)).toBeGreaterThan(0);
    expect(now.playback.setup.encounter).toEqual(inputLog.setup.encounter);
    expect(now.playback.setup.bundle.rules).toEqual(inputLog.setup.bundle.rules);
    expect(now.playback.state.fighters.map(({ x, hp, card }) => [x, hp, card.name])).toEqual(
      then.playback.state.fighters.map(({ x, hp, card }) => [x, hp, card.name]),
    );
  });
});

test.each([
  ["nothing", new Uint8Array(), /not a Castle War replay/],
  ["a picture", readFileSync("public/apple-touch-icon.png"), /not a Castle War replay/],
  ["a backup", readFileSync("tests/fixtures/save-v1.json"), /not a Castle War replay/],
  ["half a file", FILE.subarray(0, FILE.length / 2), /did not arrive whole/],
  ["a wrong checksum", FILE.map((byte, at) => (at === FILE.length - 6 ? byte ^ 1 : byte)), /did not arrive whole/],
  ["half of the JSON", gunzipSync(FILE).subarray(0, 3000), /^f:1:\d+: error/],
  ["a newer version", editedFile(FILE, (file) => Object.assign(file, { version: 3, film: 0 })), /newer version/],
  ["a small file that unpacks to 60 MB", gzipSync(Buffer.alloc(6e7, " "), { level: 1 }), /larger than any replay/],
  ["a fight of a year", editedFile(FILE, (file) => (file.ticks = 2e9)), /ticks: .*216000/],
  ["a time that is none", editedFile(FILE, (file) => (file.playedAt = "noon")), /playedAt: This is not a time/],
  ["too few commands", editedFile(FILE, ({ commands }) => (commands.moveX = "")), /commands.moveX: .*damaged/],
  ["too few hashes", editedFile(FILE, ({ hashes }) => hashes.seconds.pop()), /hashes.seconds: .*damaged/],
  ["no hero", editedFile(FILE, ({ film }) => delete film.tables.fighters), /film.tables.*damaged/],
  [
    "a crowd of thousands",
    editedFile(FILE, ({ film }) => (film.tables.lights = { spans: toDigits([0, 9]).repeat(5000), columns: {} })),
    /film.tables.lights.spans: .*damaged/,
  ],
])("%s is refused in both languages", async (_, bytes, expected) => expect(await refusal(bytes)).toMatch(expected));

describe("whatever is done to a file, it is refused or can be watched", () => {
  const judge = async (bytes) => {
    const read = await readReplay("f", bytes, content);
    if (read.ok) withoutHanging(() => watch(read.value, 100));
    else expect(read.problems[0].message).toEqual({ ar: expect.any(String), en: expect.any(String) });
  };
  const check = (arbitraries, spoil) => fuzz(60, arbitraries, (...values) => judge(spoil(...values)));
  /** The holder and the key that these turns lead to. */
  const walk = (holder, [turn, ...turns]) => {
    const keys = Object.keys(holder);
    const key = keys[turn % keys.length];
    const deeper = turns.length > 0 && typeof holder[key] === "object" && holder[key] !== null;
    return deeper ? walk(holder[key], turns) : [holder, key];
  };
  const turn = fc.noBias(fc.nat(9999));

  const json = gunzipSync(FILE);

  test("changed bytes", () => check([slips, fc.boolean()], (made, packed) => withSlips(packed ? FILE : json, made)));

  test("changed values", () => {
    const file = JSON.parse(json.toString());
    const inContent = ([top, part]) => top === "setup" || (top === "film" && part !== "tables");
    const changes = fc.oneof(
      changesTo(file, 3, inContent),
      changesTo(file, 1, (path) => !inContent(path)),
    );
    return check([changes], (made) => spoiled(file, { changes: made }, JSON.stringify));
  });

  test("changed digits", () =>
    check([fc.tuple(turn, turn, turn), turn, fc.constantFrom(..."ABCDHQZfg_")], (way, at, digit) =>
      editedFile(FILE, ({ film }) => {
        const [holder, key] = walk(film.tables, way);
        const place = at % (holder[key]?.length || 1);
        holder[key] = holder[key]?.slice(0, place) + digit + holder[key]?.slice(place + 1);
      }),
    ));
});
