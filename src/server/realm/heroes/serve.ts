import { randomInt } from "node:crypto";
import { find } from "../../../data/lookup.ts";
import { newHero } from "../../../progress/hero/hero.ts";
import {
  createHero,
  deleteHero,
  listHeroes,
  MOST_HEROES,
  type Account,
  type HeroRow,
} from "../../../net/api/accounts.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { foldName, readName } from "../../../net/api/names.ts";
import { isNameTaken, nameColumns } from "../accounts/look-alikes.ts";
import { onceFor } from "../accounts/once.ts";
import { newId } from "../db/ids.ts";
import type { Db } from "../db/tables.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { change } from "../social/change.ts";
import { liveRoom, readHero } from "./leases.ts";
import { removeForGood } from "./removal.ts";

const CREATIONS = { most: 30, perS: 3600 };

async function heroesOf(realm: Realm, accountId: string): Promise<HeroRow[]> {
  const rows = await realm.db
    .selectFrom("heroes")
    .select(["id", "name", "level", "document", liveRoom(realm).as("room")])
    .where("account_id", "=", accountId)
    .orderBy("created_at")
    .orderBy("slot")
    .execute();
  return rows.map(({ document, room, ...row }) => ({ ...row, online: room !== null, hero: readHero(document) }));
}

async function addHero(realm: Realm, db: Db, account: Account, name: string, team: string): Promise<HeroRow> {
  const { content } = realm;
  if (!find(content.teams, team)) throw new Refused("bad_request", { field: "team" });
  // Everyone nearby reads a hero's name. A muted account can still begin to play, under the name that it has already.
  if (account.mutedUntil !== null && foldName(name) !== foldName(account.name)) throw new Refused("muted_hero_name");
  const needFreeName = async (): Promise<void> => {
    if (await isNameTaken(db, "heroes", name)) throw new Refused("name_taken");
  };
  await needFreeName();
  const hero = newHero(content, { id: newId(), name, team, seed: randomInt(2 ** 32) });
  const { ms } = realm.now();
  const shown = { id: hero.id, name, level: hero.level };
  const row = { ...shown, ...nameColumns(name), account_id: account.id, document: JSON.stringify(hero) };
  for (let slot = 0; slot < MOST_HEROES; slot++) {
    const added = await db
      .insertInto("heroes")
      .values({ ...row, slot, created_at: ms, stored_at: ms })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (added.numInsertedOrUpdatedRows) return { ...shown, online: false, hero };
  }
  // Another may have taken the name meanwhile.
  await needFreeName();
  throw new Refused("too_many_heroes", { most: MOST_HEROES });
}

export function serveHeroes(routes: Routes, realm: Realm): void {
  routes.account(listHeroes, (_, { account }) => heroesOf(realm, account.id));
  routes.account(
    createHero,
    (input, caller) =>
      change(
        realm,
        ({ trx }) => addHero(realm, trx, caller.account, readName(input.name), input.team),
        onceFor(realm, caller, input),
      ),
    CREATIONS,
  );
  routes.hero(deleteHero, async ({ heroId }) => {
    await removeForGood(realm, "hero", heroId);
    return null;
  });
}
