import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "kysely";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { main } from "../../src/cli/main.ts";
import { readOptions } from "../../src/cli/realm/settings.ts";
import { claimStore } from "../../src/server/realm/db/claim.ts";
import { sendMail } from "../../src/server/realm/heroes/mail.ts";
import { listHeroes, signIn, whoAmI } from "../../src/net/api/accounts.ts";
import { piped, streamsWith } from "../cli/support.ts";
import { newStore, openRealm, PASSWORD, rowsIn } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

async function emptyStore(serverUrl = undefined) {
  const store = await newStore(serverUrl);
  onTestFinished(store.remove);
  return store;
}

async function opened(store = undefined) {
  const t = await openRealm({ store });
  onTestFinished(t.close);
  return t;
}

function aimAt({ data, databaseUrl }) {
  vi.stubEnv("DATABASE_URL", databaseUrl ?? "").stubEnv("REDIS_URL", "");
  return ["realm", "--data", data];
}

const realm = (store, args, input = "") => piped(input, ...aimAt(store), ...args);
const refused = (text) => ({ code: 2, stdout: "", stderr: expect.stringContaining(text) });

describe("a realm's settings", () => {
  it("are loopback and SQLite unless told otherwise, and read Arabic digits", () => {
    expect(readOptions({}, {})).toMatchObject({ host: "127.0.0.1", port: 8700, proxies: 0, databaseUrl: undefined });
    expect(readOptions({ port: "٩١٠٠", timeZone: "asia/riyadh" }, {})).toMatchObject({
      port: 9100,
      timeZone: "Asia/Riyadh",
    });
  });

  it.each([
    [{ port: "70000" }, {}, '--port must be a whole number from 0 to 65535, not "70000".'],
    [{ host: "" }, {}, "--host must be"],
    [{ timeZone: "Mars" }, {}, '--time-zone must be a zone such as Asia/Riyadh, not "Mars".'],
    [{ publicAddress: "example.org" }, {}, "--public-address must be a URL"],
    [{}, { DATABASE_URL: "mysql://me:secret@localhost" }, /^DATABASE_URL must be a URL such as postgres:(?!.*secret)/],
    [{}, { REDIS_URL: "redis://localhost" }, "REDIS_URL needs DATABASE_URL too"],
  ])("refuse %j with %j", (flags, env, text) => expect(() => readOptions(flags, env)).toThrow(text));

  it("have their help in Arabic too", async () => {
    const { stdout } = await piped("", "realm", "--help", "--lang", "ar");
    expect(stdout).toMatch(/--data <dir>\s+مجلّد[^]*backup <file>\s+احفظ/);
  });
});

describe("realm admin and realm password", () => {
  it("make the first admin in a realm that never ran", async () => {
    const store = await emptyStore();
    expect(await realm(store, ["admin", "المدير"], `${PASSWORD}\r\n`)).toMatchObject({ code: 0 });
    const { account } = await (await opened(store)).call(signIn, { name: "المدير", password: PASSWORD });
    expect(account.role).toBe("admin");
  });

  it("reset a password beside a realm that runs, and only `admin` changes the role", async () => {
    const t = await opened();
    const sam = await t.signUp("Sam");
    const roleWith = async (password) => (await t.call(signIn, { name: "Sam", password })).account.role;
    expect((await realm(t.store, ["password", "sam"], "the second one")).stderr).toContain("Sam has a new password");
    expect([await sam.call(whoAmI, {}), await roleWith("the second one")]).toEqual([null, "player"]);
    await realm(t.store, ["admin", "sam"], "the third one");
    expect(await roleWith("the third one")).toBe("admin");
    const audited = await t.db
      .selectFrom("audit")
      .select("action")
      .where("target", "=", "Sam")
      .orderBy("turn")
      .execute();
    expect(audited.map(({ action }) => action)).toEqual(["password", "password", "role"]);
  });

  it("change nothing without a good name and password", async () => {
    const t = await opened();
    const before = await rowsIn(t.db);
    expect(await realm(t.store, ["admin", "Sam"])).toEqual(refused("No password was given"));
    expect(await realm(t.store, ["admin", "Sam"], "short\n")).toEqual(refused("8 to 128 characters"));
    expect(await realm(t.store, ["admin", "Sam", PASSWORD])).toEqual(refused("too many arguments"));
    expect(await realm(t.store, ["admin", "S<m", "--lang", "ar"], PASSWORD)).toEqual(refused("لا يُقبل «<»"));
    expect(await realm(t.store, ["password", "Sam"], PASSWORD)).toEqual(refused("No account is named Sam"));
    expect(await rowsIn(t.db)).toEqual(before);
  });

  it("ask twice at a terminal, and show neither", async () => {
    const { written, streams } = streamsWith(`${PASSWORD}\r${PASSWORD}!\r`);
    Object.assign(streams.stdin, { isTTY: true });
    expect(await main([...aimAt(await emptyStore()), "admin", "Sam", "--lang", "en"], streams)).toBe(2);
    expect(written.stderr).toBe("New password: \nOnce more: \nerror: The two differ, so nothing was changed.\n");
  });

  it("leave a newer database alone", async () => {
    const t = await opened();
    await sql`insert into kysely_migration values ('999a-future', 'later')`.execute(t.db);
    expect(await realm(t.store, ["admin", "Sam"], PASSWORD)).toEqual(refused("A newer Castle War wrote this data"));
  });
});

