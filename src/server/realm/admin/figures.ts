import { sql, type AliasedRawBuilder } from "kysely";
import { find } from "../../../data/lookup.ts";
import { scheduleAt } from "../../../progress/hero/events.ts";
import { ENTRY_STEPS, getOverview, getResults, RECORD_DAYS, type EntryStep } from "../../../net/api/admin.ts";
import { withOverrides } from "../../../net/codec/messages.ts";
import { liveRoom } from "../heroes/leases.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { startedEvents } from "./events.ts";
import { countRows, ROW_COUNT, since } from "./lists.ts";

function tallyOf<Step extends EntryStep>(step: Step): AliasedRawBuilder<number, Step> {
  return sql<number>`count(case when what = ${step} then 1 end)`.as(step);
}

export function serveFigures(routes: Routes, realm: Realm): void {
  const { db } = realm;
  routes.staff("gm", getOverview, async () => {
    const now = realm.now();
    const rooms = await db
      .selectFrom("heroes")
      .select(["lease_room", ROW_COUNT])
      .where(liveRoom(realm), "is not", null)
      .groupBy("lease_room")
      .orderBy("lease_room")
      .execute();
    const started = await startedEvents(realm);
    const schedule = scheduleAt(withOverrides(realm.content, { items: {}, events: started }), now);
    return {
      nowMs: now.ms,
      online: rooms.reduce((sum, { count }) => sum + count, 0),
      accounts: await countRows(db.selectFrom("accounts")),
      newAccounts: await countRows(db.selectFrom("accounts").where("created_at", ">", since(realm, 1))),
      heroes: await countRows(db.selectFrom("heroes")),
      guilds: await countRows(db.selectFrom("guilds")),
      openReports: await countRows(db.selectFrom("reports").where("closed_at", "is", null)),
      rooms: rooms.map(({ lease_room, count }) => ({ id: lease_room ?? "", players: count })),
      events: schedule.map(({ event: { id }, startMs, endMs }) => ({
        id,
        startMs,
        endMs,
        byStaff: (find(started, id)?.started?.endMs ?? 0) > now.ms,
      })),
    };
  });

  routes.staff("gm", getResults, ({ region, days }) => {
    const query = db
      .selectFrom("entry_notes")
      .select(["bundle_id as bundleId", sql<number>`count(distinct hero_id)`.as("heroes"), ...ENTRY_STEPS.map(tallyOf)])
      .where("at", ">=", since(realm, days ?? RECORD_DAYS))
      .groupBy("bundle_id")
      .orderBy("entered", "desc")
      .orderBy("bundle_id");
    return (region === undefined ? query : query.where("region", "=", region)).execute();
  });
}
