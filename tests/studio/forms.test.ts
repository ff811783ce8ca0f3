import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { COLLECTIONS, TABLES } from "../../src/data/kinds.ts";
import { about, id, number, or, positive, whole } from "../../src/data/schemas/fields.ts";
import { checkChanges } from "../../src/game/content.ts";
import { hintsFor, templatesOf } from "../../src/studio/editors/hints.ts";
import { spotsIn } from "../../src/studio/editors/spots.ts";
import { blankOf, patternOf } from "../../src/studio/forms/blank.ts";
import { slotIn } from "../../src/studio/forms/context.ts";
import { shapeOf } from "../../src/studio/forms/shape.ts";
import { shadeTerrain } from "../../src/studio/editors/shade-terrain.ts";
import { Heightfield } from "../../src/world/level/heightfield.ts";
import { content } from "../support/content.ts";
import { changeOf, models, openTab, sheets } from "./workspace-support.ts";
import ar from "../../src/data/locales/fields.ar.json";
import en from "../../src/data/locales/fields.en.json";
import starters from "../../src/studio/editors/starters.json";

const KINDS = { ...COLLECTIONS, ...TABLES };

/** Every field that a form for this schema can show. */
function fieldsIn(schema, path = []) {
  const shape = shapeOf(schema);
  const parts = [
    ...[shape.fields ?? {}, ...Object.values(shape.variants ?? {})].flatMap(Object.entries),
    ...(shape.item ? [[0, shape.item]] : []),
  ];
  const inner = parts.flatMap(([step, part]) => fieldsIn(part, [...path, step]));
  return [{ path, schema, shape }, ...inner, ...(shape.options ?? []).flatMap((option) => fieldsIn(option, path))];
}

test.each([
  [or(about("Why.", positive(30)), 2), { type: "number", min: 0, aboveMin: true, max: 30, fallback: 2, about: "Why." }],
  [z.optional(whole(1, 6)), { type: "number", min: 1, aboveMin: false, whole: true, optional: true }],
  [about("Who.", id), { type: "string", format: "id" }],
  [z.array(number()).check(z.length(7)), { type: "list", min: 7, max: 7 }],
])("a schema's limits, default and help reach its form (%#)", (schema, shape) => {
  expect(shapeOf(schema)).toMatchObject(shape);
});

test("no field but meta is left to be typed as JSON", () => {
  const free = Object.values(KINDS).flatMap((schema) => fieldsIn(schema).filter(({ shape }) => shape.type === "free"));
  expect(new Set(free.map(({ path }) => path[0]))).toEqual(new Set(["meta"]));
});

test.each(Object.keys(KINDS))("the form of %s is translated: its name, labels, options and help", (kind) => {
  const fields = fieldsIn(KINDS[kind]);
  const keys = fields.map(({ path }) => path.at(-1)).filter((key) => typeof key === "string");
  const words = fields.flatMap(({ path, shape }) =>
    (shape.values ?? Object.keys(shape.variants ?? {})).filter((word) => !(`${path.at(-1)}:${word}` in ar.options)),
  );
  expect(ar.kinds).toHaveProperty([kind]);
  expect(keys.filter((key) => !(key in ar.labels))).toEqual([]);
  expect(words.filter((word) => /^[a-z]/.test(word) && !(word in ar.options))).toEqual([]);
  expect(fields.map(({ shape }) => shape.about).filter((help) => help && !(help in ar.help))).toEqual([]);
});

test("both languages name the same things", () => {
  for (const section of Object.keys(en)) expect(Object.keys(ar[section])).toEqual(Object.keys(en[section]));
});

test("a record made from a template has no problem", () => {
  const made = Object.keys(KINDS).flatMap((kind) =>
    templatesOf(kind).map((one, n) => changeOf(kind, `new_${n}`, JSON.stringify({ id: `new_${n}`, ...one }))),
  );
  expect(made.length).toBeGreaterThan(4);
  expect(checkChanges(sheets, made, models).problems).toEqual([]);
});

