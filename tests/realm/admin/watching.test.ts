import { expect, test } from "vitest";
import { noteEntry } from "../../../src/server/realm/admin/for-rooms.ts";
import { keepingTroubles, KEPT_LINES } from "../../../src/server/realm/admin/server-log.ts";
import { LEASE_MS } from "../../../src/server/realm/heroes/leases.ts";
import { tidy } from "../../../src/server/realm/social/upkeep.ts";
import { whoAmI } from "../../../src/net/api/accounts.ts";
import { closeReport, listChat, listReports } from "../../../src/net/api/admin-people.ts";
import { getOverview, getResults, listServerLog, RECORD_DAYS } from "../../../src/net/api/admin.ts";
import { report, sendChat } from "../../../src/net/api/chat.ts";
import { refusalOf, START_MS } from "../support.ts";
import { MINUTE_MS, staffedRealms } from "./support.ts";

const open = staffedRealms();

async function sayAndReport({ call, heroId }, text, reporters) {
  const { line } = await call(sendChat, { heroId, channel: "world", text });
  for (const one of reporters) await one.call(report, { heroId: one.heroId, lineId: line.id, reason: "abuse" });
}

test("closing a report closes all of its line, and punishes once", async () => {
  const { gm, admin, player, audited } = await open();
  await sayAndReport(player, "100% <rude>", [gm, admin]);
  expect((await gm.call(getOverview, {})).openReports).toBe(2);
  const { rows } = await gm.call(listReports, { search: "0% <" });
  expect(rows[0]).toMatchObject({ text: "100% <rude>", speaker: "أبو زيد", reason: "abuse", closedAt: null });
  const close = ({ id }) => gm.call(closeReport, { reportId: id, penalty: { kind: "mute", minutes: 10, reason: "" } });
  await close(rows[0]);
  expect((await refusalOf(close(rows[1]))).reason).toBe("report_closed");
  expect((await player.call(whoAmI, {})).mutedUntil).toBe(START_MS + 10 * MINUTE_MS);
  expect((await gm.call(listReports, {})).rows).toEqual([]);
  expect((await gm.call(listReports, { closed: true })).rows).toMatchObject([
    { closedBy: "Warden" },
    { closedBy: "Warden" },
  ]);
  expect((await audited()).map(([, action]) => action)).toEqual(["report_close", "mute"]);
});

test("a report against a GM stays open until an admin closes it", async () => {
  const { gm, admin, player } = await open();
  await sayAndReport(gm, "go away", [player]);
  const [{ id: reportId }] = (await gm.call(listReports, {})).rows;
  expect((await refusalOf(gm.call(closeReport, { reportId }))).reason).toBe("target_is_staff");
  await admin.call(closeReport, { reportId });
  expect((await gm.call(listReports, {})).rows).toEqual([]);
});

test("chat is read newest first, by words, speaker and channel", async () => {
  const { gm, player } = await open();
  await sayAndReport(player, "مرحبا", []);
  await sayAndReport(gm, "Welcome", []);
  const lines = async (input) => (await gm.call(listChat, input)).rows.map(({ text }) => text);
  expect(await lines({})).toEqual(["Welcome", "مرحبا"]);
  expect(await lines({ search: "welc" })).toEqual(["Welcome"]);
  expect(await lines({ search: "ابو زيد" })).toEqual(["مرحبا"]);
  expect(await lines({ channel: "guild" })).toEqual([]);
});

test("the overview counts those whose rooms are alive", async () => {
  const { gm, admin, player, clock, bringOnline } = await open();
  await bringOnline(admin, "dead");
  clock.ms += LEASE_MS;
  for (const one of [gm, player]) await bringOnline(one);
  expect(await gm.call(getOverview, {})).toMatchObject({
    online: 2,
    accounts: 3,
    newAccounts: 3,
    heroes: 3,
    rooms: [{ id: "room-1", players: 2 }],
  });
});

test("results are counted by bundle, for a region and a period", async () => {
  const { gm, player, realm, db, clock } = await open();
  const note = async ({ heroId }, region, bundleId, steps) => {
    for (const what of steps) await noteEntry(realm, { heroId, region, bundleId, what });
  };
  await note(player, "oasis", "base", ["entered", "retried", "retried", "completed"]);
  clock.ms += 2880 * MINUTE_MS;
  await note(gm, "quarry", "base", ["entered", "left"]);
  await note({ heroId: "deleted" }, "quarry", "night", ["entered"]);
  expect(await gm.call(getResults, {})).toEqual([
    { bundleId: "base", heroes: 2, entered: 2, retried: 2, completed: 1, left: 1 },
    { bundleId: "night", heroes: 0, entered: 1, retried: 0, completed: 0, left: 0 },
  ]);
  expect(await gm.call(getResults, { region: "oasis" })).toMatchObject([{ entered: 1, completed: 1, left: 0 }]);
  expect(await gm.call(getResults, { days: 1 })).toMatchObject([{ entered: 1, completed: 0 }, { bundleId: "night" }]);

  clock.ms += (RECORD_DAYS - 1) * 1440 * MINUTE_MS;
  await db
    .updateTable("sessions")
    .set({ expires_at: clock.ms + 1 })
    .execute();
  const kept = await gm.call(getResults, {});
  expect(kept).toMatchObject([{ entered: 1, completed: 0 }, { bundleId: "night" }]);
  await tidy(realm);
  expect(await db.selectFrom("entry_notes").selectAll().execute()).toHaveLength(3);
  expect(await gm.call(getResults, {})).toEqual(kept);
});

test("the server's latest warnings and errors are kept, and still logged", async () => {
  const { admin, realm, db, logs, clock } = await open({ quiet: true });
  const old = Array.from({ length: KEPT_LINES }, (_, at) => ({
    id: `${at}`,
    at,
    level: "warn",
    message: "old",
    fields: "",
  }));
  await db.insertInto("server_log").values(old).execute();
  const log = keepingTroubles(realm);
  log.info("all is well");
  log.warn("slow\0step");
  clock.ms++;
  log.error({ err: new Error("disk full") }, "a write failed");
  expect(logs.slice(-3).map(({ msg }) => msg)).toEqual(["all is well", "slow\0step", "a write failed"]);
  const oldest = () => db.selectFrom("server_log").select("at").orderBy("at").executeTakeFirst();
  await expect.poll(oldest, { timeout: 30_000 }).toEqual({ at: 2 });
  expect((await admin.call(listServerLog, {})).rows.slice(0, 3)).toMatchObject([
    { level: "error", message: "a write failed", fields: expect.stringContaining("disk full") },
    { level: "warn", message: "slow\ufffdstep" },
    { message: "old" },
  ]);
  expect((await admin.call(listServerLog, { level: "error", search: "DISK" })).rows).toHaveLength(1);
});
