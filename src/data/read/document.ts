// Reads JSON and YAML as people save them, and words every problem with its file, line and likely mend. Start here;
// check.ts then holds a document to a schema.
import { parseJson } from "./json.ts";
import { buildDocument, type Document, type Source } from "./tree.ts";
import { parseYaml } from "./yaml.ts";

export type { Document, Source };

export const DATA_FILE = /\.(jsonc?|ya?ml)$/i;

const JSON_START = /^[\s\p{Cf}]*(?:[{[]|\/[/*])/u;
/** YAML may be written in brackets too, and then shows by what no JSON starts with: a bare word, or its own marks. */
const FLOW_YAML_START = /^[\s\p{Cf}{[]*[\p{L}_$'&#]/u;

function isJson(file: string, text: string): boolean {
  return DATA_FILE.test(file) ? /\.jsonc?$/i.test(file) : JSON_START.test(text) && !FLOW_YAML_START.test(text);
}

/** Reads JSON or YAML, told apart by the file's ending or else by how the text starts. Never throws on bad input. */
export function readDocument(source: Source): Document {
  return buildDocument(source, (text, tree) => (isJson(source.file, text) ? parseJson : parseYaml)(text, tree));
}
