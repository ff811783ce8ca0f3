import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { FOREVER, signIn, whoAmI } from "../../../src/net/api/accounts.ts";
import * as people from "../../../src/net/api/admin-people.ts";
import { listAudit, PAGE_ROWS } from "../../../src/net/api/admin.ts";
import { PASSWORD, refusalOf, START_MS } from "../support.ts";
import { MINUTE_MS, staffedRealms } from "./support.ts";

const open = staffedRealms();
const reasonOf = async (call) => (await refusalOf(call)).reason;

const FOR_GMS = `command overview results accounts/list accounts/get accounts/mute accounts/unmute accounts/ban
  accounts/unban players/list players/get reports/list reports/close logs/chat guilds/list guilds/get guilds/rename
  guilds/hand-over guilds/clear-notice guilds/remove`.split(/\s+/);

test("every staff route refuses a guest and a player, and a GM has only those meant for him", async () => {
  const { routes, call, player, gm, admin, db, orders } = await open();
  const staffRoutes = [...routes.all].filter(
    ([name, { access }]) => name.startsWith("admin/") || access === "gm" || access === "admin",
  );
  expect(staffRoutes.length).toBeGreaterThan(FOR_GMS.length);
  orders.length = 0;
  for (const [name] of staffRoutes) {
    const reasons = [];
    // Whoever is let in gets as far as the check of the body.
    for (const by of [call, player.call, gm.call, admin.call]) reasons.push(await reasonOf(by({ name }, { stray: 1 })));
    const forGm = FOR_GMS.includes(name.slice("admin/".length)) ? "bad_request" : "forbidden";
    expect([name, ...reasons]).toEqual([name, "signed_out", "forbidden", forGm, "bad_request"]);
  }
  expect(await db.selectFrom("audit").selectAll().execute()).toEqual([]);
  expect(orders).toEqual([]);
});

test("a role holds from the next request, and a GM cannot act on staff", async () => {
  const { admin, gm, player, audited } = await open();
  await admin.call(people.setRole, { accountId: player.accountId, role: "gm" });
  expect((await player.call(people.listAccounts, { only: "staff" })).rows).toHaveLength(3);
  for (const { accountId } of [admin, gm, player]) {
    const tries = [
      () => gm.call(people.muteAccount, { accountId, minutes: 5 }),
      () => gm.call(people.unmuteAccount, { accountId }),
      () => gm.call(people.banAccount, { accountId, minutes: 5, reason: "" }),
      () => gm.call(people.unbanAccount, { accountId }),
    ];
    for (const attempt of tries) expect(await reasonOf(attempt())).toBe("target_is_staff");
  }
  await admin.call(people.setRole, { accountId: gm.accountId, role: "player" });
  expect(await reasonOf(gm.call(people.listAccounts, {}))).toBe("forbidden");
  expect(await audited()).toEqual([
    ["Sultana", "role", "أبو زيد", { from: "player", to: "gm" }],
    ["Sultana", "role", "Warden", { from: "gm", to: "player" }],
  ]);
});

describe("the last admin", () => {
  test("cannot be demoted or banned, and a banned admin does not count as another", async () => {
    const { admin, signUp, run } = await open();
    const other = await signUp("Vizier", "admin");
    await admin.call(people.banAccount, { accountId: other.accountId, minutes: 10, reason: "" });
    const { accountId } = admin;
    expect(await reasonOf(admin.call(people.setRole, { accountId, role: "gm" }))).toBe("only_admin_left");
    expect(await reasonOf(admin.call(people.banAccount, { accountId, minutes: 1, reason: "" }))).toBe(
      "only_admin_left",
    );
    expect((await run("/ban Sultana 1h", admin)).key).toBe("gm.refusals.only_admin_left");
    await admin.call(people.unbanAccount, { accountId: other.accountId });
    await admin.call(people.setRole, { accountId, role: "gm" });
    expect((await admin.call(whoAmI, {})).role).toBe("gm");
  });

  test("is left when two admins demote each other at once", async () => {
    const { admin, signUp, db } = await open();
    const other = await signUp("Vizier", "admin");
    const demote = (by, { accountId }) => by.call(people.setRole, { accountId, role: "player" });
    const ends = await Promise.allSettled([demote(admin, other), demote(other, admin)]);
    expect(ends.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await db.selectFrom("accounts").select("id").where("role", "=", "admin").execute()).toHaveLength(1);
  });
});

