import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { readJson } from "../../src/data/read/json.ts";
import { editorFiles } from "./json-schemas.ts";
import { PROJECT } from "../../src/server/load-data.ts";

for (const [name, generated] of Object.entries(editorFiles())) {
  const file = path.join(PROJECT, name);
  // The editor's settings file may hold other settings too.
  const kept = name.startsWith(".vscode") && existsSync(file) && readJson({ file, data: readFileSync(file) }).value;
  const text = JSON.stringify({ ...(kept as object), ...generated });
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), parser: "json" }));
  console.log(name);
}
