import type { SelectQueryBuilder } from "kysely";
import { getPlayer, listPlayers, type PlayerRow } from "../../../net/api/admin-people.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import type { Tables } from "../db/tables.ts";
import { liveRoom, readHero } from "../heroes/leases.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { readEdits } from "./items.ts";
import { countRows, holds, pageOf } from "./lists.ts";

type Row = Omit<PlayerRow, "online"> & { room: string | null };

function players(realm: Realm): SelectQueryBuilder<Tables, "heroes" | "accounts", Row> {
  return realm.db
    .selectFrom("heroes")
    .innerJoin("accounts", "accounts.id", "heroes.account_id")
    .select(["heroes.id", "heroes.name", "level", "accounts.id as accountId", "accounts.name as account"])
    .select((eb) => [
      liveRoom(realm).as("room"),
      eb
        .selectFrom("guild_members")
        .innerJoin("guilds", "guilds.id", "guild_id")
        .select("guilds.name")
        .whereRef("hero_id", "=", "heroes.id")
        .as("guild"),
    ]);
}

function shown({ room, ...row }: Row): PlayerRow {
  return { ...row, online: room !== null };
}

export function servePlayers(routes: Routes, realm: Realm): void {
  routes.staff("gm", listPlayers, async ({ search, page, onlineOnly }) => {
    const query = players(realm)
      .where(holds(search, "heroes.name_key", "accounts.name_key"))
      .$if(onlineOnly, (all) => all.where(liveRoom(realm), "is not", null))
      .orderBy("heroes.name_key");
    const { rows, more } = await pageOf(query, page);
    return { rows: rows.map(shown), more };
  });

  routes.staff("gm", getPlayer, async ({ heroId }) => {
    const found = await players(realm).select("document").where("heroes.id", "=", heroId).executeTakeFirst();
    if (!found) throw new Refused("hero_gone");
    const { document, ...row } = found;
    const mail = realm.db.selectFrom("mail").where("hero_id", "=", heroId).where("claimed_at", "is", null);
    const { items } = await readEdits(realm, realm.db);
    return { ...shown(row), hero: readHero(document), unclaimedMail: await countRows(mail), editedItems: items };
  });
}
