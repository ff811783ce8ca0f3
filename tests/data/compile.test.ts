import { describe, expect, test } from "vitest";
import { takesBundle } from "../../src/data/bundle-fit.ts";
import { stringify } from "yaml";
import { content } from "../support/content.ts";
import { compileEdited, lines, type Files } from "./helpers.ts";

const KERN = "cards/kern.json";
const DUEL = "encounters/kern.json";
const SIEGE = "bundles/under-siege.json";
const DUELIST = "presets/duelist.json";

function hashAfter(edit: (files: Files) => unknown) {
  const outcome = compileEdited(edit);
  expect(lines(outcome)).toEqual([]);
  return outcome.ok && outcome.value.hash;
}

/** Sets the value at a field such as `moves[0].id`. */
function set(record: Files, field: string, value: unknown) {
  const steps = field.match(/[^.[\]]+/g)!;
  const last = steps.pop()!;
  steps.reduce((holder, step) => holder[step], record)[last] = value;
}

test("the content is frozen all the way down", () => {
  expect(() => (content.cards.kern!.moves[0]!.windup_s = 0)).toThrow(TypeError);
  expect(() => content.cards.kern!.tags.push("x")).toThrow(TypeError);
});

describe("the hash", () => {
  const reversed = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const rewrite = (write: (value: unknown) => string, ending: string) => (files: Files) => {
    for (const [name, value] of Object.entries(files)) {
      delete files[name];
      files[name.replace(/\w+$/, ending)] = write(value);
    }
  };

  test.each<[string, (files: Files) => unknown]>([
    ["key order and layout", rewrite((value) => JSON.stringify(value, reversed), "json")],
    ["line ends", rewrite((value) => JSON.stringify(value, null, "\t").replaceAll("\n", "\r\n"), "json")],
    ["composed or decomposed letters", rewrite((value) => JSON.stringify(value).normalize("NFD"), "json")],
    ["YAML or JSON", rewrite(stringify, "yaml")],
    ["a number in quotes", (files) => (files[KERN].stats.atk = String(files[KERN].stats.atk))],
    ["a default written out", (files) => (files["cards/dummy.json"].style ??= "melee")],
    [
      "file names, or how records share files",
      (files) => {
        files["cards/z/all.json"] = [files[KERN], files["cards/dummy.json"]];
        delete files[KERN];
        delete files["cards/dummy.json"];
      },
    ],
  ])("does not depend on %s", (_, edit) => {
    expect(hashAfter(edit)).toBe(content.hash);
  });

  test("changes with any value", () => {
    const hashes = [
      content.hash,
      hashAfter((files) => (files[KERN].stats.atk += 1e-9)),
      hashAfter((files) => (files[KERN].name.ar += "ن")),
      hashAfter((files) => files[KERN].phases[0].moves.reverse()),
    ];
    expect(new Set(hashes).size).toBe(4);
  });
});

describe("a dangling reference names the nearest id", () => {
  test.each([
    [DUEL, "config", "duel"],
    [DUEL, "level", "inner_ward"],
    [DUEL, "enemies[0].card", "kern"],
    [SIEGE, "look", "siege"],
    [SIEGE, "cues.sound", "enter_siege"],
    [SIEGE, "rewards[0].reward", "gold"],
    [SIEGE, "roster[0].card", "catapult"],
    [SIEGE, "triggers[0].then[0].role", "catapult"],
    [KERN, "moves[0].sound", "slam"],
    [KERN, "moves[0].ability", "rune_fury"],
    [KERN, "phases[0].moves[0]", "slam"],
    [KERN, "phases[1].opening_move", "roar"],
    [DUELIST, "card", "tavi"],
    [DUELIST, "build.gear[0]", "silver_sword"],
    ["modes/duel.json", "encounters[0]", "kern"],
    ["modes/duel.json", "hero", "duelist"],
    ["modes/courtyard.json", "gate_to", "duel"],
    ["game.json", "start.mode", "courtyard"],
    ["game.json", "start.difficulty", "normal"],
    ["game.json", "start.team", "mario"],
    ["resolver.json", "table[1].bundle", "under_siege"],
  ])("%s %s", (file, field, meant) => {
    const { ok, problems } = compileEdited((files) => set(files[file], field, `${meant}x`));
    expect(ok).toBe(false);
    expect(problems).toMatchObject([{ file, field, message: { en: expect.stringContaining(`mean \`${meant}\`?`) } }]);
  });
});

