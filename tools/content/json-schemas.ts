import * as z from "zod/mini";
import { COLLECTIONS, TABLES } from "../../src/data/kinds.ts";
import { KEY_ALIASES, OPTION_ALIASES } from "../../src/data/schemas/fields.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const CONTENT = "src/data/content";

function allowKeyAliases(json: JsonSchema, aliases: Readonly<Record<string, string>>): void {
  const { properties = {}, required = [] } = json;
  for (const [alias, key] of Object.entries(aliases)) {
    // Accepted, but not offered: completion teaches one name for each field.
    properties[alias] = { description: `Another name for ${key}.`, doNotSuggest: true };
  }
  const spellings = (key: string): string[] => [key, ...Object.keys(aliases).filter((name) => aliases[name] === key)];
  const aliased = required.filter((key) => spellings(key).length > 1);
  if (aliased.length === 0) return;
  json.required = required.filter((key) => !aliased.includes(key));
  json.allOf = aliased.map((key) => ({ anyOf: spellings(key).map((name) => ({ required: [name] })) }));
}

function recordSchema(schema: z.ZodMiniType): JsonSchema {
  const record: JsonSchema = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-07",
    override({ zodSchema, jsonSchema }) {
      const keyAliases = KEY_ALIASES.get(zodSchema);
      if (keyAliases) allowKeyAliases(jsonSchema, keyAliases);
      const optionAliases = Object.keys(OPTION_ALIASES.get(zodSchema) ?? {});
      if (jsonSchema.enum) jsonSchema.enum = [...new Set([...jsonSchema.enum, ...optionAliases])];
    },
  });
  delete record.$schema;
  const withoutSchemaKey = record.propertyNames;
  if (withoutSchemaKey) record.propertyNames = { anyOf: [{ const: "$schema" }, withoutSchemaKey as JsonSchema] };
  return { ...record, properties: { ...record.properties, $schema: { type: "string" } } };
}

function fileSchema(body: JsonSchema): JsonSchema {
  const $comment = "Written by `npm run schemas` from src/data/schemas. Do not edit.";
  const leniency = { allowComments: true, allowTrailingCommas: true };
  return { $schema: "http://json-schema.org/draft-07/schema#", $comment, ...leniency, ...body };
}

function oneOrMany(record: JsonSchema): JsonSchema {
  const one = { $ref: "#/definitions/record" };
  return { anyOf: [one, { type: "array", items: one }], definitions: { record } };
}

/** What editors need for completion, by path from the project's root: a schema for each kind of file, and the wiring. */
export function editorFiles(): Record<string, object> {
  const kinds = [
    ...Object.entries(COLLECTIONS).map(([name, schema]) => {
      return { name, files: `${CONTENT}/${name}/**/*`, body: oneOrMany(recordSchema(schema)) };
    }),
    ...Object.entries(TABLES).map(([name, schema]) => {
      return { name, files: `${CONTENT}/${name}`, body: recordSchema(schema) };
    }),
  ].map((kind) => ({ ...kind, file: `schemas/${kind.name}.schema.json` }));
  return {
    ...Object.fromEntries(kinds.map(({ file, body }) => [file, fileSchema(body)])),
    ".vscode/settings.json": {
      "json.schemas": kinds.map(({ file, files }) => ({ fileMatch: [`/${files}.json`], url: `./${file}` })),
      "yaml.schemas": Object.fromEntries(kinds.map(({ file, files }) => [`./${file}`, `/${files}.yaml`])),
    },
  };
}
