import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { serveStore } from "../../src/server/realm/db/serving.ts";
import { healthCheckOf } from "../../src/server/realm/health.ts";
import { openLog } from "../../src/server/realm/log.ts";
import { newStore, openRealm, rowsIn } from "./support.ts";

it("a part is down if a check of it says no, throws or never answers", async () => {
  const reports = await Promise.all(
    [() => true, () => false, () => Promise.reject(new Error("away")), () => new Promise(() => {})].map((check) =>
      healthCheckOf({ database: [() => true, check], bus: [() => true] })(),
    ),
  );
  const down = { ok: false, database: false, bus: true };
  expect(reports).toEqual([{ ok: true, database: true, bus: true }, down, down, down]);
});

it("those who ask at once share one check, and a later asker gets a new one", async () => {
  let checks = 0;
  const health = healthCheckOf({ database: [], bus: [() => ++checks === 1] });
  const reports = await Promise.all(Array.from({ length: 100 }, health));
  expect([reports.every(({ ok }) => ok), await health(), checks]).toEqual([
    true,
    { ok: false, database: true, bus: false },
    2,
  ]);
});

it("the check of the database leaves no row behind", async () => {
  const t = await openRealm();
  onTestFinished(t.close);
  const before = await rowsIn(t.db);
  expect((await t.request("/healthz")).status).toBe(200);
  expect(await rowsIn(t.db)).toEqual(before);
});

it("a database that has just been too full for a write is down, though a smaller write would fit", async () => {
  const place = await newStore("");
  const store = await serveStore(place, openLog("silent", { write() {} }), () => undefined);
  onTestFinished(() => store.close().then(place.remove));
  const health = healthCheckOf({ database: store.checks, bus: [] });
  expect((await health()).ok).toBe(true);
  await sql`pragma max_page_count = 1`.execute(store.db);
  const large = { id: "large", at: 0, level: "warn", message: "x".repeat(500_000), fields: "" };
  await expect(store.db.insertInto("server_log").values(large).execute()).rejects.toThrow("full");
  expect(await health()).toEqual({ ok: false, database: false, bus: true });
});
