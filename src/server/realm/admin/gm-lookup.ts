import { nearest } from "../../../data/read/nearest.ts";
import type { Text } from "../../../data/schemas/fields.ts";
import { foldOption } from "../../../data/typed-text.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { foldName } from "../../../net/api/names.ts";
import { accountNamed } from "../accounts/accounts.ts";
import { liveRoom } from "../heroes/leases.ts";
import type { StaffActor, Duty } from "./duty.ts";

const MOST_CHOICES = 8;

export interface Target {
  readonly id: string;
  readonly name: string;
  readonly accountId: string;
  readonly role: StaffActor["role"];
  readonly room: string | null;
}

/** By his name, or by `#` and his id. No name has a `#` or an `@`. */
export async function heroCalled({ trx, now }: Duty, name: string): Promise<Target> {
  const hero = await trx
    .selectFrom("heroes")
    .innerJoin("accounts", "accounts.id", "account_id")
    .select(["heroes.id", "heroes.name", "account_id as accountId", "role", liveRoom({ now: () => now }).as("room")])
    .where((eb) =>
      name.startsWith("#") ? eb("heroes.id", "=", name.slice(1)) : eb("heroes.name_key", "=", foldName(name)),
    )
    .executeTakeFirst();
  if (!hero) throw new Refused("unknown_hero", { name });
  return hero;
}

/** The account of the hero, or `@` and the account's own name. */
export async function accountCalled(duty: Duty, name: string): Promise<Pick<Target, "accountId" | "name">> {
  if (!name.startsWith("@")) return heroCalled(duty, name);
  const account = await accountNamed(duty.trx, name.slice(1));
  if (!account) throw new Refused("no_such_account");
  return { accountId: account.id, name: account.name };
}

export interface NamedHero {
  readonly id: string;
  readonly name: Text;
}

/** By its id, or by its name in either language. */
export function recordCalled(
  records: Readonly<Record<string, NamedHero>>,
  kind: "region" | "item" | "event",
  typed: string,
): NamedHero {
  const all = Object.values(records);
  const record =
    all.find(({ id }) => foldOption(id) === foldOption(typed)) ??
    all.find(({ name }) => [name.ar, name.en].some((one) => foldName(one) === foldName(typed)));
  if (record) return record;
  const ids = Object.keys(records);
  const choices = nearest(typed, ids) ?? ids.slice(0, MOST_CHOICES).join(", ");
  throw new Refused(`no_such_${kind}`, { name: typed, choices });
}
