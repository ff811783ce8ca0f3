import { randomInt } from "node:crypto";
import {
  banAccount,
  getAccount,
  listAccounts,
  muteAccount,
  resetPassword,
  revokeSessions,
  setRole,
  unbanAccount,
  unmuteAccount,
  type AccountRow as ListedAccount,
} from "../../../net/api/admin-people.ts";
import type { StoredAccount } from "../accounts/accounts.ts";
import { onceFor } from "../accounts/once.ts";
import type { Passwords } from "../accounts/passwords.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { handled, onDuty, type Duty } from "./duty.ts";
import { countRows, holds, pageOf } from "./lists.ts";
import { accountWith, ban, giveRole, mute, replacePassword, signOutEverywhere, unban, unmute } from "./standing.ts";

/** None is mistaken for another when it is read out. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

function newPassword(): string {
  const group = (): string => Array.from({ length: 4 }, () => LETTERS.charAt(randomInt(LETTERS.length))).join("");
  return Array.from({ length: 4 }, group).join("-");
}

/** Gives the way to show each of these accounts. */
async function showing(
  realm: Realm,
  accounts: readonly StoredAccount[],
): Promise<(row: StoredAccount) => ListedAccount> {
  const ids = accounts.map(({ id }) => id);
  const query = realm.db.selectFrom("heroes").select(["id", "name", "level", "account_id"]).orderBy("slot");
  const heroes = ids.length > 0 ? await query.where("account_id", "in", ids).execute() : [];
  const ifAhead = (ms: number | null): number | null => (ms !== null && ms > realm.now().ms ? ms : null);
  return (row) => ({
    id: row.id,
    name: row.name,
    role: row.role,
    mutedUntil: ifAhead(row.muted_until),
    bannedUntil: ifAhead(row.banned_until),
    banReason: ifAhead(row.banned_until) === null ? "" : (row.ban_reason ?? ""),
    createdAt: row.created_at,
    heroes: heroes.filter((hero) => hero.account_id === row.id).map(({ id, name, level }) => ({ id, name, level })),
  });
}

export function serveStaffAccounts(routes: Routes, realm: Realm, passwords: Passwords): void {
  const { db } = realm;
  routes.staff("gm", listAccounts, async ({ search, page, only }) => {
    const owners = db.selectFrom("heroes").select("account_id").where(holds(search, "heroes.name_key"));
    const query = db
      .selectFrom("accounts")
      .selectAll()
      .where((eb) => eb.or([holds(search, "accounts.name_key"), eb("id", "in", owners)]))
      .$if(only === "staff", (all) => all.where("role", "!=", "player"))
      .$if(only === "muted", (all) => all.where("muted_until", ">", realm.now().ms))
      .$if(only === "banned", (all) => all.where("banned_until", ">", realm.now().ms))
      .orderBy("created_at", "desc")
      .orderBy("name_key");
    const { rows, more } = await pageOf(query, page);
    return { rows: rows.map(await showing(realm, rows)), more };
  });

  routes.staff("gm", getAccount, async ({ accountId }) => {
    const row = await accountWith(db, accountId);
    const live = db.selectFrom("sessions").where("account_id", "=", accountId).where("expires_at", ">", realm.now().ms);
    return { ...(await showing(realm, [row]))(row), sessions: await countRows(live) };
  });

  routes.staff(
    "gm",
    muteAccount,
    handled(realm, (duty, { accountId, minutes }) => mute(duty, accountId, minutes)),
  );
  routes.staff(
    "gm",
    unmuteAccount,
    handled(realm, (duty, { accountId }) => unmute(duty, accountId)),
  );
  routes.staff(
    "gm",
    banAccount,
    handled(realm, (duty, { accountId, minutes, reason }) => ban(duty, accountId, minutes, reason)),
  );
  routes.staff(
    "gm",
    unbanAccount,
    handled(realm, (duty, { accountId }) => unban(duty, accountId)),
  );
  routes.staff(
    "admin",
    setRole,
    handled(realm, (duty, { accountId, role }) => giveRole(duty, accountId, role)),
  );
  routes.staff(
    "admin",
    revokeSessions,
    handled(realm, (duty, { accountId }) => signOutEverywhere(duty, accountId)),
  );

  routes.staff("admin", resetPassword, async ({ accountId }, caller) => {
    const password = newPassword();
    const hash = await passwords.hash(password);
    const reset = (duty: Duty): Promise<{ password: string }> =>
      replacePassword(duty, accountId, hash).then(() => ({ password }));
    return onDuty(realm, caller.account, reset, onceFor(realm, caller, accountId));
  });
}
