import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod/mini";
import { clockIn } from "../../src/server/realm/clock.ts";
import { MOST_BODY_BYTES } from "../../src/server/realm/http/api.ts";
import { REQUEST_RATES } from "../../src/server/realm/http/routes.ts";
import { addressOf } from "../../src/server/realm/http/visit.ts";
import { getAbout, listHeroes } from "../../src/net/api/accounts.ts";
import { endpoint } from "../../src/net/api/endpoint.ts";
import { WIRE_VERSION } from "../../src/net/codec/messages.ts";
import { openRealm, PASSWORD, refusalOf } from "./support.ts";

async function open(options = {}) {
  const t = await openRealm(options);
  onTestFinished(t.close);
  const post = (name, body, headers = {}) => {
    const text = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
    return t.request(`/api/${name}`, { method: "POST", body: text, headers });
  };
  return { ...t, post };
}

const outcomeOf = async (response) => [response.status, (await response.json())?.refusal];

describe("a request", () => {
  it("learns what the realm runs without signing in", async () => {
    const t = await open();
    const contentHash = t.realm.content.hash;
    expect(await t.call(getAbout, {})).toEqual({ name: "Test realm", wireVersion: WIRE_VERSION, contentHash });
  });

  it("is told what is wrong with it", async () => {
    const t = await open();
    const bad = (field) => [400, { reason: "bad_request", details: { field } }];
    const cases = [
      ["{", bad("body")],
      ["", bad("body")],
      ["[]", bad("body")],
      [new Uint8Array([0x22, 0xff, 0x22]), bad("body")],
      ["[".repeat(30_000) + "]".repeat(30_000), bad("body")],
      [{ name: 7, password: PASSWORD }, bad("name")],
      [{ name: "a\0b", password: PASSWORD }, bad("name")],
      [{ name: "Sam", password: "\ud800" }, bad("password")],
      [" ".repeat(MOST_BODY_BYTES + 1), [413, { reason: "too_large", details: { most: MOST_BODY_BYTES } }]],
    ];
    for (const [body, outcome] of cases)
      expect(await outcomeOf(await t.post("account/sign-in", body))).toEqual(outcome);
    for (const response of [await t.post("constructor", {}), await t.request("/api/about")]) {
      expect(await outcomeOf(response)).toEqual([404, { reason: "no_such_route", details: {} }]);
    }
  });

  it("reaches no route above its role, and only these without one", async () => {
    const t = await open();
    const callers = { open: t.call, player: (await t.signUp("Sam")).call, gm: (await t.signUp("Mona", "gm")).call };
    const order = ["open", "player", "gm", "admin"];
    for (const [role, call] of Object.entries(callers)) {
      for (const [name, { access }] of t.routes.all) {
        if (order.indexOf(access) <= order.indexOf(role)) continue;
        expect((await refusalOf(call({ name }, {}))).reason, name).toBe(role === "open" ? "signed_out" : "forbidden");
      }
    }
    const opened = [...t.routes.all].flatMap(([name, { access }]) => (access === "open" ? name : []));
    expect(opened.sort()).toEqual(["about", "account/me", "account/register", "account/sign-in", "account/sign-out"]);
  });

  it("hides a fault from the caller, and the row at fault from the log", async () => {
    const t = await open({ quiet: true });
    const broken = endpoint()("broken", z.object({}));
    t.routes.open(broken, () => Promise.reject(Object.assign(new Error("no disk"), { detail: "a secret" })));
    expect(await refusalOf(t.call(broken, {}))).toEqual({ reason: "server_fault", details: {} });
    expect(t.logs.at(-1)).toMatchObject({ level: 50, path: "/api/broken", err: { message: "no disk" } });
    expect(JSON.stringify(t.logs)).not.toContain("a secret");
  });
});

