import { getAbout } from "../../net/api/accounts.ts";
import { WIRE_VERSION } from "../../net/codec/messages.ts";
import type { Passwords } from "./accounts/passwords.ts";
import { serveAccounts } from "./accounts/serve.ts";
import { serveAdmin } from "./admin/serve.ts";
import { serveHeroes } from "./heroes/serve.ts";
import { Routes } from "./http/routes.ts";
import type { RealmOptions } from "./options.ts";
import type { Realm } from "./realm.ts";
import { serveSocial } from "./social/serve.ts";

/** Every endpoint that needs no socket. */
export function routesOf(realm: Realm, options: Pick<RealmOptions, "name" | "crowd">, passwords: Passwords): Routes {
  const routes = new Routes(realm, options.crowd);
  routes.open(getAbout, () => ({ name: options.name, wireVersion: WIRE_VERSION, contentHash: realm.content.hash }));
  serveAccounts(routes, realm, passwords);
  serveHeroes(routes, realm);
  serveSocial(routes, realm);
  serveAdmin(routes, realm, passwords);
  return routes;
}
