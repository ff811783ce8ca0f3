import { listChat } from "../../../session/realm/api/admin-people.ts";
import { listAudit, listServerLog } from "../../../session/realm/api/admin.ts";
import type { Details } from "../../../session/realm/api/endpoint.ts";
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
      .where(holds(search, "actor", "target"))
      .orderBy("at", "desc")
      .orderBy("turn", "desc");
    const { rows, more } = await pageOf(action ? query.where("action", "=", action) : query, page);
    return { rows: rows.map((row) => ({ ...row, details: JSON.parse(row.details) as Details })), more };
  });

  routes.staff("gm", listChat, ({ search, page, channel }) => {
    const query = db
      .selectFrom("chat_lines")
      .innerJoin("heroes", "heroes.id", "hero_id")
      .leftJoin("guilds", "guilds.id", "scope")
      .select(["chat_lines.id", "chat_lines.created_at as at", "channel", "text", "guilds.name as guild"])
      .select(["heroes.name as speaker", "account_id as accountId"])
      .where(holds(search, "text", "heroes.name_key"))
      .orderBy("chat_lines.created_at", "desc")
      .orderBy("turn", "desc");
    return pageOf(channel ? query.where("channel", "=", channel) : query, page);
  });

  routes.staff("admin", listServerLog, ({ search, page, level }) => {
    const query = db
      .selectFrom("server_log")
      .selectAll()
      .where(holds(search, "message", "fields"))
      .orderBy("at", "desc")
      .orderBy("id");
    return pageOf(level ? query.where("level", "=", level) : query, page);
  });
}
