import { find } from "../../../data/lookup.ts";
import { MINUTE_MS } from "../../../progress/hero/clock.ts";
import type { StartedEvent } from "../../../progress/hero/events.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import type { Realm } from "../realm.ts";
import { audit, type Duty } from "./duty.ts";

/** A boss who falls just after his event still pays, so an event that has ended is sent to the rooms for a while longer. */
const SENT_AFTER_END_MS = 60 * MINUTE_MS;

export async function startedEvents(realm: Realm): Promise<Record<string, StartedEvent>> {
  const rows = await realm.db
    .selectFrom("started_events")
    .select(["event_id as id", "starts_at as startMs", "ends_at as endMs"])
    .where("ends_at", ">", realm.now().ms - SENT_AFTER_END_MS)
    .orderBy("event_id")
    .execute();
  return Object.fromEntries(
    rows.flatMap(({ id, ...started }) => {
      const event = find(realm.content.events, id);
      return event ? [[id, { ...event, started }]] : [];
    }),
  );
}

/** Gives its end. One that staff started and that still runs gets a new end, and so its boss does not pay again. */
export async function startEvent(duty: Duty, id: string, minutes: number): Promise<number> {
  const { trx, now } = duty;
  const ends_at = now.ms + minutes * MINUTE_MS;
  await trx.deleteFrom("started_events").where("event_id", "=", id).where("ends_at", "<=", now.ms).execute();
  await trx
    .insertInto("started_events")
    .values({ event_id: id, starts_at: now.ms, ends_at })
    .onConflict((conflict) => conflict.column("event_id").doUpdateSet({ ends_at }))
    .execute();
  await audit(duty, "event", id, { minutes });
  duty.orders.push({ type: "overrides" });
  return ends_at;
}

export async function endEvent(duty: Duty, id: string): Promise<void> {
  const { numUpdatedRows } = await duty.trx
    .updateTable("started_events")
    .set({ ends_at: duty.now.ms })
    .where("event_id", "=", id)
    .where("ends_at", ">", duty.now.ms)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Refused("not_started");
  await audit(duty, "endevent", id);
  duty.orders.push({ type: "overrides" });
}
