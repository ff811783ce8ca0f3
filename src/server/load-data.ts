import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { compileLocales, type Locales } from "../data/compile-locales.ts";
import type { AllContent } from "../data/kinds.ts";
import { outdatedProblem } from "../data/migrations/outdated.ts";
import { DATA_FILE, type Source } from "../data/read/document.ts";
import { say } from "../data/read/messages.ts";
import { fileProblem, formatProblem, type Outcome, type Problem } from "../data/read/problem.ts";
import type { Language } from "../data/schemas/fields.ts";
import { compileContent, type ContentOptions } from "../game/content.ts";

export const PROJECT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "../..");

export interface GameData {
  content: AllContent;
  locales: Locales;
}

export interface Folders {
  /** Holds `content/` and `locales/`. */
  dataDir: string;
  modelsDir: string;
}

/** The project's own folders, but for those given here or in `CASTLE_WAR_DATA`. */
export function foldersFrom({ dataDir, modelsDir }: Partial<Folders> = {}): Folders {
  return {
    dataDir: path.resolve(dataDir ?? (process.env.CASTLE_WAR_DATA || path.join(PROJECT, "src/data"))),
    modelsDir: path.resolve(modelsDir ?? path.join(PROJECT, "public/models")),
  };
}

/** Short where that is possible, and the same on every system. */
function shownName(file: string): string {
  const relative = path.relative(process.cwd(), file);
  return (relative.startsWith("..") ? file : relative).replaceAll(path.sep, "/");
}

/** Editors keep their locks and backups in names that start with one of these. */
function isHidden(name: string): boolean {
  return /^[.~#]/.test(name);
}

export function isDataFile(file: string): boolean {
  return DATA_FILE.test(file) && !isHidden(path.basename(file));
}

export function dataFilesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return isHidden(entry.name) ? [] : dataFilesIn(file);
    return isDataFile(file) ? [file] : [];
  });
}

export function modelsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) => (name.endsWith(".glb") ? path.basename(name, ".glb") : []));
}

/** Reads and checks the content and the player's texts. */
export function loadData(
  folders: Partial<Folders> = {},
  { skipPaths }: Pick<ContentOptions, "skipPaths"> = {},
): Outcome<GameData> {
  const { dataDir, modelsDir } = foldersFrom(folders);
  const unopened: Problem[] = [];
  const open = (file: string): Source => {
    try {
      return { file: shownName(file), data: readFileSync(file) };
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code ?? String(error);
      unopened.push(fileProblem(shownName(file), say("unreadable", { cause })));
      return { file: shownName(file), data: "" };
    }
  };
  const openLocale = (language: string): Source => open(path.join(dataDir, "locales", `${language}.json`));

  const contentDir = path.join(dataDir, "content");
  const root = shownName(contentDir).replace(/.$/, "$&/");
  const sources = dataFilesIn(contentDir).map(open);
  const content = compileContent(sources, { root, models: modelsIn(modelsDir), skipPaths });
  const outdated = content.ok ? undefined : outdatedProblem(sources, root, shownName(dataDir) || ".");
  if (outdated) return { ok: false, problems: [outdated] };
  const locales = compileLocales({ ar: openLocale("ar"), en: openLocale("en") });
  const found = [...content.problems, ...locales.problems];
  const problems = [...unopened, ...found.filter(({ file }) => !unopened.some((other) => other.file === file))];
  if (!content.ok || !locales.ok) return { ok: false, problems };
  return { ok: true, value: { content: content.value, locales: locales.value }, problems };
}

/** Arabic where the terminal's locale is Arabic. */
export function localeLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return /^ar(?![a-z])/.test(LC_ALL || LC_MESSAGES || LANG || "") ? "ar" : "en";
}

/** One line for each problem. */
export function listProblems(problems: readonly Problem[]): string {
  return problems.map((problem) => formatProblem(problem, localeLanguage())).join("\n");
}
