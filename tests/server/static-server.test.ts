import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { serveFolder, type ServeOptions } from "../../src/server/static-server.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const script = "console.log('قلعة');\n".repeat(500);
const names = ["sw.js", "assets/a-1.js", "m.glb", "f.woff2", "a.webmanifest", "i.svg"];
const files = {
  "outside.txt": "not part of the game",
  "dist/index.html": "<h1>حرب القلاع</h1>",
  ...Object.fromEntries(names.map((name) => [`dist/${name}`, script])),
};

async function serve(options: Partial<ServeOptions> = {}) {
  const folder = join(temporaryFolder(files), "dist");
  const server = await serveFolder({ folder, ...options });
  onTestFinished(() => server.close());
  return { ...server, folder };
}

describe("the static server", () => {
  it("serves the page for a room link", async () => {
    const { url } = await serve();
    expect(await (await fetch(`${url}?room=a/b.c&debug`)).text()).toBe("<h1>حرب القلاع</h1>");
  });

  it.each([
    ["", "text/html;charset=utf-8", "no-cache", null],
    ["sw.js", "text/javascript", "no-cache", "gzip"],
    ["assets/a-1.js", "text/javascript", "public, max-age=31536000, immutable", "gzip"],
    ["m.glb", "model/gltf-binary", "no-cache", "gzip"],
    ["f.woff2", "font/woff2", "no-cache", null],
    ["a.webmanifest", "application/manifest+json", "no-cache", "gzip"],
    ["i.svg", "image/svg+xml", "no-cache", "gzip"],
  ])("sends /%s as %s, %s, encoded as %s", async (path, ...expected) => {
    const { headers } = await fetch((await serve()).url + path);
    expect(["content-type", "cache-control", "content-encoding"].map((name) => headers.get(name))).toEqual(expected);
  });

  it("sends the same text with and without gzip, and whole when asked for a range", async () => {
    const { url } = await serve();
    const plain = await fetch(`${url}sw.js`, { headers: { "accept-encoding": "identity", range: "bytes=9-2" } });
    expect(plain.headers.get("content-encoding")).toBeNull();
    expect(await plain.text()).toBe(script);
    expect(await (await fetch(`${url}sw.js`)).text()).toBe(script);
  });

  it("answers 304 until a file changes", async () => {
    const { url, folder } = await serve();
    writeFileSync(join(folder, "version.txt"), "one");
    const headers = { "if-none-match": (await fetch(`${url}version.txt`)).headers.get("etag")! };
    expect((await fetch(`${url}version.txt`, { headers })).status).toBe(304);
    writeFileSync(join(folder, "version.txt"), "the second");
    expect(await (await fetch(`${url}version.txt`, { headers })).text()).toBe("the second");
  });

  it.each(["/missing.js", "/../outside.txt", "/%2e%2e/outside.txt", "/%E0%A4%A", "/a%00b", "/assets/"])(
    "has nothing at %s",
    async (path) => {
      const { port } = await serve();
      const status = await new Promise((resolve) =>
        get({ host: "127.0.0.1", port, path }, (response) => resolve(response.resume().statusCode)),
      );
      expect(status).toBe(404);
    },
  );

  it("refuses to be written to", async () => {
    expect((await fetch((await serve()).url, { method: "POST" })).status).toBe(405);
  });

  it.each(["games/castle", "/ألعاب/my castle/"])("serves under %s alone, and leads there", async (basePath) => {
    const { url } = await serve({ basePath });
    expect((await fetch(`${url}sw.js`)).status).toBe(200);
    expect((await fetch(new URL("/sw.js", url))).status).toBe(404);
    expect((await fetch(`${url.slice(0, -1)}?room=1`)).url).toBe(`${url}?room=1`);
    expect((await fetch(new URL("/", url))).url).toBe(url);
  });

  it("tells the page the origin that other devices can reach, if any", async () => {
    const shared = await serve({ shareHost: "192.168.1.20", basePath: "/castle/" });
    const response = await fetch(`${shared.url}share-address.json`);
    expect(await response.json()).toEqual({ origin: `http://192.168.1.20:${shared.port}` });
    expect(response.headers.get("cache-control")).toBe("no-store");
    expect(await (await fetch(`${(await serve()).url}share-address.json`)).json()).toEqual({ origin: null });
  });
});
