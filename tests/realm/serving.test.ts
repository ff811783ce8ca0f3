import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { listHeroes } from "../../src/net/api/accounts.ts";
import { HOST_FILE, isRealmHost } from "../../src/net/api/host.ts";
import shippedHostFile from "../../public/share-address.json" with { type: "json" };
import { newStore, spawnRealm } from "./support.ts";

let pages, realm;
beforeAll(async () => {
  pages = await newStore("");
  writeFileSync(join(pages.data, "index.html"), "<title>game</title>");
  realm = await spawnRealm({ pages: pages.data });
});
afterAll(() => Promise.all([realm.close(), pages.remove()]));

it("serves the game under a content policy, and tells the page that it is a realm", async () => {
  const page = await realm.request("/");
  expect(await page.text()).toBe("<title>game</title>");
  expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  expect([await (await realm.request(HOST_FILE)).json(), shippedHostFile].map(isRealmHost)).toEqual([true, false]);
  expect(await (await realm.request("/healthz")).json()).toEqual({ ok: true, database: true, bus: true });
});

it("answers a body beyond the limit with its refusal", async () => {
  const response = await realm.request("/api/about", { method: "POST", body: " ".repeat(200_000) });
  expect([response.status, (await response.json()).refusal.reason]).toEqual([413, "too_large"]);
});

it("names a busy port, and data that another process is using", async () => {
  await expect(spawnRealm({ port: realm.port })).rejects.toThrow(`Port ${realm.port} is in use.`);
  await expect(spawnRealm({ store: realm.store })).rejects.toThrow("A realm is already running");
});

it("stops cleanly, and keeps its players signed in", async () => {
  const sam = await realm.signUp("Sam");
  expect(await realm.kill("SIGTERM")).toBe(0);
  await realm.restart();
  expect(await sam.call(listHeroes, {})).toMatchObject([{ name: "Sam" }]);
});