describe("a browser", () => {
  it("gets a cookie that no script reads, and never the token", async () => {
    const t = await open();
    const page = { Origin: "https://localhost", "User-Agent": "Mozilla/5.0 (Android 14; Mobile) Firefox/130.0" };
    const response = await t.post("account/register", { name: "Sam", password: PASSWORD }, page);
    const [Cookie, ...attributes] = response.headers.get("Set-Cookie").split("; ");
    expect(attributes.sort()).toEqual(["HttpOnly", "Max-Age=15552000", "Path=/", "SameSite=Strict", "Secure"]);
    expect(Object.keys(await response.json())).toEqual(["account"]);
    const sessions = await t.post("account/sessions", {}, { ...page, Cookie });
    expect(sessions.headers.get("Cache-Control")).toBe("no-store");
    expect(await sessions.json()).toMatchObject([{ device: "Firefox, Android", current: true }]);
    const left = await t.post("account/sign-out", {}, { ...page, Cookie });
    expect(left.headers.get("Set-Cookie")).toContain("Max-Age=0");
  });

  it.each([
    [{ Origin: "http://localhost:9" }, 403],
    [{ Origin: "null" }, 403],
    [{ Origin: "http://localhost", "Sec-Fetch-Site": "same-site" }, 403],
    [{ Origin: "http://localhost" }, 200],
    [{ Origin: "https://behind-a-proxy.test", "Sec-Fetch-Site": "same-origin" }, 200],
  ])("that sends %j gets %i", async (headers, status) => {
    expect((await (await open()).post("about", {}, headers)).status).toBe(status);
  });
});

describe("the limits", () => {
  it("count an account's requests, and open again", async () => {
    const t = await open();
    const [sam, mona] = [await t.signUp("Sam"), await t.signUp("Mona")];
    const { most, perS } = REQUEST_RATES.account;
    for (let sent = 1; sent < most; sent++) t.routes.limit(sam.accountId, REQUEST_RATES.account);
    t.clock.ms += 10_000;
    const response = await t.post(listHeroes.name, {}, { Authorization: `Bearer ${sam.token}` });
    expect(response.headers.get("Retry-After")).toBe("50");
    expect(await outcomeOf(response)).toEqual([429, { reason: "too_often", details: { most, perS, waitS: 50 } }]);
    expect(await mona.call(listHeroes, {})).toHaveLength(1);
    t.clock.ms += 50_000;
    expect(await sam.call(listHeroes, {})).toHaveLength(1);
  });

  it.each([
    [0, 429],
    [1, 200],
  ])("believe X-Forwarded-For only from a proxy: with %i, the 21st to register gets %i", async (proxies, status) => {
    const t = await open({ proxies, crowd: 1 });
    const statuses = [];
    for (let each = 100; each <= 120; each++) {
      const headers = { "X-Forwarded-For": `192.0.2.${each}` };
      statuses.push((await t.post("account/register", { name: `p${each}`, password: PASSWORD }, headers)).status);
    }
    expect(statuses).toEqual([...Array(20).fill(200), status]);
  });

  it.each([
    ["::ffff:192.0.2.1", undefined, 0, "192.0.2.1"],
    ["127.0.0.1", "forged, 192.0.2.1:4711", 1, "192.0.2.1"],
    ["127.0.0.1", "forged, 192.0.2.1, 192.0.2.2", 2, "192.0.2.1"],
    ["127.0.0.1", undefined, 1, "127.0.0.1"],
    ["2001:db8::7:8", undefined, 0, "2001:db8:0:0::/64"],
    ["2001:0db8:0:0:1:2:3:4", undefined, 0, "2001:db8:0:0::/64"],
  ])("take %s with %j behind %i proxies for %s", (peer, forwardedFor, proxies, address) => {
    expect(addressOf(peer, forwardedFor, proxies)).toBe(address);
  });
});

it("keeps the clock of its time zone, through summer time", () => {
  let ms = Date.UTC(2027, 2, 14, 6, 59);
  const newYork = clockIn("America/New_York", () => ms);
  expect(newYork()).toEqual({ ms, offsetMin: -300 });
  ms += 60_000;
  expect(newYork()).toEqual({ ms, offsetMin: -240 });
  expect(["UTC", "Asia/Kathmandu"].map((zone) => clockIn(zone, () => ms)().offsetMin)).toEqual([0, 345]);
});
