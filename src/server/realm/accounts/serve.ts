// Accounts, passwords and sign-ins. Start here, with their routes.
import * as api from "../../../net/api/accounts.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { foldName, readName } from "../../../net/api/names.ts";
import { removeForGood } from "../heroes/removal.ts";
import type { Routes } from "../http/routes.ts";
import type { RequestInfo } from "../http/visit.ts";
import type { Realm } from "../realm.ts";
import { accountNamed, addAccount, type StoredAccount } from "./accounts.ts";
import { exportOf } from "./export.ts";
import { isNameTaken } from "./look-alikes.ts";
import { checkNewPassword, type Passwords } from "./passwords.ts";
import { accountOf, addSession, dropSessions, kickSessions, pruneSessions, sessionsOf } from "./sessions.ts";

const ACCOUNT_RATES = {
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

  /** Null if the account's hash is no longer that of `row`. */
  async function openSession(
    row: StoredAccount,
    password_hash: string,
    visit: RequestInfo,
    bearer?: boolean,
  ): Promise<api.SignedIn | null> {
    const { ms } = realm.now();
    const account = accountOf(row, ms);
    const opened = await db.transaction().execute(async (trx) => {
      const { numUpdatedRows } = await trx
        .updateTable("accounts")
        .set({ seen_at: ms, password_hash })
        .where("id", "=", row.id)
        .where("password_hash", "=", row.password_hash)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return null;
      return { ended: await pruneSessions(trx, ms, row.id), token: await addSession(trx, ms, row.id, visit.device) };
    });
    if (!opened) return null;
    kickSessions(realm, opened.ended);
    if (bearer) return { account, token: opened.token };
    visit.keepToken(opened.token);
    return { account };
  }

  async function signIn(credentials: api.Credentials, visit: RequestInfo): Promise<api.SignedIn> {
    const { name, password, bearer } = credentials;
    const row = await accountNamed(db, name);
    if (!(await passwords.matches(password, row?.password_hash)) || !row) throw new Refused("wrong_credentials");
    const hash = passwords.isOutdated(row.password_hash) ? await passwords.hash(password) : row.password_hash;
    // The password may have been changed while the old one was being checked.
    return (await openSession(row, hash, visit, bearer)) ?? signIn(credentials, visit);
  }

  async function hasPassword(accountId: string, password: string): Promise<boolean> {
    const row = await db.selectFrom("accounts").select("password_hash").where("id", "=", accountId).executeTakeFirst();
    return passwords.matches(password, row?.password_hash);
  }

  routes.open(api.register, async (credentials, visit) => {
    const { password, bearer } = credentials;
    const name = readName(credentials.name);
    checkNewPassword(password);
    if (await isNameTaken(db, "accounts", name)) throw new Refused("name_taken");
    routes.limitAddress("registrations", visit, ACCOUNT_RATES.registrations);
    const password_hash = await passwords.hash(password);
    const row = await addAccount(db, realm.now().ms, { name, password_hash, role: "player" });
    log.info({ account: row.id }, "account registered");
    return (await openSession(row, password_hash, visit, bearer)) ?? signIn(credentials, visit);
  });

  routes.open(
    api.signIn,
    async (credentials, visit) => {
      const key = foldName(credentials.name).slice(0, 64);
      const refunds = [
        routes.limit(`guesses ${key} ${visit.address}`, ACCOUNT_RATES.guesses),
        routes.limit(`guesses ${key}`, ACCOUNT_RATES.allGuesses),
      ];
      let isGuess = false;
      try {
        return await signIn(credentials, visit);
      } catch (error) {
        isGuess = error instanceof Refused && error.reason === "wrong_credentials";
        throw error;
      } finally {
        if (!isGuess) for (const refund of refunds) refund();
      }
    },
    ACCOUNT_RATES.signIns,
  );

  routes.open(api.whoAmI, async (_, visit) => (await routes.callerOf(visit))?.account ?? null);
  routes.owner(api.exportAccount, (_, caller) => exportOf(realm, caller), ACCOUNT_RATES.exports);
  routes.owner(api.listSessions, (_, caller) => sessionsOf(realm, caller));

  // Open, so that one whose session has run out can still sign out.
  routes.open(api.signOut, async ({ sessionId, all }, visit) => {
    const own = await routes.callerOf(visit);
    const ended = own ? await dropSessions(db, own.account.id, all ? {} : { only: sessionId ?? own.sessionId }) : [];
    kickSessions(realm, ended);
    if (!own && (all || sessionId)) throw new Refused("signed_out");
    if (!own || ended.includes(own.sessionId)) visit.dropToken();
    return null;
  });

  routes.owner(
    api.changePassword,
    async ({ password, newPassword }, { account, sessionId }) => {
      checkNewPassword(newPassword);
      if (!(await hasPassword(account.id, password))) {
        // The change was made already, and its answer was lost.
        if (await hasPassword(account.id, newPassword)) return null;
        throw new Refused("wrong_password");
      }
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

  routes.owner(
    api.deleteAccount,
    async ({ password }, { account, visit }) => {
      if (!(await hasPassword(account.id, password))) throw new Refused("wrong_password");
      await removeForGood(realm, "account", account.id);
      visit.dropToken();
      log.info({ account: account.id }, "account deleted");
      return null;
    },
    ACCOUNT_RATES.confirmations,
  );
}
