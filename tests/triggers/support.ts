import { readFileSync } from "node:fs";
import { compile } from "../../src/data/compile.ts";
import { contentFiles } from "../data/helpers.ts";

const shipped = contentFiles();
const sample = (file) => readFileSync(new URL(`tide/${file}`, import.meta.url), "utf8");

/** Compiles the content after `edit`, without the slow walk over every level. */
export function compiled(edit) {
  const files = structuredClone(shipped);
  edit(files);
  const sources = Object.entries(files).map(([file, value]) => ({
    file,
    data: typeof value === "string" ? value : JSON.stringify(value, null, 2),
  }));
  return compile(sources, { checkReachability: () => {} });
}

/** A designer's own bundle, symbol and axis, as the manual's recipe adds them. */
export function addTide(files) {
  for (const file of ["bundles/high-tide.yaml", "symbols/wave.yaml"]) files[file] = sample(file);
  files["resolver.json"].axes = [JSON.parse(sample("axis.json"))];
  files["resolver.json"].table.unshift({ bundle: "high_tide", when: { tide: ["high"] } });
}

/** The English message of each problem, by its field. */
export const messagesOf = ({ problems }) =>
  Object.fromEntries(problems.map(({ field, message }) => [field, message.en]));
