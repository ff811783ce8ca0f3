import { readName } from "../../../net/api/names.ts";
import { audit } from "../admin/duty.ts";
import type { Db } from "../db/tables.ts";
import { accountNamed, addAccount } from "./accounts.ts";
import { checkNewPassword, type Passwords } from "./passwords.ts";
import { dropSessions } from "./sessions.ts";

/** What an admin's account is left with: one admin can ban another, and the operator has the last word. */
const ADMIN = { role: "admin", banned_until: null, ban_reason: null } as const;

/** No account can have this name. */
const COMMAND_LINE = { id: null, name: "$ castle-war realm" };

export interface OperatorCredentials {
  readonly name: string;
  readonly password: string;
  readonly asAdmin: boolean;
}

/** Sets the password of an account, which it makes if there is none. Gives the sessions that this ended. */
export async function setKeys(db: Db, ms: number, passwords: Passwords, keys: OperatorCredentials): Promise<string[]> {
  checkNewPassword(keys.password);
  const password_hash = await passwords.hash(keys.password);
  return db.transaction().execute(async (trx) => {
    const { id, name, role } =
      (await accountNamed(trx, keys.name)) ??
      (await addAccount(trx, ms, { name: readName(keys.name), password_hash, role: "player" }));
    await trx
      .updateTable("accounts")
      .set({ password_hash, ...(keys.asAdmin && ADMIN) })
      .where("id", "=", id)
      .execute();
    const ended = await dropSessions(trx, id);
    const by = { trx, now: { ms, offsetMin: 0 }, actor: COMMAND_LINE };
    await audit(by, "password", name, { sessions: ended.length });
    if (keys.asAdmin && role !== "admin") await audit(by, "role", name, { from: role, to: "admin" });
    return ended;
  });
}
