import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isDraftPack, readDraftPack } from "../data/pack/pack.ts";
import { checkDocument } from "../data/read/check.ts";
import type { Document } from "../data/read/document.ts";
import { fileProblem, hasErrors, type Problem } from "../data/read/problem.ts";
import { checkChanges } from "../game/content.ts";
import { foldersFrom, loadData, modelsIn } from "../server/load-data.ts";
import { loadSheets } from "../server/load-sheets.ts";
import { hitList } from "../sim/hit-list.ts";
import { checkScenario, type BuiltIns } from "../sim/read-scenario.ts";
import { checkUsersPack } from "../sim/reference/built-in.ts";
import { checkPack, kindOf } from "../sim/reference/read-pack.ts";
import { filesAt, isFolder, lazyBuiltIns, open, readContent } from "./input.ts";
import { EXIT, type Terminal } from "./terminal.ts";

const NO_FILES = { ar: "لا ملف JSON أو YAML في هذا المجلد.", en: "This folder holds no JSON or YAML file." };
const DATA_TABLES = ["game", "hero", "resolver"];

/** The data folder that `path` is, holds as a project does, or lies in. Content is only ever checked whole. */
function dataFolderOf(path: string): string | undefined {
  if (path === "-" || !existsSync(path)) return undefined;
  const candidates = [path, join(path, "data"), join(path, "src/data")];
  for (let at = resolve(path); at !== dirname(at); at = dirname(at)) {
    if (basename(at) === "content") candidates.push(dirname(at));
  }
  return candidates.find((folder) => DATA_TABLES.some((table) => existsSync(join(folder, "content", `${table}.json`))));
}

function checkContent(dataDir: string): Problem[] {
  const ours = resolve(dataDir) === foldersFrom().dataDir;
  return loadData(ours ? {} : { dataDir, modelsDir: join(dataDir, "../../public/models") }).problems;
}

/** A pack from the studio is checked as it would be imported: on top of the game's content. */
async function checkDrafts(document: Document): Promise<Problem[]> {
  const { dataDir, modelsDir } = foldersFrom();
  readContent();
  const shipped = loadSheets(dataDir);
  const pack = await readDraftPack(document, () => shipped);
  if (!pack.ok) return pack.problems;
  const { problems } = checkChanges(shipped, pack.value, modelsIn(modelsDir));
  return problems.map((problem) => ({ ...problem, file: `${document.file}#${problem.file}` }));
}

function recordsOf({ value }: Document): unknown[] {
  return Array.isArray(value) ? value : [value];
}

/** Files of cards, configs and tests that come from one folder may name each other, as they do in a pack. */
async function checkTogether(documents: readonly Document[], builtIns: BuiltIns): Promise<Problem[]> {
  const problems: Problem[] = [];
  const parts: Document[] = [];
  for (const document of documents) {
    const kind = kindOf(recordsOf(document)[0]);
    if (isDraftPack(document.value)) problems.push(...(await checkDrafts(document)));
    else if (kind === "hits") problems.push(...checkDocument(document, hitList).problems);
    else if (kind === "scenario" || kind === undefined) problems.push(...checkScenario(document, builtIns).problems);
    else parts.push(document);
  }
  const hasTests = parts.flatMap(recordsOf).some((record) => ["test", "pack"].includes(kindOf(record) ?? ""));
  const pack = hasTests ? checkUsersPack(parts, readContent()) : checkPack(parts, { cards: {}, configs: {} });
  return [...problems, ...pack.problems];
}

async function checkPath(terminal: Terminal, path: string, builtIns: BuiltIns): Promise<Problem[]> {
  const files = filesAt(path);
  if (isFolder(path) && files.length === 0) return [fileProblem(path, NO_FILES)];
  const problems: Problem[] = [];
  const documents: Document[] = [];
  for (const file of files) {
    const opened = await open(terminal, file);
    problems.push(...opened.problems);
    if (opened.ok) documents.push(opened.value);
  }
  return [...problems, ...(await checkTogether(documents, builtIns))];
}

export async function validatePaths(terminal: Terminal, paths: readonly string[]): Promise<number> {
  const dataDirs = paths.length === 0 ? [foldersFrom().dataDir] : paths.flatMap((path) => dataFolderOf(path) ?? []);
  const problems = [...new Set(dataDirs.map((folder) => resolve(folder)))].flatMap(checkContent);
  const builtIns = lazyBuiltIns();
  for (const path of paths) {
    if (dataFolderOf(path) === undefined) problems.push(...(await checkPath(terminal, path, builtIns)));
  }
  terminal.list(problems);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const tally = { ar: `الأخطاء: ${errors}، التحذيرات: ${warnings}.`, en: `Errors: ${errors}, warnings: ${warnings}.` };
  if (hasErrors(problems)) {
    terminal.tell(tally);
    return EXIT.badInput;
  }
  await terminal.print(`${{ ar: "سليم.", en: "Valid." }[terminal.language]} ${tally[terminal.language]}\n`);
  return EXIT.ok;
}
