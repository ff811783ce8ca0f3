// Heroes in the database. Start here: a hero has one writer, the room that holds his lease, and all others send him
// mail.
import { sql, type RawBuilder } from "kysely";
import { hero as heroSchema, type Hero } from "../../../progress/hero/hero.ts";
import { newId } from "../db/ids.ts";
import type { Realm } from "../realm.ts";

/** A lease lapses this long after its last renewal. */
export const LEASE_MS = 15_000;
const NO_LEASE = { lease_room: null, lease_token: null, lease_until: null } as const;

/** One room's right to write one hero. */
export interface Lease {
  readonly heroId: string;
  readonly roomId: string;
  readonly token: string;
}

class Unwritten extends Error {}

export function readHero(document: string): Hero {
  return heroSchema.parse(JSON.parse(document));
}

/** Null while another room's lease is live, or if there is no such hero. It voids the room's own earlier lease. */
export async function takeHero(
  realm: Realm,
  heroId: string,
  roomId: string,
): Promise<{ hero: Hero; lease: Lease } | null> {
  const { ms } = realm.now();
  const token = newId();
  const row = await realm.db
    .updateTable("heroes")
    .set({ lease_room: roomId, lease_token: token, lease_until: ms + LEASE_MS })
    .where("id", "=", heroId)
    .where((eb) => eb.or([eb("lease_room", "is", null), eb("lease_room", "=", roomId), eb("lease_until", "<=", ms)]))
    .returning("document")
    .executeTakeFirst();
  return row ? { hero: readHero(row.document), lease: { heroId, roomId, token } } : null;
}

/** False, and nothing is written, if the lease is lost or one of the mails was claimed already. */
export async function storeHero(
  realm: Realm,
  { heroId, token }: Lease,
  hero: Hero,
  claimedMailIds: readonly string[] = [],
): Promise<boolean> {
  const { ms } = realm.now();
  const document = JSON.stringify(hero);
  try {
    await realm.db.transaction().execute(async (trx) => {
      const stored = await trx
        .updateTable("heroes")
        .set({ document, level: hero.level, stored_at: ms, lease_until: ms + LEASE_MS })
        .where("id", "=", heroId)
        .where("lease_token", "=", token)
        .executeTakeFirstOrThrow();
      if (stored.numUpdatedRows === 0n) throw new Unwritten();
      if (claimedMailIds.length === 0) return;
      const claimed = await trx
        .updateTable("mail")
        .set({ claimed_at: ms })
        .where("id", "in", claimedMailIds)
        .where("hero_id", "=", heroId)
        .where("claimed_at", "is", null)
        .executeTakeFirstOrThrow();
      if (Number(claimed.numUpdatedRows) !== claimedMailIds.length) throw new Unwritten();
    });
    return true;
  } catch (error) {
    if (error instanceof Unwritten) return false;
    throw error;
  }
}

export async function releaseHero({ db }: Realm, { heroId, token }: Lease): Promise<void> {
  await db.updateTable("heroes").set(NO_LEASE).where("id", "=", heroId).where("lease_token", "=", token).execute();
}

/** Gives those of the heroes whom the room still holds. The lease of one whose release had failed is left to lapse. */
export async function renewLeases(realm: Realm, roomId: string, heroIds: readonly string[]): Promise<string[]> {
  const rows = await realm.db
    .updateTable("heroes")
    .set({ lease_until: realm.now().ms + LEASE_MS })
    .where("lease_room", "=", roomId)
    .where("id", "in", heroIds)
    .returning("id")
    .execute();
  return rows.map(({ id }) => id);
}

/** After the clock is set back, a dead process's leases would hold its heroes until the clock had caught up. */
export async function shortenLeases(realm: Realm): Promise<void> {
  const { ms } = realm.now();
  await realm.db
    .updateTable("heroes")
    .set({ lease_until: ms + LEASE_MS })
    // Unlike `is not null`, this makes SQLite use the index and pass over the heroes who are offline.
    .where("lease_room", ">", "")
    // The processes' clocks may differ a little.
    .where("lease_until", ">", ms + 2 * LEASE_MS)
    .execute();
}

/** For a process that knows itself to be the only one. */
export async function clearLeases({ db }: Realm): Promise<void> {
  await db.updateTable("heroes").set(NO_LEASE).where("lease_room", "is not", null).execute();
}

/** A hero's room, or null if he is offline, for a query that has the table `heroes`. */
export function liveRoom(realm: Pick<Realm, "now">): RawBuilder<string | null> {
  return sql`case when heroes.lease_until > ${realm.now().ms} then heroes.lease_room end`;
}

/** The rooms of those of the heroes who are online. */
export async function roomsOf(realm: Realm, heroIds: readonly string[]): Promise<Map<string, string>> {
  if (heroIds.length === 0) return new Map();
  const rows = await realm.db
    .selectFrom("heroes")
    .select(["id", liveRoom(realm).as("room")])
    .where("id", "in", heroIds)
    .execute();
  return new Map(rows.flatMap(({ id, room }) => (room === null ? [] : [[id, room]])));
}

/** Null if he is offline. */
export async function roomOf(realm: Realm, heroId: string): Promise<string | null> {
  return (await roomsOf(realm, [heroId])).get(heroId) ?? null;
}