test("a ban cuts the account off with its reason, and ends by itself", async () => {
  const { gm, player, orders, clock, audited } = await open();
  const { accountId } = player;
  await gm.call(people.banAccount, { accountId, minutes: 60, reason: " إساءة " });
  const details = { reason: "إساءة", until: START_MS + 60 * MINUTE_MS };
  expect(orders.at(-1)).toEqual({ type: "kick", whose: "account", id: accountId, reason: "banned", details });
  expect((await player.call(whoAmI, {})).ban).toEqual(details);
  expect((await gm.call(people.listAccounts, { only: "banned" })).rows).toMatchObject([{ banReason: "إساءة" }]);
  clock.ms = details.until;
  expect(await gm.call(people.getAccount, { accountId })).toMatchObject({ bannedUntil: null, banReason: "" });
  await gm.call(people.muteAccount, { accountId, minutes: null });
  expect((await player.call(whoAmI, {})).mutedUntil).toBe(FOREVER);
  expect(await audited()).toEqual([
    ["Warden", "ban", "أبو زيد", details],
    ["Warden", "mute", "أبو زيد", { until: FOREVER }],
  ]);
});

test("ending sessions keeps the password, and a reset replaces it without logging it", async () => {
  const { admin, player, call, callWith, orders, logs, audited } = await open();
  const { accountId, name } = player;
  await admin.call(people.revokeSessions, { accountId });
  expect(await player.call(whoAmI, {})).toBeNull();
  expect(orders.at(-1)).toEqual({ type: "kick", whose: "account", id: accountId, reason: "signed_out" });

  const { token } = await call(signIn, { name, password: PASSWORD, bearer: true });
  expect((await admin.call(people.getAccount, { accountId })).sessions).toBe(1);
  const { password } = await admin.call(people.resetPassword, { accountId });
  expect(await callWith(token)(whoAmI, {})).toBeNull();
  expect(await reasonOf(call(signIn, { name, password: PASSWORD }))).toBe("wrong_credentials");
  expect((await call(signIn, { name, password })).account.id).toBe(accountId);
  expect((await audited()).map(([, action]) => action)).toEqual(["sign_out", "password"]);
  expect(JSON.stringify([logs, await audited()])).not.toContain(password);
  expect(await reasonOf(admin.call(people.resetPassword, { accountId: admin.accountId }))).toBe("own_password");
  expect(await reasonOf(admin.call(people.resetPassword, { accountId: "nobody" }))).toBe("no_such_account");
});

test("an action that cannot be audited does not happen", async () => {
  const { gm, player, db, orders } = await open({ quiet: true });
  await sql`drop table audit`.execute(db);
  orders.length = 0;
  const ban = gm.call(people.banAccount, { accountId: player.accountId, minutes: null, reason: "" });
  expect(await reasonOf(ban)).toBe("server_fault");
  expect((await player.call(whoAmI, {})).name).toBe("أبو زيد");
  expect(orders).toEqual([]);
});

test("lists are searched as names are compared, and paged without loss", async () => {
  const { gm, player, signUp, bringOnline } = await open();
  for (let i = 0; i < PAGE_ROWS; i++) await signUp(`Knight ${i}`);
  const names = async (endpoint, input) => (await gm.call(endpoint, input)).rows.map(({ name }) => name);
  for (const endpoint of [people.listAccounts, people.listPlayers]) {
    expect(await names(endpoint, { search: "ابوزَيد" })).toEqual(["أبو زيد"]);
    expect(await names(endpoint, { search: "WARD" })).toEqual(["Warden"]);
    for (const search of ["%", "_", "' or 1=1 --", "!"]) expect(await names(endpoint, { search })).toEqual([]);
    const pages = [await gm.call(endpoint, {}), await gm.call(endpoint, { page: 1 })];
    expect(pages.map(({ more }) => more)).toEqual([true, false]);
    expect(new Set(pages.flatMap(({ rows }) => rows.map(({ id }) => id))).size).toBe(PAGE_ROWS + 3);
    expect(JSON.stringify(pages)).not.toContain("scrypt");
  }
  const { hero } = await bringOnline(player);
  expect(await names(people.listPlayers, { onlineOnly: true })).toEqual(["أبو زيد"]);
  expect(await gm.call(people.getPlayer, { heroId: player.heroId })).toMatchObject({ online: true, hero, guild: null });
});

test("the audit log is filtered by action, name and age, and outlasts the accounts in it", async () => {
  const { admin, gm, run, clock, db } = await open();
  await run("/mute أبو زيد 1h");
  clock.ms += 3 * 1440 * MINUTE_MS;
  await run("/gold Warden 5", admin);
  await db.deleteFrom("accounts").where("id", "=", gm.accountId).execute();
  const actions = async (input) => (await admin.call(listAudit, input)).rows.map(({ action }) => action);
  expect(await actions({ search: "warden" })).toEqual(["gold", "mute"]);
  expect(await actions({ search: "زيد" })).toEqual(["mute"]);
  expect(await actions({ action: "mute" })).toEqual(["mute"]);
  expect(await actions({ days: 1 })).toEqual(["gold"]);
});
