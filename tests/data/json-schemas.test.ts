import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { COLLECTIONS } from "../../src/data/kinds.ts";
import { editorFiles } from "../../tools/content/json-schemas.ts";
import { content } from "../support/content.ts";

const generated = editorFiles();
const committed = (name: string) => JSON.parse(readFileSync(name, "utf8"));

// Not strict, as the schemas hold keywords that only editors know. Each is compiled once, and is not worth optimising.
const ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } });

function accepts(kind: string, value: unknown) {
  return ajv.validate(generated[`schemas/${kind}.schema.json`]!, value);
}

test("the committed JSON Schemas are current: if not, run `npm run schemas`", () => {
  const schemas = readdirSync("schemas").map((name) => [`schemas/${name}`, committed(`schemas/${name}`)]);
  const { ".vscode/settings.json": settings, ...expected } = generated;
  expect(Object.fromEntries(schemas)).toEqual(expected);
  expect(committed(".vscode/settings.json")).toMatchObject(settings!);
});

test("an editor accepts the game's content", () => {
  const refused = Object.entries(content).filter(
    ([kind, value]) => kind !== "hash" && !accepts(kind, kind in COLLECTIONS ? Object.values(value) : value),
  );
  expect(refused.map(([kind]) => kind)).toEqual([]);
});

test("an editor accepts $schema and aliases, and marks a misspelt or missing key", () => {
  const card = (stats: object) => ({ ...content.cards.dummy, $schema: "cards.schema.json", stats });
  expect(accepts("cards", card({ HP: 1, ATK: 1, def: 1 }))).toBe(true);
  expect(accepts("cards", card({ HP: 1, ATK: 1, def: 1, evaa: 0 }))).toBe(false);
  expect(accepts("cards", card({ HP: 1, def: 1 }))).toBe(false);
  expect(accepts("palette", { ...content.palette, $schema: "palette.schema.json" })).toBe(true);
});
