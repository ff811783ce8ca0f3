import { parseJson } from "./json.ts";
import { buildDocument, type Document, type Source } from "./tree.ts";
import { parseYaml } from "./yaml.ts";

export type { Document, Source };

export const DATA_FILE = /\.(jsonc?|ya?ml)$/i;

function isJson(file: string, text: string): boolean {
  return DATA_FILE.test(file) ? /\.jsonc?$/i.test(file) : /^[\s\p{Cf}]*[{[/]/u.test(text);
}

/** Reads JSON or YAML, told apart by the file's ending or else by how the text starts. Never throws on bad input. */
export function readDocument(source: Source): Document {
  return buildDocument(source, (text, tree) => (isJson(source.file, text) ? parseJson : parseYaml)(text, tree));
}
