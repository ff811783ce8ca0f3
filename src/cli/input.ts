import { createReadStream, existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { MAX_BYTES } from "../data/read/decode.ts";
import type { Document } from "../data/read/document.ts";
import { say } from "../data/read/messages.ts";
import { fileProblem, type Outcome, type Problem } from "../data/read/problem.ts";
import type { Text } from "../data/schemas/fields.ts";
import { codeOf } from "../server/error-code.ts";
import { dataFilesIn, loadData, type GameData } from "../server/load-data.ts";
import { ScenarioError } from "../sim/errors.ts";
import { checkScenario, type BuiltIns } from "../sim/read-scenario.ts";
import { isZip, openSource, RESULT, SNAPSHOT } from "../sim/reports/run-package.ts";
import type { Scenario } from "../sim/scenario.ts";
import type { Terminal } from "./terminal.ts";

/** A Run Package holds its whole log, so it may be far larger than a scenario. */
const MAX_ZIP_BYTES = 1 << 29;

const CAUSES: Record<string, Text> = {
  ENOENT: { ar: "لا يوجد ملف بهذا الاسم.", en: "There is no such file." },
  EISDIR: { ar: "هذا مجلد. سمِّ ملفًا فيه.", en: "This is a folder. Name a file in it." },
};

const STDIN_TWICE: Text = {
  ar: "يُقرأ الإدخال القياسي مرة واحدة. اكتب `-` مرة واحدة، وسمِّ الملفات الأخرى.",
  en: "Standard input can be read only once. Write `-` once, and name the other files.",
};
const READ_STDIN = new WeakSet<Terminal>();

/** Stops just past the limit, which is enough for the reader to refuse the file. */
async function bytesOf(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > (isZip(chunks[0] ?? "") ? MAX_ZIP_BYTES : MAX_BYTES)) break;
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or stdin for `-`. */
export async function readBytes(
  terminal: Terminal,
  path: string,
): Promise<Outcome<{ file: string; data: Uint8Array }>> {
  const file = path === "-" ? "stdin" : path;
  if (path === "-" && READ_STDIN.has(terminal)) return { ok: false, problems: [fileProblem(file, STDIN_TWICE)] };
  if (path === "-") READ_STDIN.add(terminal);
  let data: Uint8Array;
  try {
    data = await bytesOf(path === "-" ? terminal.streams.stdin : createReadStream(path));
  } catch (error) {
    const cause = codeOf(error);
    return { ok: false, problems: [fileProblem(file, CAUSES[cause] ?? say("unreadable", { cause }))] };
  }
  return { ok: true, value: { file, data }, problems: [] };
}

export async function open(terminal: Terminal, path: string): Promise<Outcome<Document>> {
  const source = await readBytes(terminal, path);
  return source.ok ? openSource(source.value) : source;
}

export function isFolder(path: string): boolean {
  try {
    return path !== "-" && statSync(path).isDirectory();
  } catch {
    // Opening it as a file will name the cause.
    return false;
  }
}

/** The path itself, or the JSON and YAML files under it but for exported results, which are no input. */
export function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const isResult = (file: string): boolean => basename(file) === RESULT && existsSync(join(dirname(file), SNAPSHOT));
  return dataFilesIn(path)
    .filter((file) => !isResult(file))
    .sort();
}

/** The values of all the outcomes, after their warnings are printed. Throws with every problem if any has an error. */
export function parseValueList<T>(terminal: Terminal, outcomes: readonly Outcome<T>[]): T[] {
  const problems: Problem[] = outcomes.flatMap((outcome) => outcome.problems);
  if (outcomes.some(({ ok }) => !ok)) throw new ScenarioError(problems);
  terminal.list(problems);
  return outcomes.flatMap((outcome) => (outcome.ok ? [outcome.value] : []));
}

export function unwrapOutcome<T>(terminal: Terminal, outcome: Outcome<T>): T {
  return parseValueList(terminal, [outcome])[0] as T;
}

/** The content as it is on disk now, so that a designer's last edit counts without a build. */
export function readContent(): GameData["content"] {
  const loaded = loadData({}, { skipPaths: true });
  if (!loaded.ok) throw new ScenarioError(loaded.problems);
  return loaded.value.content;
}

/** Read on first use: a scenario that holds its own cards needs no content, sound or not. */
export function lazyBuiltIns(): BuiltIns {
  let content: BuiltIns | undefined;
  return {
    get cards() {
      return (content ??= readContent()).cards;
    },
    get configs() {
      return (content ??= readContent()).configs;
    },
  };
}

export async function readScenario(
  terminal: Terminal,
  path: string,
  builtIns = lazyBuiltIns(),
): Promise<Outcome<Scenario>> {
  const opened = await open(terminal, path);
  return opened.ok ? checkScenario(opened.value, builtIns) : opened;
}
