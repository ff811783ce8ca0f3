// The routes behind the admin page, and the GM's commands. Start here; duty.ts checks a role and writes the audit log.
import { runCommand } from "../../../net/api/admin-gm.ts";
import { onceFor } from "../accounts/once.ts";
import type { Passwords } from "../accounts/passwords.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { serveStaffAccounts } from "./accounts.ts";
import { serveCodes } from "./codes.ts";
import { serveFigures } from "./figures.ts";
import { serveGifts } from "./gifts.ts";
import { runGmCommand } from "./gm.ts";
import { serveStaffGuilds } from "./guilds.ts";
import { serveItems } from "./items.ts";
import { serveLogs } from "./logs.ts";
import { servePlayers } from "./players.ts";
import { serveReports } from "./reports.ts";

export function serveAdmin(routes: Routes, realm: Realm, passwords: Passwords): void {
  routes.staff("gm", runCommand, ({ line }, caller) =>
    runGmCommand(realm, caller.account, line, onceFor(realm, caller, line)),
  );
  serveStaffAccounts(routes, realm, passwords);
  for (const serve of [
    serveFigures,
    servePlayers,
    serveStaffGuilds,
    serveGifts,
    serveItems,
    serveCodes,
    serveReports,
    serveLogs,
  ]) {
    serve(routes, realm);
  }
}
