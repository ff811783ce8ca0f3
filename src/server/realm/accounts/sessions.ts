import { createHash, randomBytes } from "node:crypto";
import { FOREVER, type Account, type SessionRow } from "../../../net/api/accounts.ts";
import { newId } from "../db/ids.ts";
import type { Db } from "../db/tables.ts";
import type { Realm } from "../realm.ts";
import type { StoredAccount } from "./accounts.ts";

const HOUR_MS = 3_600_000;
/** A session ends when it has not been used for this long, and in any case at its greatest age. */
export const SESSION_IDLE_MS = 30 * 24 * HOUR_MS;
export const SESSION_AGE_MS = 180 * 24 * HOUR_MS;
export const MOST_SESSIONS = 20;

export interface Caller {
  readonly account: Account;
  readonly sessionId: string;
}

/** A token is random throughout, so a quick hash hides it well enough. */
function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** The account as its owner sees it. */
export function accountOf(row: StoredAccount, ms: number): Account {
  const { id, name, role, banned_until: until, muted_until: mutedUntil } = row;
  const ban = until !== null && until > ms ? { reason: row.ban_reason ?? "", ...(until < FOREVER && { until }) } : null;
  return { id, name, role, mutedUntil: mutedUntil !== null && mutedUntil > ms ? mutedUntil : null, ban };
}

/** Gives its token, which is stored nowhere. */
export async function addSession(db: Db, ms: number, accountId: string, device: string): Promise<string> {
  const token = randomBytes(32).toString("base64url");
  const times = { created_at: ms, seen_at: ms, expires_at: ms + SESSION_IDLE_MS };
  await db
    .insertInto("sessions")
    .values({ id: newId(), account_id: accountId, token_hash: hashOf(token), device, ...times })
    .execute();
  return token;
}

/** Whose token it is, or null. */
export async function callerWith(realm: Realm, token: string): Promise<Caller | null> {
  const { db } = realm;
  const { ms } = realm.now();
  const row = await db
    .selectFrom("sessions")
    .innerJoin("accounts", "accounts.id", "sessions.account_id")
    .selectAll("accounts")
    .select(["sessions.id as sessionId", "sessions.created_at as openedAt", "sessions.seen_at as usedAt"])
    .where("token_hash", "=", hashOf(token))
    .where("expires_at", ">", ms)
    .executeTakeFirst();
  if (!row) return null;
  const account = accountOf(row, ms);
  if (ms - row.usedAt >= HOUR_MS) {
    const expires_at = Math.min(ms + SESSION_IDLE_MS, row.openedAt + SESSION_AGE_MS);
    await db.updateTable("sessions").set({ seen_at: ms, expires_at }).where("id", "=", row.sessionId).execute();
    await db.updateTable("accounts").set({ seen_at: ms }).where("id", "=", row.id).execute();
  }
  return { account, sessionId: row.sessionId };
}

/** The latest used first. */
export async function sessionsOf(realm: Realm, { account, sessionId }: Caller): Promise<SessionRow[]> {
  const rows = await realm.db
    .selectFrom("sessions")
    .select(["id", "device", "created_at as createdAt", "seen_at as seenAt", "expires_at as expiresAt"])
    .where("account_id", "=", account.id)
    .where("expires_at", ">", realm.now().ms)
    .orderBy("seen_at", "desc")
    .orderBy("created_at", "desc")
    .execute();
  return rows.map((row) => ({ ...row, current: row.id === sessionId }));
}

/** Ends an account's sessions: those in `only`, or all but `but`, or all. Gives their ids. */
export async function dropSessions(
  db: Db,
  accountId: string,
  { only, but }: { only?: string; but?: string } = {},
): Promise<string[]> {
  let query = db.deleteFrom("sessions").where("account_id", "=", accountId);
  if (only !== undefined) query = query.where("id", "=", only);
  if (but !== undefined) query = query.where("id", "!=", but);
  return (await query.returning("id").execute()).map(({ id }) => id);
}

/** Makes room for one more session: the expired go, then the longest unused. Gives their ids. */
export async function pruneSessions(db: Db, ms: number, accountId: string): Promise<string[]> {
  const kept = db
    .selectFrom("sessions")
    .select("id")
    .where("account_id", "=", accountId)
    .where("expires_at", ">", ms)
    .orderBy("seen_at", "desc")
    .limit(MOST_SESSIONS - 1);
  const stale = db.deleteFrom("sessions").where("account_id", "=", accountId).where("id", "not in", kept);
  return (await stale.returning("id").execute()).map(({ id }) => id);
}

/** Unseats whoever plays through these sessions. */
export function kickSessions({ bus }: Pick<Realm, "bus">, sessionIds: readonly string[]): void {
  for (const id of sessionIds) bus.send({ type: "kick", whose: "session", id, reason: "signed_out" });
}
