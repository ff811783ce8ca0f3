import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
const readmes = readdirSync(".").filter((name) => /^README.*\.md$/.test(name));
const docs = readdirSync("docs", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
  .map((entry) => join(entry.parentPath, entry.name));
const pages = [...readmes, ...docs.filter((file) => file.endsWith(".md"))];

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/(?:\]\(|\b(?:src|href)=")([^)"\s]+)/g)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [path, anchor] = decodeURI(link).split("#");
      return { link, anchor, file: path ? join(dirname(page), path) : page };
    });

test.each(pages)("the links, anchors, pictures and scripts that %s names exist", (page) => {
  const dead = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor)),
  );
  expect(dead.map(({ link }) => link)).toEqual([]);
  const named = [...readFileSync(page, "utf8").matchAll(/npm run ([\w:-]*\w)/g)].map(([, name]) => name);
  expect(named.filter((name) => !Object.hasOwn(scripts, name))).toEqual([]);
});

test("links lead from the README to every page", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) {
    for (const { file } of linksOf(page)) if (pages.includes(file)) reached.add(file);
  }
  expect(pages.filter((page) => !reached.has(page))).toEqual([]);
});
