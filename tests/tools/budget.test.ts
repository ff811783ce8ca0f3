import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import { checkBudget, checkPrecache, measureFirstDownload, measurePrecache } from "../../tools/build/budget.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const GRAPH = {
  "index.html": { file: "assets/a.js", imports: ["_shared"], css: ["assets/a.css"], dynamicImports: ["src/later.ts"] },
  "src/scene/stage.ts": { file: "assets/b.js", imports: ["index.html"] },
  "node_modules/workbox-window/index.js": { file: "assets/workbox.js" },
  _shared: { file: "assets/shared.js", imports: ["_deep"] },
  _deep: { file: "assets/deep.js", imports: ["_shared"], assets: ["assets/deep.png"] },
  "src/later.ts": { file: "assets/later.js", imports: ["_shared"], css: ["assets/later.css"] },
};

/** Random bytes do not compress, so each file weighs its size. */
function check(kilobytes: Record<string, number>, graph: object = GRAPH) {
  const files = Object.entries(kilobytes).map(([name, size]) => [name, randomBytes(size * 1000)]);
  const folder = temporaryFolder({ ...Object.fromEntries(files), ".vite/manifest.json": JSON.stringify(graph) });
  return checkBudget(measureFirstDownload(folder));
}

it("counts what the courtyard waits for, through every static import, and nothing that loads later", () => {
  const scripts = { "assets/a.js": 200, "assets/b.js": 100, "assets/shared.js": 10, "assets/deep.js": 9 };
  const others = { "assets/a.css": 10, "assets/deep.png": 20, "models/castle.glb": 100 };
  const later = ["assets/later.js", "assets/later.css", "models/troll.glb", "studio.html", "sw.js", "icons/c.png"];
  const report = check({ ...scripts, ...others, ...Object.fromEntries(later.map((name) => [name, 99])) });
  expect(report).toMatch(/449\.\d of 450\.0 kB; JavaScript 319\.\d kB/);
});

it("fails when a chunk that must count is not in the bundle", () => {
  expect(() => check({}, { ...GRAPH, "src/scene/stage.ts": undefined })).toThrow("No chunk starts at");
});

it("reports a first download that is over 450 kB", () => {
  expect(() => check({ "assets/a.js": 300, "fonts/b-core.woff2": 151 })).toThrow("over its budget");
});

function checkStored(kilobytes: Record<string, number>, listed = Object.keys(kilobytes)) {
  const files = Object.entries(kilobytes).map(([name, size]) => [name, randomBytes(size * 1000)]);
  const worker = `precache([${listed.map((name) => `{url:"${name}",revision:null}`).join()}])`;
  return checkPrecache(measurePrecache(temporaryFolder({ ...Object.fromEntries(files), "sw.js": worker })));
}

it("reports a service worker that stores more than 3 MB, and names the heaviest file", () => {
  const files = { "studio/a.js": 900, "models/b.glb": 2097, "unlisted.js": 3 };
  expect(checkStored(files, ["studio/a.js", "models/b.glb"])).toMatch(/299\d\.\d of 3000\.0 kB/);
  expect(() => checkStored(files)).toThrow(/over its budget\.\n +209\d\.\d kB {2}models\/b\.glb/);
  expect(() => checkStored(files, [])).toThrow("lists no files");
});