test("a plan finds a record's places, boxes and ways, and leaves out what is half typed", () => {
  const at = (x, z) => ({ x, z });
  const camps = [{ at: at(1, 2), patrol: [at(3, 4), at(5, 6)] }, { at: at("-", 0) }];
  const region = { map_at: at(0.5, 0.5), camps, finds: [{ at: [at(7, 7), at(8, 8)] }] };
  expect(spotsIn(KINDS.regions, region).map(({ path, x, from }) => [path.join("."), x, from?.x])).toEqual([
    ["camps.0.at", 1, undefined],
    ["camps.0.patrol.0", 3, 1],
    ["camps.0.patrol.1", 5, 3],
    ["finds.0.at.0", 7, undefined],
    ["finds.0.at.1", 8, undefined],
  ]);
});

test("a plan knows how a level's things are turned, and how high they stand", () => {
  const at = { x: 0, z: 0 };
  const level = {
    platforms: [{ at, width_m: 3, depth_m: 6, rise_m: 2, turn_deg: "٩٠" }],
    ladders: [{ at, turn_deg: 180 }],
    props: [{ at: { ...at, y: 2 }, width_m: 4, depth_m: 2 }],
    markers: [{ at, radius_m: 5 }],
  };
  expect(spotsIn(KINDS.levels, level)).toMatchObject([
    { figure: { kind: "box", turnDeg: 90, rises: true } },
    { figure: { kind: "ladder", turnDeg: 180 } },
    { y: 2, figure: { kind: "box", width: 4, depth: 2, turnDeg: 0, rises: false } },
    { figure: { kind: "circle", radiusM: 5 } },
  ]);
});

test("a plan shades high ground lighter, cliffs red and water blue", () => {
  const hill = (x, y) => ({ through: [{ x, z: 0, y }], radius_m: 4, edge_m: 2, filled: false });
  const ground = new Heightfield({ roughness_m: 0, water_m: -1, landforms: [hill(-10, 6), hill(10, -3)] }, 20);
  const picture = shadeTerrain(ground, 40);
  const [top, cliff, plain, lake] = [-10, -5, 0, 10].map((x) => picture.subarray(4 * (20 * 40 + x + 20)).slice(0, 3));
  expect(top[1]).toBeGreaterThan(plain[1]);
  expect([cliff, plain, lake].map((colour) => colour.indexOf(Math.max(...colour)))).toEqual([0, 1, 2]);
});

test("starters fit their schemas", () => {
  for (const [kind, parts] of Object.entries(starters.parts)) {
    for (const [pattern, value] of Object.entries(parts)) {
      const { schema } = fieldsIn(KINDS[kind]).find(({ path }) => patternOf(path) === pattern);
      expect(schema.safeParse(value).error, pattern).toBeUndefined();
    }
  }
});

test("changing one field of a part that is left out writes the part's other defaults too", () => {
  const { schema } = fieldsIn(KINDS.cards).find(({ path }) => patternOf(path) === "moves[].volley");
  const { fallback, fields } = shapeOf(schema);
  const set = vi.fn();
  slotIn({}, { schema, path: [], value: undefined, fallback, set }, "count", fields.count).set(3, true);
  expect(set).toHaveBeenCalledWith({ count: 3, every_s: 0 }, true);
});

test("a reference is a picker, also in a kind that the editors know nothing of", async () => {
  const tab = await openTab({ compiles: true });
  await tab.settle();
  const ids = (kind, path, record = {}) =>
    hintsFor(tab, kind, record)
      .choicesAt(path)
      ?.map(([one]) => one)
      .sort();
  expect(ids("modes", ["hero"])).toEqual(Object.keys(content.presets).sort());
  expect(ids("quests", ["giver"])).toEqual(Object.keys(content.npcs).sort());
  expect(ids("quests", ["goals", 0, "place"])).toContain("spring");
  expect(ids("cards", ["phases", 0, "moves", 1], { moves: [{ id: "a" }, { id: "b" }] })).toEqual(["a", "b"]);
  expect(ids("cards", ["moves", 0, "id"])).toBeUndefined();
  const blank = blankOf(KINDS.encounters, [], hintsFor(tab, "encounters", {}));
  expect(blank).toMatchObject({ name: { ar: "", en: "" }, hero_at: { x: 0, z: 0 } });
  expect(content.levels).toHaveProperty([blank.level]);
});
