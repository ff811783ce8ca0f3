import { matchesSearch } from "../../../data/typed-text.ts";
import { listChat } from "../../../net/api/admin-people.ts";
import { listAudit, listServerLog, PAGE_ROWS } from "../../../net/api/admin.ts";
import type { Details } from "../../../net/api/endpoint.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { holds, pageOf, since } from "./lists.ts";

export function serveLogs(routes: Routes, realm: Realm): void {
  const { db } = realm;
  routes.staff("admin", listAudit, async ({ search, page, action, days }) => {
    const query = db
      .selectFrom("audit")
      .select(["id", "at", "actor", "action", "target", "details"])
      .where("at", ">=", since(realm, days))
      .where(holds(search, "search_text"))
      .orderBy("at", "desc")
      .orderBy("turn", "desc");
    const { rows, more } = await pageOf(action ? query.where("action", "=", action) : query, page);
    return { rows: rows.map((row) => ({ ...row, details: JSON.parse(row.details) as Details })), more };
  });

  routes.staff("gm", listChat, ({ search, page, channel }) => {
    const query = db
      .selectFrom("chat_lines")
      .select(["id", "created_at as at", "channel", "text", "guild_name as guild"])
      .select(["hero_name as speaker", "hero_id as heroId", "account_id as accountId"])
      .where(holds(search, "search_text", "hero_name_key"))
      .orderBy("created_at", "desc")
      .orderBy("turn", "desc");
    return pageOf(channel ? query.where("channel", "=", channel) : query, page);
  });

  // Only the latest lines are kept, so all of them can be read for a search.
  routes.staff("admin", listServerLog, async ({ search, page, level }) => {
    const query = db.selectFrom("server_log").selectAll().orderBy("at", "desc").orderBy("id");
    const all = await (level ? query.where("level", "=", level) : query).execute();
    const rest = all
      .filter(({ message, fields }) => matchesSearch(`${message} ${fields}`, search))
      .slice(page * PAGE_ROWS);
    return { rows: rest.slice(0, PAGE_ROWS), more: rest.length > PAGE_ROWS };
  });
}
