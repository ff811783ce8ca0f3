import { readdirSync, readFileSync } from "node:fs";
import { validateBytes } from "gltf-validator";
import { expect, test } from "vitest";

const folder = new URL("../../public/models/", import.meta.url);
const WARNING = 1;

test.each(readdirSync(folder))("%s passes Khronos's validator without an error or a warning", async (name) => {
  const { issues, info } = await validateBytes(new Uint8Array(readFileSync(new URL(name, folder))), { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity <= WARNING)).toEqual([]);
  expect(info.totalTriangleCount).toBeGreaterThan(0);
});
