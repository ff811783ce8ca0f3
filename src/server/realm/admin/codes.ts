import { sql, type RawBuilder } from "kysely";
import { DAY_MIN } from "../../../data/schemas/adventure.ts";
import { MINUTE_MS } from "../../../progress/hero/clock.ts";
import {
  issueBatch,
  listCodes,
  listLedger,
  revokeCodes,
  type CodeState,
  type IssuedBatch,
} from "../../../net/api/admin-goods.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { onceFor } from "../accounts/once.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { hashCode, issueCodes } from "../social/codes.ts";
import { audit, onDuty, type Duty } from "./duty.ts";
import { holds, pageOf, ROW_COUNT } from "./lists.ts";

function stateAt(ms: number): RawBuilder<CodeState> {
  return sql`(case when redeemed_at is not null then 'redeemed' when revoked_at is not null then 'revoked'
    when expires_at <= ${ms} then 'expired' else 'unused' end)`;
}

export function serveCodes(routes: Routes, realm: Realm): void {
  const { db } = realm;
  routes.staff("admin", issueBatch, (input, caller) => {
    const { count, days, ...worth } = input;
    const { account } = caller;
    if (worth.jewels + worth.vipPoints === 0) throw new Refused("empty_code");
    const issue = async (duty: Duty): Promise<IssuedBatch> => {
      const terms = { ...worth, expiresAt: days === null ? null : duty.now.ms + days * DAY_MIN * MINUTE_MS };
      const issued = await issueCodes(duty.trx, duty.now, { ...terms, count, by: account.id });
      await audit(duty, "codes_issue", issued.batch, { count, ...worth, until: terms.expiresAt ?? 0 });
      return { ...terms, ...issued };
    };
    return onDuty(realm, account, issue, onceFor(realm, caller, input));
  });

  routes.staff("admin", listCodes, ({ search, page, state }) => {
    const stateNow = stateAt(realm.now().ms);
    const query = db
      .selectFrom("codes")
      .select(["id", "hint", "batch", "jewels", "vip_points as vipPoints", "note"])
      .select(["created_at as createdAt", "expires_at as expiresAt", stateNow.as("state")])
      .where((eb) =>
        eb.or([holds(search, "search_text", "hint"), eb("batch", "=", search), eb("hash", "=", hashCode(search))]),
      )
      .orderBy("created_at", "desc")
      .orderBy("batch")
      .orderBy("id");
    return pageOf(state ? query.where(stateNow, "=", state) : query, page);
  });

  routes.staff("admin", revokeCodes, ({ by, id }, caller) => {
    const revoke = async (duty: Duty): Promise<{ revoked: number }> => {
      const revoked = await duty.trx
        .updateTable("codes")
        .set({ revoked_at: duty.now.ms })
        .where(by, "=", id)
        .where(stateAt(duty.now.ms), "=", "unused")
        .returning(["hint", "batch"])
        .execute();
      const [first] = revoked;
      if (!first) throw new Refused("nothing_to_revoke");
      await audit(duty, "codes_revoke", first.batch, { count: revoked.length, code: by === "id" ? first.hint : "" });
      return { revoked: revoked.length };
    };
    return onDuty(realm, caller.account, revoke, onceFor(realm, caller, [by, id]));
  });

  routes.staff("admin", listLedger, async ({ search, page }) => {
    const found = db
      .selectFrom("ledger")
      .innerJoin("codes", "codes.id", "code_id")
      .leftJoin("accounts", "accounts.id", "ledger.account_id")
      .leftJoin("heroes", "heroes.id", "hero_id")
      .where((eb) =>
        eb.or([
          holds(search, "search_text", "hint", "accounts.name_key", "heroes.name_key"),
          eb("hash", "=", hashCode(search)),
        ]),
      );
    const sum = (column: string): RawBuilder<number> => sql`coalesce(sum(${sql.ref(column)}), 0)`;
    const { count: codes, ...sums } = await found
      .select([ROW_COUNT, sum("ledger.jewels").as("jewels"), sum("ledger.vip_points").as("vipPoints")])
      .executeTakeFirstOrThrow();
    const rows = found
      .select([
        "ledger.id",
        "ledger.created_at as at",
        "hint",
        "note",
        "ledger.jewels",
        "ledger.vip_points as vipPoints",
      ])
      .select(["accounts.name as account", "heroes.name as hero"])
      .orderBy("ledger.created_at", "desc")
      .orderBy("ledger.id");
    return { ...(await pageOf(rows, page)), totals: { codes, ...sums } };
  });
}
