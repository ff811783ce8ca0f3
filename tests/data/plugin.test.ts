import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, createServer, type Rolldown } from "vite";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ADVENTURE_PARTS } from "../../src/data/kinds.ts";
import { loadData } from "../../src/server/load-data.ts";
import { contentPlugin } from "../../tools/content/plugin.ts";
import { STATUS_EVENT } from "../../tools/content/status.ts";
import { content, locales } from "../support/content.ts";
import { scratchData } from "../support/scratch-data.ts";
import { lines } from "./helpers.ts";

const KERN = "cards/kern.json";
const PATIENCE = { timeout: 60_000 };

let data: ReturnType<typeof scratchData>;
beforeEach(() => void (data = scratchData()));
afterEach(() => data.remove());

function config() {
  const { dataDir } = data;
  return {
    configFile: false as const,
    root: dataDir,
    logLevel: "silent" as const,
    plugins: [contentPlugin({ dataDir })],
  };
}

async function bundle() {
  const entry = path.join(data.dataDir, "main.js");
  writeFileSync(
    entry,
    'export * from "virtual:content"; export * from "virtual:sound"; export * from "virtual:effects";',
  );
  const built = await build({ ...config(), build: { write: false, lib: { entry, formats: ["es"] } } });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0];
}

const run = (code: string) => import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);

async function serve() {
  const server = await createServer({ ...config(), server: { middlewareMode: true, ws: false } });
  onTestFinished(() => server.close());
  const { client } = server.environments;
  const send = vi.spyOn(client.hot, "send");
  await expect.poll(() => server.watcher.getWatched()[data.pathOf("cards")], PATIENCE).toContain("kern.json");
  return {
    served: async () => (await run((await client.transformRequest("virtual:content"))!.code)).content,
    /** What the page is told after `edit`. */
    async after(edit: () => unknown) {
      send.mockClear();
      edit();
      await expect.poll(() => send, PATIENCE).toHaveBeenCalledWith(STATUS_EVENT, expect.anything());
      const calls: unknown[][] = send.mock.calls;
      return { status: calls[0]![1], reloaded: calls.length > 1 };
    },
  };
}

test("a build holds the frozen content and texts, and no other module", async () => {
  const chunk = await bundle();
  const built = await run(chunk.code);
  const { sounds, music, band, effects, ...silent } = content;
  const first = Object.fromEntries(Object.entries(silent).filter(([name]) => !ADVENTURE_PARTS.includes(name)));
  const levels = built.content.levels;
  expect(Object.values(content.regions).filter(({ level }) => level in levels)).toEqual([]);
  expect(levels).toHaveProperty([content.encounters.kern.level]);
  expect(content.levels).toMatchObject(levels);
  expect({ ...built }).toEqual({
    content: { ...first, levels },
    locales,
    soundContent: { sounds, music, band },
    effectContent: { effects },
  });
  expect(Object.isFrozen(built.content.cards.kern.moves[0])).toBe(true);
  expect(chunk.moduleIds.filter((id) => !id.endsWith("main.js"))).toEqual([
    "\0virtual:content",
    "\0virtual:sound",
    "\0virtual:effects",
  ]);
});

test("a build with problems fails and lists them all", async () => {
  const line = data.set(KERN, ["stats", "atk"], -1);
  data.set("game.json", ["start", "mode"], "nowhere");
  await expect(bundle()).rejects.toThrow(new RegExp(`kern.json:${line}:\\d+: .*stats.atk.*\\n.*start.mode`));
});

test("the dev server reloads on a change, and keeps the last good data through a mistake", async () => {
  const { served, after } = await serve();
  expect((await served()).hash).toBe(content.hash);

  expect(await after(() => data.set(KERN, ["stats", "atk"], 7))).toMatchObject({ reloaded: true });
  expect(await after(() => data.set(KERN, ["stats", "atk"], "lots"))).toMatchObject({
    reloaded: false,
    status: { playable: true, problems: [{ field: "stats.atk" }] },
  });
  expect((await served()).cards.kern.stats.atk).toBe(7);

  expect(await after(() => data.set(KERN, ["stats", "atk"], 8))).toMatchObject({ status: { problems: [] } });
  expect((await served()).cards.kern.stats.atk).toBe(8);
});

test("the dev server follows files as they are added and deleted", async () => {
  const { served, after } = await serve();
  const file = data.pathOf("gear/ring.yaml");
  await after(() => writeFileSync(file, "id: ring\nname: { ar: خاتم, en: Ring }"));
  expect((await served()).gear).toHaveProperty("ring");
  expect(await after(() => rmSync(file))).toMatchObject({ reloaded: true });
  expect((await served()).hash).toBe(content.hash);
});

test("a dev server started on broken data serves it once it is mended", async () => {
  data.set(KERN, ["stats", "atk"], "lots");
  const { served, after } = await serve();
  await expect(served()).rejects.toThrow("has problems");
  expect(await after(() => data.set(KERN, ["stats", "atk"], 9))).toMatchObject({ reloaded: true });
  expect((await served()).cards.kern.stats.atk).toBe(9);
});

test("editors' own files and notes are not content", () => {
  for (const name of [".#kern.json", "kern.json~", "~$kern.json", "README.md"]) {
    writeFileSync(data.pathOf(`cards/${name}`), "?");
  }
  expect(loadData(data)).toMatchObject({ ok: true, value: { content: { hash: content.hash } } });
});

test("a file that cannot be opened is one problem", () => {
  symlinkSync("nowhere.json", data.pathOf("cards/lost.json"));
  expect(lines(loadData(data))).toEqual([expect.stringMatching(/lost.json:1:1: .*ENOENT/)]);
});

test("models are looked for in their folder", () => {
  const modelsDir = path.join(data.dataDir, "models");
  mkdirSync(modelsDir);
  for (const name of readdirSync("public/models")) writeFileSync(path.join(modelsDir, name), "");
  rmSync(path.join(modelsDir, "catapult.glb"));
  expect(lines(loadData({ ...data, modelsDir }))).toEqual([expect.stringContaining("no model `catapult.glb`")]);
});

test("a page that reads only JSON does not download the YAML library", async () => {
  const entry = ["src/data/read/json.ts", "src/data/read/check.ts"].map((file) => path.resolve(file));
  const built = await build({ ...config(), build: { write: false, lib: { entry, formats: ["es"] } } });
  const modules = (built as Rolldown.RolldownOutput[])[0]!.output.flatMap((file) =>
    "code" in file ? file.moduleIds : [],
  );
  expect(modules.join()).toContain("node_modules/jsonc-parser/");
  expect(modules.join()).not.toContain("node_modules/yaml/");
});
