import { expect, test } from "vitest";
import { RECEIPT_MS } from "../../../src/server/realm/accounts/once.ts";
import { tidy } from "../../../src/server/realm/social/upkeep.ts";
import { changePassword, createHero, signIn, signOut, whoAmI } from "../../../src/net/api/accounts.ts";
import { runCommand } from "../../../src/net/api/admin-gm.ts";
import { issueBatch, revokeCodes, sendGift } from "../../../src/net/api/admin-goods.ts";
import { closeReport, listReports, resetPassword } from "../../../src/net/api/admin-people.ts";
import { report, sendChat } from "../../../src/net/api/chat.ts";
import { createGuild } from "../../../src/net/api/guild.ts";
import { callerOfHost } from "../../../src/net/api/host.ts";
import { redeemCode } from "../../../src/net/api/mail.ts";
import { content } from "../../support/content.ts";
import { PASSWORD, refusalOf, rowsIn } from "../support.ts";
import { staffedRealms } from "./support.ts";

const open = staffedRealms();
const BATCH = { count: 3, jewels: 10, note: "", days: null };

/** A browser with its cookies. While `losesAnswers` is set, requests arrive and their answers do not. */
function browserOn({ request }) {
  const cookies = new Map();
  const browser = {
    crypto,
    losesAnswers: false,
    async fetch(url, init) {
      const Cookie = [...cookies.values()].join("; ");
      const response = await request(url.slice(1), { ...init, headers: { ...init.headers, Cookie } });
      if (browser.losesAnswers) throw new TypeError("Failed to fetch");
      const [cookie] = response.headers.get("Set-Cookie")?.split(";") ?? [];
      if (cookie) cookies.set(cookie.split("=")[0], cookie);
      return response;
    },
  };
  return browser;
}

/** Loses the answer of a request and repeats it, which must change nothing more. Gives the repeat's answer. */
async function repeaterFor(realm, { name }) {
  const browser = browserOn(realm);
  const call = callerOfHost(browser, "game");
  await call(signIn, { name, password: PASSWORD });
  async function repeat(endpoint, input) {
    const before = await rowsIn(realm.db);
    browser.losesAnswers = true;
    expect((await refusalOf(call(endpoint, input))).reason).toBe("unreachable");
    browser.losesAnswers = false;
    const [once, orders] = [await rowsIn(realm.db), realm.orders.length];
    expect(once).not.toEqual(before);
    const answer = await call(endpoint, input);
    expect([await rowsIn(realm.db), realm.orders.length]).toEqual([once, orders]);
    return answer;
  }
  return { call, repeat };
}

test("the admin page and the game each keep their own session in one browser", async () => {
  const realm = await open();
  const browser = browserOn(realm);
  const [game, panel] = [callerOfHost(browser, "game"), callerOfHost(browser, "admin")];
  await game(signIn, { name: realm.player.name, password: PASSWORD });
  expect(await panel(whoAmI, {})).toBeNull();
  await panel(signIn, { name: realm.admin.name, password: PASSWORD });
  expect([(await game(whoAmI, {})).name, (await panel(whoAmI, {})).name]).toEqual(["أبو زيد", "Sultana"]);
  await panel(signOut, {});
  expect([(await game(whoAmI, {})).name, await panel(whoAmI, {})]).toEqual(["أبو زيد", null]);
});

test("codes that are issued again after a lost answer are the first batch, and are stored nowhere", async () => {
  const realm = await open();
  const { call, repeat } = await repeaterFor(realm, realm.admin);
  const { codes, batch } = await repeat(issueBatch, BATCH);
  const { heroId } = realm.player;
  expect(await realm.player.call(redeemCode, { heroId, code: codes[0] })).toMatchObject({ jewels: 10 });
  const [{ answer }] = await realm.db.selectFrom("receipts").select("answer").execute();
  expect(JSON.stringify(await rowsIn(realm.db)) + Buffer.from(answer, "base64")).not.toContain(codes[1]);
  expect((await call(issueBatch, BATCH)).batch).not.toBe(batch);
  expect(await repeat(revokeCodes, { by: "batch", id: batch })).toEqual({ revoked: 2 });
});

