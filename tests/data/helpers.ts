import { readdirSync, readFileSync } from "node:fs";
import { readDocument } from "../../src/data/read/document.ts";
import { formatProblem, type Problem } from "../../src/data/read/problem.ts";
import { compileContent } from "../../src/game/content.ts";

const FOLDER = new URL("../../src/data/content/", import.meta.url);

// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Files = Record<string, any>;

/** A fresh copy of the game's content as plain values, by file name. */
export function contentFiles(): Files {
  const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  return Object.fromEntries(
    names
      .filter((name) => /\.(json|yaml)$/.test(name))
      .map((file) => [file, readDocument({ file, data: readFileSync(new URL(file, FOLDER)) }).value]),
  );
}

/** Compiles the game's content after `edit`. A file set to a string is taken as that text. */
export function compileEdited(edit: (files: Files) => unknown, models?: string[]) {
  const files = contentFiles();
  edit(files);
  const sources = Object.entries(files).map(([file, value]) => ({
    file,
    data: typeof value === "string" ? value : JSON.stringify(value, null, 2),
  }));
  return compileContent(sources, { models });
}

export function lines({ problems }: { problems: readonly Problem[] }) {
  return problems.map((problem) => formatProblem(problem, "en"));
}

/** The text as Windows saves it for Arabic. */
export function windows1256(text: string) {
  const table = new TextDecoder("windows-1256").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (character) => table.indexOf(character));
}
