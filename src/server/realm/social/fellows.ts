import type { Hero } from "../../../progress/hero/hero.ts";
import type { Fellow } from "../../../session/realm/api/company.ts";
import { liveRoom } from "../heroes/leases.ts";
import type { Realm } from "../realm.ts";

/** Each row with what its hero's party or guild may know of him. */
export async function withFellows<Row extends { readonly hero_id: string }>(
  realm: Realm,
  rows: readonly Row[],
): Promise<[Row, Fellow][]> {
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
    const { team, region } = JSON.parse(hero.document) as Hero;
    return [[row, { heroId: hero.id, name: hero.name, level: hero.level, team, region, online: hero.room !== null }]];
  });
}