test.each([
  ["codes", issueBatch, BATCH],
  ["mail", sendGift, { to: "all", note: "", goods: { jewels: 5 } }],
])("the admin page makes no more %s when it is reloaded after a lost answer", async (table, endpoint, input) => {
  const realm = await open();
  const browser = browserOn(realm);
  const kept = new Map();
  const storage = {
    getItem: (name) => kept.get(name) ?? null,
    setItem: (name, key) => kept.set(name, key),
    removeItem: (name) => kept.delete(name),
  };
  const reloaded = () => callerOfHost(browser, "admin", storage);
  const rows = async () => (await rowsIn(realm.db))[table].length;
  await reloaded()(signIn, { name: realm.admin.name, password: PASSWORD });
  browser.losesAnswers = true;
  await refusalOf(reloaded()(endpoint, input));
  browser.losesAnswers = false;
  await reloaded()(endpoint, input);
  expect(await rows()).toBe(3);
  await reloaded()(endpoint, input);
  expect([await rows(), kept.size]).toEqual([6, 0]);
});

test("whatever else gives or makes something is done once, and its repeat gets the first answer", async () => {
  const realm = await open();
  const { admin, gm, player } = realm;
  const { heroId } = player;
  const [staff, own] = [await repeaterFor(realm, admin), await repeaterFor(realm, player)];
  expect(await staff.repeat(runCommand, { line: "/gold أبو زيد 5" })).toMatchObject({ ok: true });
  await staff.repeat(sendChat, { heroId: admin.heroId, channel: "world", text: "/item أبو زيد reed_spear" });
  const [code] = (await admin.call(issueBatch, BATCH)).codes;
  expect(await own.repeat(redeemCode, { heroId, code })).toMatchObject({ jewels: 10 });
  expect(await own.repeat(createHero, { name: "Sam", team: content.game.start.team })).toMatchObject({ name: "Sam" });
  await own.repeat(createGuild, { heroId, name: "Guard", open: true });
  const { line } = await own.repeat(sendChat, { heroId, channel: "world", text: "hello" });
  await staff.repeat(report, { heroId: admin.heroId, lineId: line.id, reason: "spam" });
  await staff.repeat(closeReport, { reportId: (await gm.call(listReports, {})).rows[0].id });
  await own.repeat(changePassword, { password: PASSWORD, newPassword: "another password" });
  const { password } = await staff.repeat(resetPassword, { accountId: player.accountId });
  expect((await realm.call(signIn, { name: player.name, password })).account.id).toBe(player.accountId);
});

test("a key holds for one account and one input, also for requests at once, and for a day", async () => {
  const { request, admin, signUp, clock, realm } = await open();
  const issue = async ({ token }, input, key = "0123456789abcdef") => {
    const headers = { Authorization: `Bearer ${token}`, "Idempotency-Key": key };
    const response = await request("/api/admin/codes/issue", { method: "POST", headers, body: JSON.stringify(input) });
    const answer = await response.json();
    return answer.batch ?? answer.refusal;
  };
  const batches = await Promise.all([issue(admin, BATCH), issue(admin, BATCH), issue(admin, BATCH)]);
  expect(new Set(batches).size).toBe(1);
  batches.push(await issue(admin, { ...BATCH, count: 4 }), await issue(await signUp("Vizier", "admin"), BATCH));
  clock.ms += RECEIPT_MS + 1;
  await tidy(realm);
  batches.push(await issue(admin, BATCH));
  expect(new Set(batches.filter((batch) => typeof batch === "string")).size).toBe(4);
  expect(await issue(admin, BATCH, "1")).toEqual({ reason: "bad_request", details: { field: "Idempotency-Key" } });
});
