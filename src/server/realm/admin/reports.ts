import { closeReport, listReports } from "../../../net/api/admin-people.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { onceFor } from "../accounts/once.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { audit, checkMayActOn, onDuty, type Duty } from "./duty.ts";
import { holds, pageOf } from "./lists.ts";
import { accountWith, ban, mute } from "./standing.ts";

export function serveReports(routes: Routes, realm: Realm): void {
  routes.staff("gm", listReports, ({ search, page, closed }) => {
    const query = realm.db
      .selectFrom("reports")
      .leftJoin("accounts as reporter", "reporter.id", "reporter_id")
      .leftJoin("accounts as closer", "closer.id", "closed_by")
      .select(["reports.id", "reports.created_at as at", "reason", "channel", "text", "said_at as saidAt"])
      .select(["hero_name as speaker", "account_id as accountId", "reporter.name as reporter"])
      .select(["closed_at as closedAt", "closer.name as closedBy"])
      .where("closed_at", closed ? "is not" : "is", null)
      .where(holds(search, "search_text", "reporter.name_key"))
      // What has waited longest comes first.
      .orderBy(closed ? "closed_at" : "reports.created_at", closed ? "desc" : "asc")
      .orderBy("reports.id");
    return pageOf(query, page);
  });

  routes.staff("gm", closeReport, async (input, caller) => {
    const { reportId, penalty } = input;
    const close = async (duty: Duty): Promise<void> => {
      const { trx, now, actor } = duty;
      const closed = await trx
        .updateTable("reports")
        .set({ closed_at: now.ms, closed_by: actor.id })
        .where("line_id", "=", trx.selectFrom("reports").select("line_id").where("id", "=", reportId))
        .where("closed_at", "is", null)
        .returningAll()
        .execute();
      const report = closed.find(({ id }) => id === reportId);
      if (!report) throw new Refused("report_closed");
      const { account_id: accountId, hero_name, text } = report;
      // Else a GM could bury the reports against himself.
      if (accountId !== null) checkMayActOn(duty, await accountWith(trx, accountId));
      await audit(duty, "report_close", hero_name, { count: closed.length, line: text });
      if (!penalty) return;
      if (accountId === null) throw new Refused("no_such_account");
      if (penalty.kind === "mute") await mute(duty, accountId, penalty.minutes);
      else await ban(duty, accountId, penalty.minutes, penalty.reason);
    };
    await onDuty(realm, caller.account, close, onceFor(realm, caller, input));
    return null;
  });
}
