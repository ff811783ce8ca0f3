import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { upgradeFolderV1, type UpgradedFile } from "../data/migrations/folder-v1.ts";
import { contentFilesOf } from "../data/migrations/outdated.ts";
import { idsUnder } from "../data/migrations/text-v1.ts";
import { differences } from "../data/pack/differences.ts";
import { editJson } from "../data/pack/edit-json.ts";
import { valueOf } from "../data/pack/records.ts";
import { decode } from "../data/read/decode.ts";
import type { Source } from "../data/read/document.ts";
import { fileProblem, type Problem } from "../data/read/problem.ts";
import { LANGUAGES } from "../data/schemas/fields.ts";
import { compileContent } from "../game/content.ts";
import { foldersFrom, PROJECT } from "../server/load-data.ts";
import { contentSourcesIn } from "../server/load-sheets.ts";
import { Refusal, ScenarioError } from "../sim/errors.ts";
import { EXIT, type Terminal } from "./terminal.ts";

export interface UpgradeFlags {
  readonly data?: string;
}

/** The parts that a version 1 content folder has once it is upgraded. The game needs whatever has been added since. */
const PARTS_V1 =
  `adventure assists band bundles cards configs difficulties encounters events game gear hero items levels
  looks loot modes movesets music npcs outfits palette presets quests realm regions resolver rewards roaming shard shops
  sounds teams upgrades`.split(/\s+/);
/** The files that the game has gained within those parts. */
const NEWER_FILES = ["sounds/structures.json"];
const GAME_DATA = join(PROJECT, "src/data");

const TEXTS = {
  noContent: {
    ar: "لا يحوي هذا المجلد `content/`. سمِّ مجلد البيانات بالخيار `--data`.",
    en: "This folder has no `content/` in it. Name the data folder with `--data`.",
  },
  upToDate: { ar: "لا شيء يحتاج إلى ترقية.", en: "Nothing needs an upgrade." },
  faulty: {
    ar: "لم يتغيّر شيء: ستبقى هذه الأخطاء في المحتوى بعد الترقية. أصلحها ثم أعد الأمر.",
    en: "Nothing was changed: the content would have these errors after the upgrade. Mend them, and run it again.",
  },
};

function partOf({ file }: Source): string {
  return /^[^/.]*/.exec(file)?.[0] ?? "";
}

function idsIn(sources: readonly Source[]): string[] {
  return contentFilesOf(sources).flatMap((file) => idsUnder(file, "id").map((id) => `${file.kind}/${id}`));
}

/** The game's own files that are newer than the folder, except where the designer has taken a file's name or ids. */
function newerParts(sources: readonly Source[]): UpgradedFile[] {
  const known = new Set([...PARTS_V1, ...sources.map(partOf)]);
  const taken = new Set([...sources.map(({ file }) => file), ...idsIn(sources)]);
  const isFree = (source: Source): boolean => ![source.file, ...idsIn([source])].some((name) => taken.has(name));
  return contentSourcesIn(GAME_DATA)
    .filter((source) => !known.has(partOf(source)) || (NEWER_FILES.includes(source.file) && isFree(source)))
    .map(({ file, data }) => ({ file, text: String(data) }));
}

/** The player's texts that the game has gained. The designer's own wording stays. */
function newerTexts(dataDir: string): UpgradedFile[] {
  return LANGUAGES.flatMap((language) => {
    const file = `locales/${language}.json`;
    if (!existsSync(join(dataDir, file))) return [];
    const [own, game] = [dataDir, GAME_DATA].map((folder) => decode(readFileSync(join(folder, file))).text);
    const [before, all] = [own, game].map((text = "") => valueOf({ syntax: "json", text }));
    const missing = differences(before, all).filter((each) => each.before === undefined && each.path.length > 0);
    const text = missing.reduce((edited, { path, after }) => editJson(edited, path, after), own ?? "");
    return missing.length === 0 ? [] : [{ file, from: file, text }];
  });
}

/** The errors that the content would have, placed in the files as they are named now. */
function errorsAfter(sources: readonly Source[], files: readonly UpgradedFile[], dataDir: string): Problem[] {
  const replaced = new Set(files.map(({ from }) => from));
  const upgraded = [
    ...sources.filter(({ file }) => !replaced.has(file)),
    ...files.map(({ file, text }) => ({ file, data: text })),
  ];
  return compileContent(upgraded)
    .problems.filter(({ severity }) => severity === "error")
    .map((problem) => {
      const file = files.find((one) => one.file === problem.file)?.from ?? problem.file;
      return { ...problem, file: join(dataDir, "content", file) };
    });
}

function removeEmptyFolders(folder: string): void {
  if (!existsSync(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) removeEmptyFolders(join(folder, entry.name));
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

/** Each old file is moved aside until all the new ones are written, so that a failure can put everything back. */
function writeAll(dataDir: string, files: readonly UpgradedFile[]): void {
  const undo: (() => void)[] = [];
  const olds: string[] = [];
  try {
    for (const { file, from, text } of files) {
      if (from !== undefined) {
        const old = join(dataDir, from);
        const aside = join(dirname(old), `.${basename(old)}.before-upgrade`);
        renameSync(old, aside);
        undo.push(() => renameSync(aside, old));
        olds.push(aside);
      }
      const target = join(dataDir, file);
      const created = mkdirSync(dirname(target), { recursive: true });
      if (created) undo.push(() => rmSync(created, { recursive: true }));
      const descriptor = openSync(target, "wx");
      undo.push(() => rmSync(target));
      try {
        writeFileSync(descriptor, text);
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    const cause = error instanceof Error ? error.message : String(error);
    throw new Refusal({
      ar: `تعذّرت الكتابة، فلم يتغيّر شيء: ${cause}`,
      en: `Writing failed, so nothing was changed: ${cause}`,
    });
  }
  for (const old of olds) rmSync(old);
}

/** Rewrites a data folder of version 1 for today's game: all of it, and only if its content then compiles. */
export async function upgradeData(terminal: Terminal, flags: UpgradeFlags): Promise<number> {
  const { dataDir } = foldersFrom(flags.data === undefined ? {} : { dataDir: flags.data });
  const contentDir = join(dataDir, "content");
  const sources = contentSourcesIn(dataDir);
  if (sources.length === 0) throw new ScenarioError([fileProblem(dataDir, TEXTS.noContent)]);
  const upgraded = upgradeFolderV1(sources);
  if (upgraded.length === 0) {
    await terminal.print(`${TEXTS.upToDate[terminal.language]}\n`);
    return EXIT.ok;
  }
  const content = [...upgraded, ...newerParts(sources)];
  const errors = errorsAfter(sources, content, dataDir);
  if (errors.length > 0) {
    terminal.list(errors);
    terminal.tell(TEXTS.faulty);
    return EXIT.badInput;
  }
  const files = [
    ...content.map(({ file, from, text }) => ({
      file: `content/${file}`,
      text,
      ...(from && { from: `content/${from}` }),
    })),
    ...newerTexts(dataDir),
  ];
  writeAll(dataDir, files);
  for (const kind of ["arenas", "lands"]) removeEmptyFolders(join(contentDir, kind));
  const lines = files.map(({ file, from = file }) => (from === file ? file : `${from} -> ${file}`));
  const tally = {
    ar: `تمّت الترقية. الملفات المكتوبة: ${files.length}.`,
    en: `Upgraded. Files written: ${files.length}.`,
  };
  await terminal.print(`${[...lines, tally[terminal.language]].join("\n")}\n`);
  return EXIT.ok;
}
