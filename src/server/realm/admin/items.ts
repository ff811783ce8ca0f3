import { checkEditedItem } from "../../../data/checks/edited-items.ts";
import { find } from "../../../data/lookup.ts";
import { differences } from "../../../data/pack/differences.ts";
import { fieldName } from "../../../data/read/problem.ts";
import type { Item } from "../../../data/schemas/item.ts";
import { editItem, listItemEdits, resetItem, type ItemEdit } from "../../../net/api/admin-goods.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import type { Db } from "../db/tables.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { audit, handled, onDuty, type Duty } from "./duty.ts";

interface Edits {
  readonly stored: readonly ItemEdit[];
  /** Those that this release accepts. */
  readonly items: Readonly<Record<string, Item>>;
}

export async function readEdits({ content }: Realm, db: Db): Promise<Edits> {
  const rows = await db
    .selectFrom("item_edits")
    .leftJoin("accounts", "accounts.id", "edited_by")
    .select(["item_id as id", "document as text", "edited_at as at", "accounts.name as by"])
    .orderBy("edited_at")
    .orderBy("item_id")
    .execute();
  const items: Record<string, Item> = {};
  // One edit may be sound only beside a later one, so those that fail are tried again while any passes.
  for (let left = rows, tried = 0; left.length !== tried;) {
    tried = left.length;
    left = left.filter(({ id, text }) => {
      const checked = checkEditedItem(content, items, id, text);
      if (checked.ok) items[id] = checked.value;
      return !checked.ok;
    });
  }
  return { items, stored: rows.map((row) => ({ ...row, applied: Object.hasOwn(items, row.id) })) };
}

function changesOf(before: Item | undefined, after: Item): string {
  const shown = (value: unknown): string => (value === undefined ? "—" : JSON.stringify(value));
  return differences(before, after)
    .map((change) => `${fieldName(change.path)}: ${shown(change.before)} → ${shown(change.after)}`)
    .join("; ");
}

async function forget({ trx }: Duty, id: string): Promise<boolean> {
  return (await trx.deleteFrom("item_edits").where("item_id", "=", id).returning("item_id").execute()).length > 0;
}

export function serveItems(routes: Routes, realm: Realm): void {
  const { content } = realm;
  routes.staff("admin", listItemEdits, async () => (await readEdits(realm, realm.db)).stored);

  routes.staff("admin", editItem, ({ id, text }, { account }) =>
    onDuty(realm, account, async (duty) => {
      const { items } = await readEdits(realm, duty.trx);
      const checked = checkEditedItem(content, items, id, text);
      if (!checked.ok) return { saved: false, problems: checked.problems };
      const shipped = find(content.items, id);
      const row = { document: JSON.stringify(checked.value), edited_at: duty.now.ms, edited_by: account.id };
      // A stored copy of the shipped item would hide what a later release changes.
      if (changesOf(shipped, checked.value) === "") await forget(duty, id);
      else {
        await duty.trx
          .insertInto("item_edits")
          .values({ item_id: id, ...row })
          .onConflict((conflict) => conflict.column("item_id").doUpdateSet(row))
          .execute();
      }
      await audit(duty, "item_edit", id, { changes: changesOf(find(items, id) ?? shipped, checked.value) });
      duty.orders.push({ type: "overrides" });
      return { saved: true, problems: checked.problems };
    }),
  );

  routes.staff(
    "admin",
    resetItem,
    handled(realm, async (duty, { id }) => {
      if (!(await forget(duty, id))) throw new Refused("not_edited");
      await audit(duty, "item_reset", id);
      duty.orders.push({ type: "overrides" });
    }),
  );
}