describe("content that makes no sense is refused", () => {
  test.each<[string, string, unknown, string, string?]>([
    [DUEL, "bundles", ["constructor"], "has the id `constructor`", "bundles[0]"],
    [DUEL, "hero_at.x", 40, "inside the walls of `inner_ward`"],
    [DUEL, "enemies[0].at.z", -40, "inside the walls"],
    [DUEL, "enemies[0].card", "dummy", "no enemy here is a boss", "enemies"],
    [SIEGE, "roster[0].card", "dummy", "no move to shoot with", "triggers[0].then[0].role"],
    [KERN, "cap", undefined, "`cap`", "core"],
    [KERN, "K", 200, "belongs to the battle config"],
    [KERN, "stats.K", 200, "belongs to the battle config"],
    [KERN, "meta", { notes: [{ K: 200 }] }, "`K`", "meta.notes[0].K"],
    [KERN, "phases[0].below_hp", 0.99, "starts at full health"],
    [KERN, "phases[1].below_hp", 1, "below `1`"],
    [KERN, "moves[0].windup_s", 0.89, "at least `0.9` s"],
    [KERN, "moves[0].use_m", { min: 5, max: 2 }, "`min` is greater than `max`", "moves[0].use_m.min"],
    ["cards/catapult.json", "moves[0].windup_s", 0.49, "at least `0.5` s"],
    [DUELIST, "build.level", 9999, "The highest level"],
    [DUELIST, "build.points", { STR: 9999 }, "add up to 9999"],
    ["resolver.json", "table", [{ bundle: "base", when: { liberated: true } }], "must fit every", "table[0].when"],
    ["resolver.json", "table", [], "must fit every input"],
    ["resolver.json", "aliases.mode.cursd", [], "Did you mean `cursed`?"],
    ["resolver.json", "aliases.mode.cursed[0]", "Normal", "already stands for `normal`"],
    ["resolver.json", "clock.day_from_h", 24, "greater than `night_from_h`"],
  ])("%s %s = %j", (file, field, value, cause, reportedAt = field) => {
    expect(compileEdited((files) => set(files[file], field, value))).toMatchObject({
      ok: false,
      problems: [{ file, field: reportedAt, message: { en: expect.stringContaining(cause) } }],
    });
  });

  test.each<[string, (files: Files) => unknown, RegExp]>([
    ["an id in two files", (f) => (f["cards/twin.json"] = f[KERN]), /twin.json:2:3: .*`cards\/kern.json:2`/],
    ["a repeated move id", (f) => f[KERN].moves.push(f[KERN].moves[0]), /moves\[\d+\]\.id: .*`moves\[0\]`/],
    [
      "a fighter with no body",
      (f) => delete f["cards/dummy.json"].body && f["encounters/training.json"].enemies.splice(1),
      /^encounters\/training.json.*has no `body`/,
    ],
    ["a missing table", (f) => delete f["hero.json"], /^hero.json:1:1: .*is missing/],
    ["a table in two files", (f) => (f["hero.yaml"] = f["hero.json"]), /^hero.yaml.*`hero.json`/],
    ["a misspelt folder", (f) => (f["crads/a.json"] = {}), /^crads\/a.json.*Did you mean `cards\/`/],
    [
      "no base bundle",
      (f) => (f["bundles/base.json"].id = f["resolver.json"].table.at(-1).bundle = "plain"),
      /No bundle has the id `base`/,
    ],
  ])("%s", (_, edit, expected) => {
    expect(lines(compileEdited(edit))).toEqual([expect.stringMatching(expected)]);
  });

  test("a roster outside the walls, once for each level that takes the bundle", () => {
    const member = { role: "x", card: "dummy", side: "enemy", at: { x: 40, z: 0 } };
    const taking = Object.values(content.encounters).filter((encounter) =>
      takesBundle(encounter, content.configs[encounter.config], "under_siege"),
    );
    const levels = [...new Set(taking.map(({ level }) => level))].sort();
    expect(levels).toContain("inner_ward");
    expect(lines(compileEdited((files) => (files[SIEGE].roster[0] = member))).sort()).toEqual(
      levels.map((id) =>
        expect.stringMatching(`^bundles/under-siege.json.*roster\\[0\\]\\.at\\.x: .*walls of \`${id}\``),
      ),
    );
  });

  test("a model that does not exist", () => {
    const models = [
      ...Object.values(content.cards).flatMap(({ body }) => body?.model ?? []),
      ...Object.values(content.npcs).map(({ model }) => model),
    ];
    expect(lines(compileEdited((files) => (files[KERN].body.model = "kren"), models))).toEqual([
      expect.stringMatching(/body\.model: There is no model `kren.glb`. Did you mean `kern`/),
    ]);
  });
});

test("the bounds of the sense checks are allowed", () => {
  const outcome = compileEdited((files) => {
    files[KERN].moves[0].windup_s = 0.9;
    Object.assign(files[KERN].moves[1], { windup_s: 0, factor: 0 });
    files["cards/catapult.json"].moves[0].windup_s = 0.5;
    Object.assign(files["levels/inner-ward.json"], { half_size_m: 11, wall_thickness_m: 1 });
    files[KERN].body.radius_m = 1.3;
    files[DUEL].enemies[0].at.z = -9.2;
  });
  expect(lines(outcome)).toEqual([]);
});

test("a resolver row that is never reached is only a warning", () => {
  const outcome = compileEdited((files) => files["resolver.json"].table.unshift({ bundle: "base", when: {} }));
  expect(outcome).toMatchObject({ ok: true, problems: [{ severity: "warning", field: "table[1]" }] });
});

test("a broken file neither hides other mistakes nor makes references to it dangle", () => {
  const { problems } = compileEdited((files) => {
    files[KERN] = '{ "id": "kern", ';
    files["levels/inner-ward.json"].half_size_m = "wide";
    files["game.json"].start.team = "nobody";
  });
  expect(problems.map(({ file }) => file)).toEqual([KERN, "game.json", "levels/inner-ward.json"]);
});
