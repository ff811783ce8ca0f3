import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import { checkBudget, measureFirstDownload } from "../../tools/build/budget.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

/** Random bytes do not compress, so each file weighs its size. */
function check(kilobytes: Record<string, number>) {
  const files = Object.entries(kilobytes).map(([name, size]) => [name, randomBytes(size * 1000)]);
  return checkBudget(measureFirstDownload(temporaryFolder(Object.fromEntries(files))));
}

it("counts all but what loads later", () => {
  const report = check({ "assets/a.js": 319, "models/castle.glb": 130, "sw.js": 99, "icons/c.png": 99 });
  expect(report).toMatch(/449\.\d of 450\.0 kB; JavaScript 319\.\d of 320\.0 kB/);
});

it("fails a build with too much JavaScript, or too much in all", () => {
  expect(() => check({ "assets/a.js": 200, "assets/b.js": 121 })).toThrow("over its budget");
  expect(() => check({ "assets/a.js": 300, "fonts/b.woff2": 151 })).toThrow("over its budget");
});
