import type { Updateable } from "kysely";
import { MINUTE_MS } from "../../../progress/hero/clock.ts";
import { FOREVER, type Role } from "../../../net/api/accounts.ts";
import { Refused, type Details } from "../../../net/api/endpoint.ts";
import type { StoredAccount } from "../accounts/accounts.ts";
import { keepAnAdminBesides } from "../accounts/last-admin.ts";
import { dropSessions } from "../accounts/sessions.ts";
import type { Db, Tables } from "../db/tables.ts";
import { leaveParties, passOnLeadership } from "../social/for-accounts.ts";
import { audit, checkMayActOn, type Duty } from "./duty.ts";

/** The account as it was. A refusal takes the change back with its transaction. */
async function change(duty: Duty, accountId: string, columns: Updateable<Tables["accounts"]>): Promise<StoredAccount> {
  const account = await accountWith(duty.trx, accountId);
  checkMayActOn(duty, account);
  await duty.trx.updateTable("accounts").set(columns).where("id", "=", accountId).execute();
  return account;
}

export async function accountWith(db: Db, id: string): Promise<StoredAccount> {
  const account = await db.selectFrom("accounts").selectAll().where("id", "=", id).executeTakeFirst();
  if (!account) throw new Refused("no_such_account");
  return account;
}

/** A GM is told that he may not act on an admin, whether or not that is the last one. */
async function keepAnAdmin(duty: Duty, accountId: string): Promise<void> {
  checkMayActOn(duty, await accountWith(duty.trx, accountId));
  await keepAnAdminBesides(duty.trx, duty.now.ms, accountId);
}

/** After a ban has changed: each of the account's guilds must have a leader who can come back. */
async function settleGuilds(duty: Duty, accountId: string): Promise<void> {
  for (const { guild, ...leaders } of await passOnLeadership(duty, accountId)) {
    await audit(duty, "guild_hand_over", guild, leaders);
  }
}

function endOf({ now }: Duty, minutes: number | null): number {
  return minutes === null ? FOREVER : now.ms + minutes * MINUTE_MS;
}

/** Gives its end, as `ban` does. */
export async function mute(duty: Duty, accountId: string, minutes: number | null): Promise<number> {
  const until = endOf(duty, minutes);
  const { name } = await change(duty, accountId, { muted_until: until });
  await audit(duty, "mute", name, { until });
  return until;
}

export async function unmute(duty: Duty, accountId: string): Promise<void> {
  const { name } = await change(duty, accountId, { muted_until: null });
  await audit(duty, "unmute", name);
}

export async function ban(duty: Duty, accountId: string, minutes: number | null, reason: string): Promise<number> {
  await keepAnAdmin(duty, accountId);
  const until = endOf(duty, minutes);
  const { name } = await change(duty, accountId, { banned_until: until, ban_reason: reason });
  await audit(duty, "ban", name, { until, reason });
  if (minutes === null) await leaveParties(duty, accountId);
  await settleGuilds(duty, accountId);
  const details: Details = minutes === null ? { reason } : { reason, until };
  duty.orders.push({ type: "kick", whose: "account", id: accountId, reason: "banned", details });
  return until;
}

export async function unban(duty: Duty, accountId: string): Promise<void> {
  const { name } = await change(duty, accountId, { banned_until: null, ban_reason: null });
  await audit(duty, "unban", name);
  await settleGuilds(duty, accountId);
}

export async function giveRole(duty: Duty, accountId: string, role: Role): Promise<void> {
  if (role !== "admin") await keepAnAdmin(duty, accountId);
  const before = await change(duty, accountId, { role });
  await audit(duty, "role", before.name, { from: before.role, to: role });
}

async function endSessions(duty: Duty, accountId: string): Promise<number> {
  duty.orders.push({ type: "kick", whose: "account", id: accountId, reason: "signed_out" });
  return (await dropSessions(duty.trx, accountId)).length;
}

export async function signOutEverywhere(duty: Duty, accountId: string): Promise<void> {
  const { name } = await accountWith(duty.trx, accountId);
  await audit(duty, "sign_out", name, { sessions: await endSessions(duty, accountId) });
}

export async function replacePassword(duty: Duty, accountId: string, hash: string): Promise<void> {
  // It would sign him out before he had read the new one.
  if (accountId === duty.actor.id) throw new Refused("own_password");
  const { name } = await change(duty, accountId, { password_hash: hash });
  await audit(duty, "password", name, { sessions: await endSessions(duty, accountId) });
}
