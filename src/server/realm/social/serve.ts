// Parties, guilds, chat, mail, codes and the rated arena. Start here, with their routes.
import { getMail, getTopUps, redeemCode, type Letter } from "../../../net/api/mail.ts";
import { onceFor } from "../accounts/once.ts";
import { readMail } from "../heroes/mail.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { serveArena } from "./arena/serve.ts";
import { change } from "./change.ts";
import { serveChat } from "./chat.ts";
import { redeem, topUpsOf } from "./codes.ts";
import { serveGuilds } from "./guild/serve.ts";
import { serveParties } from "./parties.ts";

const LETTERS_SHOWN = { waiting: 50, claimed: 20 };
/** Codes that pay are not counted against an account. */
const GUESSES = { account: { most: 8, perS: 600 }, address: { most: 60, perS: 600 } };

async function lettersOf({ db }: Realm, heroId: string): Promise<Letter[]> {
  const own = db
    .selectFrom("mail")
    .selectAll()
    .where("hero_id", "=", heroId)
    .orderBy("created_at", "desc")
    .orderBy("id");
  const waiting = await own
    .where("claimed_at", "is", null)
    .where("instant", "=", 0)
    .limit(LETTERS_SHOWN.waiting)
    .execute();
  const claimed = await own.where("claimed_at", "is not", null).limit(LETTERS_SHOWN.claimed).execute();
  // One that is claimed between the two queries is in both.
  const rows = new Map([...waiting, ...claimed].map((row) => [row.id, readMail(row)]));
  return [...rows.values()].map(({ id, kind, note, goods, vipPoints, createdAt, claimedAt }) => {
    return { id, kind, note, goods, vipPoints, at: createdAt, claimed: claimedAt !== null };
  });
}

export function serveSocial(routes: Routes, realm: Realm): void {
  serveParties(routes, realm);
  serveGuilds(routes, realm);
  serveChat(routes, realm);
  serveArena(routes, realm);
  routes.hero(getMail, ({ heroId }) => lettersOf(realm, heroId));
  routes.hero(getTopUps, (_, { account }) => topUpsOf(realm.db, account.id));
  routes.hero(redeemCode, async (input, caller) => {
    routes.limitAddress("guesses", caller.visit, GUESSES.address);
    const forgive = routes.limit(`guesses ${caller.account.id}`, GUESSES.account);
    const topUp = await change(realm, (each) => redeem(realm, each, caller, input.code), onceFor(realm, caller, input));
    forgive();
    return topUp;
  });
}