describe("a backup", () => {
  async function backedUp() {
    const t = await opened();
    const sam = await t.signUp("سالم");
    for (let count = 0; count < 450; count++) {
      await sendMail(t.db, t.clock, { heroIds: [sam.heroId], kind: "gift", note: `'"\n\u2028${count}` });
    }
    const file = join(t.store.data, "realm.backup");
    expect(await realm(t.store, ["backup", file])).toMatchObject({ code: 0 });
    return { t, sam, file };
  }

  it("is private, and restores whole into this engine and into SQLite", async () => {
    const { t, sam, file } = await backedUp();
    expect(statSync(file).mode & 0o077).toBe(0);
    for (const store of [await emptyStore(), await emptyStore("")]) {
      expect(await realm(store, ["restore", file])).toMatchObject({ code: 0 });
      const restored = await opened(store);
      expect(await rowsIn(restored.db)).toEqual(await rowsIn(t.db));
      expect(await restored.callWith(sam.token)(listHeroes, {})).toMatchObject([{ name: "سالم" }]);
    }
  });

  it("shows one moment, while the realm goes on writing", async () => {
    const { t, sam, file } = await backedUp();
    let isDone = false;
    const saving = realm(t.store, ["backup", file]).finally(() => (isDone = true));
    while (!isDone) {
      await t.db.transaction().execute(async (trx) => {
        await trx
          .updateTable("heroes")
          .set({ level: sql`level + 1` })
          .execute();
        await sendMail(trx, t.clock, { heroIds: [sam.heroId], kind: "level" });
      });
      await new Promise(setImmediate);
    }
    expect((await saving).code).toBe(0);
    const store = await emptyStore();
    await realm(store, ["restore", file]);
    const { heroes, mail } = await rowsIn((await opened(store)).db);
    expect(mail).toHaveLength(450 + JSON.parse(heroes[0]).level - 1);
  });

  it("restores nothing from a damaged or newer file, and over no realm", async () => {
    const { t, file } = await backedUp();
    const whole = readFileSync(file);
    const lines = gunzipSync(whole).toString().split("\n");
    const store = await emptyStore();
    const bad = join(store.data, "bad");
    const cases = [
      ["hello", "is not a whole backup"],
      [whole.subarray(0, -20), "is not a whole backup"],
      [gzipSync(lines.slice(0, -2).join("\n")), "is not a whole backup"],
      [
        gzipSync(Buffer.from(lines.join("\n").replace('"format"', '"note":"café","format"'), "latin1")),
        "is not a whole backup",
      ],
      [gzipSync(lines.join("\n").replace('"version":1', '"version":2')), "A newer Castle War"],
    ];
    for (const [bytes, text] of cases) {
      writeFileSync(bad, bytes);
      expect(await realm(store, ["restore", bad])).toEqual(refused(text));
    }
    expect(await realm(t.store, ["restore", file])).toEqual(refused("There is a realm here already"));
    const claim = await claimStore(store, false);
    expect(await realm(store, ["restore", file])).toEqual(refused("A realm is already running"));
    await claim.release();
    expect(await realm(store, ["restore", file])).toMatchObject({ code: 0 });
  });

  it("is not made of a mistyped folder, nor over the database, nor in part", async () => {
    const { store } = await opened();
    const missing = join(store.data, "mistyped");
    expect(await realm({ data: missing }, ["backup", join(store.data, "b")])).toEqual(refused("There is no realm in"));
    expect(existsSync(missing)).toBe(false);
    expect(await realm(store, ["backup", join(store.data, "realm.sqlite")])).toEqual(refused("the realm's own files"));
    expect(await realm(store, ["backup", join(missing, "b")])).toEqual(refused("Cannot write"));
    expect(readdirSync(store.data).filter((name) => !name.startsWith("realm.sqlite"))).toEqual([]);
  });
});
