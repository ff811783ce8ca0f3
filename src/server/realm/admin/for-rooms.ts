import type { EntryStep } from "../../../net/api/admin.ts";
import type { Overrides } from "../../../net/codec/messages.ts";
import type { Realm } from "../realm.ts";
import { startedEvents } from "./events.ts";
import { readEdits } from "./items.ts";

export interface EntryNote {
  readonly heroId: string;
  readonly region: string;
  readonly bundleId: string;
  readonly what: EntryStep;
}

/** A started event ends by itself, so this need only be read again on the order `overrides`. */
export async function overridesOf(realm: Realm): Promise<Overrides> {
  const { items, stored } = await readEdits(realm, realm.db);
  const setAside = stored.filter(({ applied }) => !applied).map(({ id }) => id);
  if (setAside.length > 0) realm.log.warn({ items: setAside }, "edits that this release refuses are set aside");
  return { items, events: await startedEvents(realm) };
}

export async function noteEntry(realm: Realm, { heroId, region, bundleId, what }: EntryNote): Promise<void> {
  const { db } = realm;
  // He may have been deleted meanwhile.
  const hero_id = db.selectFrom("heroes").select("id").where("id", "=", heroId);
  await db
    .insertInto("entry_notes")
    .values({ at: realm.now().ms, hero_id, region, bundle_id: bundleId, what })
    .execute();
}
