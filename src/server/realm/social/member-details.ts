import type { Hero } from "../../../progress/hero/hero.ts";
import { stageOf } from "../../../progress/hero/quests.ts";
import type { GroupMember } from "../../../net/api/company.ts";
import { liveRoom } from "../heroes/leases.ts";
import type { Realm } from "../realm.ts";

/** Each row with what its hero's party or guild may know of him. */
export async function withMemberDetails<Row extends { readonly hero_id: string }>(
  realm: Realm,
  rows: readonly Row[],
): Promise<[Row, GroupMember][]> {
  if (rows.length === 0) return [];
  const heroes = await realm.db
    .selectFrom("heroes")
    .select(["id", "name", "level", "document", liveRoom(realm).as("room")])
    .where(
      "id",
      "in",
      rows.map(({ hero_id }) => hero_id),
    )
    .execute();
  return rows.flatMap((row) => {
    const hero = heroes.find(({ id }) => id === row.hero_id);
    if (!hero) return [];
    const { id: heroId, name, level, document, room } = hero;
    const stored = JSON.parse(document) as Hero;
    const { team, region } = stored;
    const stage = stageOf(realm.content, stored, region);
    return [[row, { heroId, name, level, team, region, stage, online: room !== null }]];
  });
}
