import { foldForSearch } from "../../../data/typed-text.ts";
import type { Now } from "../../../progress/hero/clock.ts";
import type { Account } from "../../../net/api/accounts.ts";
import type { AuditAction } from "../../../net/api/admin.ts";
import { Refused, type Details } from "../../../net/api/endpoint.ts";
import type { Once } from "../accounts/once.ts";
import { newId } from "../db/ids.ts";
import type { Realm } from "../realm.ts";
import { change, type SocialChange } from "../social/change.ts";

export type StaffActor = Pick<Account, "id" | "name" | "role">;

/** One action of staff, inside its transaction. */
export interface Duty extends SocialChange {
  readonly now: Now;
  readonly actor: StaffActor;
}

/** The command line has no account. */
type Auditee = Pick<Duty, "trx" | "now"> & { readonly actor: { readonly id: string | null; readonly name: string } };

let turn = 0;

export function onDuty<T>(realm: Realm, actor: StaffActor, work: (duty: Duty) => Promise<T>, once?: Once): Promise<T> {
  return change(realm, (each) => work({ ...each, now: realm.now(), actor }), once);
}

/** The handler of an action that has no answer. */
export function handled<Input>(
  realm: Realm,
  work: (duty: Duty, input: Input) => Promise<unknown>,
): (input: Input, caller: { readonly account: StaffActor }) => Promise<null> {
  return (input, { account }) => onDuty(realm, account, (duty) => work(duty, input)).then(() => null);
}

/** False if a row has this `id` already. Details that are empty or 0 are left out. */
export async function audit(
  { trx, now, actor }: Auditee,
  action: AuditAction,
  target: string,
  details: Details = {},
  id: string = newId(),
): Promise<boolean> {
  const detailsJson = JSON.stringify(Object.fromEntries(Object.entries(details).filter(([, value]) => value)));
  const names = { actor: actor.name, target, search_text: foldForSearch(`${actor.name}\n${target}`) };
  const written = await trx
    .insertInto("audit")
    .values({ id, at: now.ms, turn: turn++, actor_id: actor.id, ...names, action, details: detailsJson })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .execute();
  return written.length > 0;
}

/** Only an admin acts on staff, so a GM cannot even reward himself. */
export function checkMayActOn({ actor }: Duty, { name, role }: Omit<StaffActor, "id">): void {
  if (role !== "player" && actor.role !== "admin") throw new Refused("target_is_staff", { name });
}
