import * as api from "../../../session/realm/api/accounts.ts";
import { Refused } from "../../../session/realm/api/endpoint.ts";
import { foldName, readName } from "../../../session/realm/api/names.ts";
import type { Routes } from "../http/routes.ts";
import type { Visit } from "../http/visit.ts";
import type { Realm } from "../realm.ts";
import { accountNamed, addAccount, type AccountRow } from "./accounts.ts";
import { checkNewPassword, type Passwords } from "./passwords.ts";
import { addSession, admit, dropSessions, kickSessions, pruneSessions, sessionsOf } from "./sessions.ts";

export const ACCOUNT_RATES = {
  /** For each address. A name or a password that is not allowed does not count. */
  registrations: { most: 20, perS: 3600 },
  signIns: { most: 30, perS: 60 },
  /** Wrong passwords for one name: from one address, and from all. A stranger alone cannot lock its owner out. */
  guesses: { most: 10, perS: 900 },
  allGuesses: { most: 100, perS: 900 },
  /** For each account. */
  confirmations: { most: 10, perS: 900 },
  exports: { most: 5, perS: 3600 },
} as const;

export function serveAccounts(routes: Routes, realm: Realm, passwords: Passwords): void {
  const { db, log } = realm;

  async function openSession(
    row: AccountRow,
    password_hash: string,
    visit: Visit,
    bearer = false,
  ): Promise<api.SignedIn> {
    const { ms } = realm.now();
    const account = admit(row, ms);
    const { token, ended } = await db.transaction().execute(async (trx) => {
      // The password may have been changed while the old one was being checked.
      const { numUpdatedRows } = await trx
        .updateTable("accounts")
        .set({ seen_at: ms, password_hash })
        .where("id", "=", row.id)
        .where("password_hash", "=", row.password_hash)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw new Refused("wrong_credentials");
      return { ended: await pruneSessions(trx, ms, row.id), token: await addSession(trx, ms, row.id, visit.device) };
    });
    kickSessions(realm, ended);
    if (bearer) return { account, token };
    visit.keepToken(token);
    return { account };
  }

  async function confirm(accountId: string, password: string): Promise<void> {
    const row = await db.selectFrom("accounts").select("password_hash").where("id", "=", accountId).executeTakeFirst();
    if (!(await passwords.matches(password, row?.password_hash))) throw new Refused("wrong_password");
  }

  routes.open(api.register, async ({ name: typed, password, bearer }, visit) => {
    const name = readName(typed);
    checkNewPassword(password);
    if (await accountNamed(db, name)) throw new Refused("name_taken");
    routes.limitAddress("registrations", visit, ACCOUNT_RATES.registrations);
    const password_hash = await passwords.hash(password);
    const row = await addAccount(db, realm.now().ms, { name, password_hash, role: "player" });
    log.info({ account: row.id }, "account registered");
    return openSession(row, password_hash, visit, bearer);
  });

  routes.open(
    api.signIn,
    async ({ name, password, bearer }, visit) => {
      const key = foldName(name).slice(0, 64);
      const refunds = [
        routes.limit(`guesses ${key} ${visit.address}`, ACCOUNT_RATES.guesses),
        routes.limit(`guesses ${key}`, ACCOUNT_RATES.allGuesses),
      ];
      const row = await accountNamed(db, name);
      if (!(await passwords.matches(password, row?.password_hash)) || !row) throw new Refused("wrong_credentials");
      for (const refund of refunds) refund();
      const hash = passwords.isOutdated(row.password_hash) ? await passwords.hash(password) : row.password_hash;
      return openSession(row, hash, visit, bearer);
    },
    ACCOUNT_RATES.signIns,
  );

  routes.open(api.whoAmI, async (_, visit) => (await routes.callerOf(visit))?.account ?? null);
  routes.account(api.listSessions, (_, caller) => sessionsOf(realm, caller));

  routes.account(api.signOut, async (input, { account, sessionId, visit }) => {
    const ended = await dropSessions(db, account.id, input.all ? {} : { only: input.sessionId ?? sessionId });
    kickSessions(realm, ended);
    if (ended.includes(sessionId)) visit.dropToken();
    return null;
  });

  routes.account(
    api.changePassword,
    async ({ password, newPassword }, { account, sessionId }) => {
      checkNewPassword(newPassword);
      await confirm(account.id, password);
      const password_hash = await passwords.hash(newPassword);
      const ended = await db.transaction().execute(async (trx) => {
        await trx.updateTable("accounts").set({ password_hash }).where("id", "=", account.id).execute();
        return dropSessions(trx, account.id, { but: sessionId });
      });
      kickSessions(realm, ended);
      log.info({ account: account.id }, "password changed");
      return null;
    },
    ACCOUNT_RATES.confirmations,
  );

  routes.account(
    api.deleteAccount,
    async ({ password }, { account, visit }) => {
      await confirm(account.id, password);
      await db.deleteFrom("accounts").where("id", "=", account.id).execute();
      realm.bus.send({ type: "kick", whose: "account", id: account.id, reason: "hero_gone" });
      visit.dropToken();
      log.info({ account: account.id }, "account deleted");
      return null;
    },
    ACCOUNT_RATES.confirmations,
  );
}
