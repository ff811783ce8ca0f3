import { readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { MOST_WAITING, Passwords } from "../../src/server/realm/accounts/passwords.ts";
import { MOST_SESSIONS, SESSION_AGE_MS, SESSION_IDLE_MS } from "../../src/server/realm/accounts/sessions.ts";
import { sendMail } from "../../src/server/realm/heroes/mail.ts";
import * as api from "../../src/net/api/accounts.ts";
import { banAccount } from "../../src/net/api/admin-people.ts";
import { sendChat } from "../../src/net/api/chat.ts";
import { callerOf } from "../../src/net/api/endpoint.ts";
import { createGuild, getGuild, joinGuild } from "../../src/net/api/guild.ts";
import { openRealm, PASSWORD, refusalOf, rowsIn, START_MS } from "./support.ts";

const DAY_MS = 86_400_000;
let t;
beforeEach(async () => (t = await openRealm()));
afterEach(() => t.close());

const reasonOf = async (call) => (await refusalOf(call)).reason;
const signIn = (name, password = PASSWORD) => t.call(api.signIn, { name, password, bearer: true });
const secondDevice = async (name) => t.callWith((await signIn(name)).token);
const kicks = () => t.orders.filter(({ type }) => type === "kick");

describe("registering and signing in", () => {
  it("takes an Arabic name, and finds it however it is spelt", async () => {
    const { account } = await t.call(api.register, { name: " أحمد ", password: "كلمة سرّ طويلة" });
    expect(account).toMatchObject({ name: "أحمد", role: "player", mutedUntil: null });
    const { token } = await signIn("احمد", "كلمة سرّ طويلة");
    expect(await t.callWith(token)(api.whoAmI, {})).toEqual(account);
    expect(await t.call(api.whoAmI, {})).toBeNull();
  });

  it("gives a name to one of several who ask at once", async () => {
    const tries = ["سالم", "سَالم", "ســالم"].map((name) => t.call(api.register, { name, password: PASSWORD }));
    const reasons = (await Promise.allSettled(tries)).map(({ reason }) => reason?.reason ?? "won");
    expect(reasons.sort()).toEqual(["name_taken", "name_taken", "won"]);
  });

  it("refuses a short password and a role of one's own choosing", async () => {
    expect(await refusalOf(t.call(api.register, { name: "Sam", password: "1234567" }))).toEqual({
      reason: "password_length",
      details: { least: 8, most: 128 },
    });
    expect(await refusalOf(t.call(api.register, { name: "Sam", password: PASSWORD, role: "admin" }))).toEqual({
      reason: "bad_request",
      details: { field: "role" },
    });
  });

  it("answers a wrong password and an unknown name alike", async () => {
    await t.signUp("Sam");
    const wrong = await refusalOf(signIn("Sam", "not the one"));
    expect(wrong.reason).toBe("wrong_credentials");
    expect(await refusalOf(signIn("Nobody"))).toEqual(wrong);
  });

  it("keeps no password and no token, in the database or in the log", async () => {
    const { token } = await t.signUp("Sam");
    await refusalOf(signIn("Sam", `${PASSWORD}!`));
    const rows = await Promise.all(
      ["accounts", "sessions"].map((table) => t.db.selectFrom(table).selectAll().execute()),
    );
    const kept = JSON.stringify([rows, t.logs]);
    expect(kept).toContain("$scrypt$ln=");
    expect(kept).not.toContain(token);
    expect(kept).not.toContain(PASSWORD);
  });

  it("hashes a password anew when the cost has changed", async () => {
    await t.signUp("Sam");
    const password_hash = await new Passwords({ ln: 3, r: 2, p: 1 }).hash(PASSWORD);
    await t.db.updateTable("accounts").set({ password_hash }).execute();
    await Promise.all([signIn("Sam"), signIn("Sam")]);
    expect((await t.db.selectFrom("accounts").selectAll().executeTakeFirst()).password_hash).toContain("ln=4,r=1");
    expect((await signIn("Sam")).account.name).toBe("Sam");
  });

  it("turns away a rush that it could not hash in time, and recovers", async () => {
    const passwords = new Passwords({ ln: 4, r: 1, p: 1 });
    const rush = await Promise.allSettled(Array.from({ length: MOST_WAITING + 5 }, () => passwords.matches("x")));
    expect(rush.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(Array(3).fill("realm_busy"));
    expect(await passwords.matches("é", await passwords.hash("e\u0301"))).toBe(true);
  });

  it("stops a guesser without locking the owner out", async () => {
    await t.signUp("Sam");
    const guesser = callerOf((name, body) => t.request(`/api/${name}`, { method: "POST", body }, "127.0.0.2"));
    const guess = (password) => refusalOf(guesser(api.signIn, { name: "sam", password }));
    for (let tries = 0; tries < 10; tries++) expect((await guess("wrong")).reason).toBe("wrong_credentials");
    expect(await guess(PASSWORD)).toEqual({ reason: "too_often", details: { most: 10, perS: 900, waitS: 900 } });
    for (let tries = 0; tries < 12; tries++) await signIn("Sam");
    t.clock.ms += 900_000;
    expect((await guess("wrong")).reason).toBe("wrong_credentials");
  });

  it("tells a banned player why and until when, only with his password, and lets him sign out", async () => {
    const sam = await t.signUp("Sam");
    const borrowed = await secondDevice("Sam");
    const ban = (banned_until) => t.db.updateTable("accounts").set({ banned_until, ban_reason: "غش" }).execute();
    await ban(api.FOREVER);
    expect((await signIn("Sam")).account.ban).toEqual({ reason: "غش" });
    await ban(START_MS + DAY_MS);
    const told = { reason: "banned", details: { reason: "غش", until: START_MS + DAY_MS } };
    expect(await refusalOf(sam.call(api.listHeroes, {}))).toEqual(told);
    expect(await reasonOf(signIn("Sam", "not the one"))).toBe("wrong_credentials");
    await borrowed(api.signOut, {});
    t.clock.ms += DAY_MS;
    expect(await sam.call(api.listHeroes, {})).toHaveLength(1);
    expect(await reasonOf(borrowed(api.signOut, { all: true }))).toBe("signed_out");
  });
});

describe("a session", () => {
  it("ends when it lies unused, and at its greatest age however much it is used", async () => {
    const sam = await t.signUp("Sam");
    const idle = await secondDevice("Sam");
    for (; t.clock.ms < START_MS + SESSION_AGE_MS; t.clock.ms += 10 * DAY_MS) {
      expect(await sam.call(api.whoAmI, {})).not.toBeNull();
      if (t.clock.ms === START_MS + SESSION_IDLE_MS) expect(await idle(api.whoAmI, {})).toBeNull();
    }
    expect(await reasonOf(sam.call(api.listHeroes, {}))).toBe("signed_out");
  });

  it("can be ended from another of the account's, and from nobody else's", async () => {
    const [sam, mona] = [await t.signUp("Sam"), await t.signUp("Mona")];
    const phone = await secondDevice("Sam");
    const { id } = (await sam.call(api.listSessions, {})).find(({ current }) => !current);
    await mona.call(api.signOut, { sessionId: id });
    expect([await phone(api.whoAmI, {}), kicks()]).toEqual([sam.account, []]);
    await sam.call(api.signOut, { sessionId: id });
    expect(await phone(api.whoAmI, {})).toBeNull();
    expect(kicks()).toEqual([{ type: "kick", whose: "session", id, reason: "signed_out" }]);
  });

  it("ends alone, or with all the others", async () => {
    const sam = await t.signUp("Sam");
    const devices = [sam.call, await secondDevice("Sam"), await secondDevice("Sam")];
    const signedIn = () => Promise.all(devices.map((call) => call(api.whoAmI, {}).then(Boolean)));
    await devices[0](api.signOut, {});
    expect(await signedIn()).toEqual([false, true, true]);
    await devices[1](api.signOut, { all: true });
    expect(await signedIn()).toEqual([false, false, false]);
  });

  it("gives way when the account has too many, the longest unused first", async () => {
    const sam = await t.signUp("Sam");
    let latest;
    for (let count = 0; count < MOST_SESSIONS; count++) {
      t.clock.ms += 1000;
      latest = await secondDevice("Sam");
    }
    expect(await latest(api.listSessions, {})).toHaveLength(MOST_SESSIONS);
    expect(await sam.call(api.whoAmI, {})).toBeNull();
  });

  it("is the only one left after a change of password", async () => {
    const sam = await t.signUp("Sam");
    const phone = await secondDevice("Sam");
    const newPassword = "a better one";
    expect(await reasonOf(sam.call(api.changePassword, { password: "wrong", newPassword }))).toBe("wrong_password");
    await sam.call(api.changePassword, { password: PASSWORD, newPassword });
    expect([await sam.call(api.whoAmI, {}), await phone(api.whoAmI, {})]).toEqual([sam.account, null]);
    expect(kicks()).toHaveLength(1);
    expect(await reasonOf(signIn("Sam"))).toBe("wrong_credentials");
    expect((await signIn("Sam", newPassword)).account).toEqual(sam.account);
  });
});

describe("an account's heroes", () => {
  it("are bounded, also when they are asked for at once", async () => {
    const sam = await t.signUp("Sam");
    const create = (name) => sam.call(api.createHero, { name, team: t.realm.content.game.start.team });
    const made = await Promise.allSettled([..."abcdefgh"].map((letter) => create(`hero ${letter}`)));
    expect(made.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(Array(3).fill("too_many_heroes"));
    expect(await sam.call(api.listHeroes, {})).toHaveLength(api.MOST_HEROES);
    await sam.call(api.deleteHero, { heroId: sam.heroId });
    expect(kicks()).toEqual([{ type: "kick", whose: "hero", id: sam.heroId, reason: "hero_gone" }]);
    expect(await create("SAM")).toMatchObject({ name: "SAM", level: 1, online: false, hero: { name: "SAM" } });
  });

  it("are its own, with names of their own and a team that exists", async () => {
    const [sam, mona] = [await t.signUp("Sam"), await t.signUp("Mona")];
    const { team } = t.realm.content.game.start;
    expect(await reasonOf(sam.call(api.deleteHero, { heroId: mona.heroId }))).toBe("no_such_hero");
    expect(await reasonOf(sam.call(api.createHero, { name: "m0na", team }))).toBe("name_taken");
    expect(await reasonOf(sam.call(api.createHero, { name: "Zaid", team: "constructor" }))).toBe("bad_request");
    expect((await mona.call(api.listHeroes, {})).map(({ id }) => id)).toEqual([mona.heroId]);
  });
});

describe("leaving", () => {
  it("is all that a ban leaves open, and the audit log keeps the ban", async () => {
    const [sam, admin] = [await t.signUp("Sam", "admin"), await t.signUp("Mona", "admin")];
    await admin.call(banAccount, { accountId: sam.accountId, minutes: null, reason: "غش" });
    const call = await secondDevice("Sam");
    const open = [];
    for (const [name, { access }] of t.routes.all) {
      if (access !== "open" && (await reasonOf(call({ name }, { stray: 1 }))) !== "banned") open.push(name);
    }
    expect(open.sort()).toEqual(["account/delete", "account/export", "account/password", "account/sessions"]);
    expect(await call(api.exportAccount, {})).toMatchObject({ account: { banReason: "غش" }, heroes: [{}] });
    await call(api.deleteAccount, { password: PASSWORD });
    expect(await reasonOf(signIn("Sam"))).toBe("wrong_credentials");
    expect(await t.db.selectFrom("audit").selectAll().execute()).toMatchObject([{ action: "ban", target: "Sam" }]);
  });

  it("exports what the realm holds of the account, and nothing of another's", async () => {
    const [sam, mona] = [await t.signUp("Sam"), await t.signUp("Mona")];
    await sendMail(t.db, t.clock, { heroIds: [sam.heroId, mona.heroId], kind: "gift", goods: { gold: 9 } });
    const exported = await sam.call(api.exportAccount, {});
    expect(exported).toMatchObject({
      format: "castle-war-account",
      version: 1,
      account: { id: sam.accountId, name: "Sam", createdAt: START_MS },
      sessions: [{ createdAt: START_MS }],
      heroes: [{ hero: { id: sam.heroId, format: "castle-war-hero" }, mail: [{ goods: { gold: 9 } }] }],
    });
    expect(JSON.stringify(exported)).not.toMatch(new RegExp(`scrypt|hash|Mona|${mona.heroId}`));
  });

  it("deletes the account with all that is its own, given the password", async () => {
    const [sam, mona] = [await t.signUp("Sam"), await t.signUp("Mona")];
    await sendMail(t.db, t.clock, { heroIds: [sam.heroId], kind: "gift" });
    await sam.call(createGuild, { heroId: sam.heroId, name: "Lions", open: true });
    const guild = await sam.call(getGuild, { heroId: sam.heroId });
    await mona.call(joinGuild, { heroId: mona.heroId, guildId: guild.id });
    await sam.call(sendChat, { heroId: sam.heroId, channel: "guild", text: "farewell" });
    expect((await sam.call(api.exportAccount, {})).company.heroes).toMatchObject([{ chat: [{ text: "farewell" }] }]);
    expect(await reasonOf(sam.call(api.deleteAccount, { password: "wrong" }))).toBe("wrong_password");
    await sam.call(api.deleteAccount, { password: PASSWORD });
    expect(kicks()).toMatchObject([{ whose: "account", id: sam.accountId }]);
    expect(JSON.stringify(await rowsIn(t.db))).not.toMatch(new RegExp(`${sam.accountId}|${sam.heroId}`));
    const { members } = await mona.call(getGuild, { heroId: mona.heroId });
    expect(members).toMatchObject([{ name: "Mona", rank: guild.members[0].rank }]);
    expect((await t.signUp("Sam")).accountId).not.toBe(sam.accountId);
  });
});

it("has a text in both languages for each refusal of accounts, heroes and requests", () => {
  const files = ["accounts", "heroes", "http"]
    .flatMap((folder) => readdirSync(`src/server/realm/${folder}`).map((name) => `src/server/realm/${folder}/${name}`))
    .concat("src/net/api/names.ts");
  const reasons = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/Refused\("(\w+)"/g)].map(([, r]) => r),
  );
  expect(reasons).toContain("name_hidden");
  for (const language of ["ar", "en"]) {
    const { refusals } = JSON.parse(readFileSync(`src/data/locales/realm-account.${language}.json`, "utf8"));
    expect(reasons.filter((reason) => !refusals[reason])).toEqual([]);
  }
});
