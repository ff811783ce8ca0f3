import { foldForSearch } from "../../../data/typed-text.ts";
import { FOREVER, type Account } from "../../../net/api/accounts.ts";
import * as api from "../../../net/api/chat.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { foldName } from "../../../net/api/names.ts";
import { readTypedLine } from "../../../net/api/plain-text.ts";
import { onceFor } from "../accounts/once.ts";
import { runGmCommand } from "../admin/gm.ts";
import { newId } from "../db/ids.ts";
import type { Db } from "../db/tables.ts";
import type { HeroCaller, Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { change, idsOf, perform, type SocialChange } from "./change.ts";
import { guildOf } from "./guild/membership.ts";
import { partyOf } from "./parties.ts";
import { fileReport } from "./reports.ts";

const LINES = { most: 6, perS: 10 };
const REPORTS = { most: 10, perS: 600 };

/** Those who hear a channel. Everyone hears the world. */
interface Circle {
  readonly id: string;
  /** A guild's. */
  readonly name?: string;
  readonly members?: readonly { readonly hero_id: string }[];
}

async function circleOf(db: Db, heroId: string, channel: api.Channel): Promise<Circle | null> {
  if (channel === "world") return { id: "world" };
  return channel === "guild" ? guildOf(db, heroId) : partyOf(db, heroId);
}

/** For whatever shows an account's own words to other players. */
export function needVoice({ mutedUntil: until }: Account): void {
  if (until !== null) throw until >= FOREVER ? new Refused("muted_for_good") : new Refused("muted", { until });
}

async function say(
  realm: Realm,
  { trx: db, orders }: SocialChange,
  { hero, account }: HeroCaller,
  channel: api.Channel,
  text: string,
): Promise<api.ChatLine> {
  needVoice(account);
  const circle = await circleOf(db, hero.id, channel);
  if (!circle) throw new Refused(channel === "guild" ? "no_guild" : "no_party");
  const staff = account.role !== "player";
  const line = { id: newId(), channel, heroId: hero.id, name: hero.name, staff, text, at: realm.now().ms };
  // Clocks cannot order the lines of one millisecond, or those of two machines.
  const turn = db
    .selectFrom("chat_lines")
    .select((eb) => eb(eb.fn.coalesce(eb.fn.max("turn"), eb.lit(0)), "+", 1).as("next"))
    .where("scope", "=", circle.id);
  await db
    .insertInto("chat_lines")
    .values({
      id: line.id,
      channel,
      scope: circle.id,
      guild_name: circle.name ?? null,
      turn,
      hero_id: hero.id,
      account_id: account.id,
      hero_name: hero.name,
      hero_name_key: foldName(hero.name),
      staff: staff ? 1 : 0,
      text,
      search_text: foldForSearch(text),
      created_at: line.at,
    })
    .execute();
  const blockers = db.selectFrom("blocks").innerJoin("heroes", "heroes.account_id", "blocks.account_id");
  const deaf = idsOf(await blockers.select("heroes.id as hero_id").where("blocked_id", "=", account.id).execute());
  const to = circle.members ? { only: idsOf(circle.members).filter((id) => !deaf.includes(id)) } : { allBut: deaf };
  orders.push({ type: "push", to, push: { type: "chat", line } });
  return line;
}

async function viewOf({ db, content }: Realm, { hero, account }: HeroCaller): Promise<api.ChatView> {
  const blocks = db.selectFrom("blocks").where("blocks.account_id", "=", account.id);
  const lines: api.ChatLine[] = [];
  for (const channel of api.CHAT_CHANNELS) {
    const circle = await circleOf(db, hero.id, channel);
    if (!circle) continue;
    const rows = await db
      .selectFrom("chat_lines")
      // The lines of a deleted hero are kept for the staff alone.
      .innerJoin("heroes", "heroes.id", "hero_id")
      .select([
        "chat_lines.id",
        "channel",
        "heroes.id as heroId",
        "name",
        "staff",
        "text",
        "chat_lines.created_at as at",
      ])
      .where("scope", "=", circle.id)
      .where("heroes.account_id", "not in", blocks.select("blocked_id"))
      .orderBy("turn", "desc")
      .orderBy("chat_lines.id")
      .limit(content.realm.chat.history_lines)
      .execute();
    lines.push(...rows.reverse().map((row) => ({ ...row, staff: row.staff === 1 })));
  }
  lines.sort((a, b) => a.at - b.at);
  return { lines, blocked: await blocks.select(["id", "name"]).orderBy("created_at").execute() };
}

async function block(realm: Realm, accountId: string, otherId: string, lineId?: string): Promise<null> {
  const { db } = realm;
  const other = await db
    .selectFrom("heroes")
    .select(["account_id", "name"])
    .where("id", "=", otherId)
    .executeTakeFirst();
  if (!other) throw new Refused("nobody_named");
  if (other.account_id === accountId) throw new Refused("yourself");
  const most = realm.content.realm.chat.most_blocks;
  const held = await db.selectFrom("blocks").select("id").where("account_id", "=", accountId).execute();
  if (held.length >= most) throw new Refused("too_many_blocks", { most });
  await db
    .insertInto("blocks")
    .values({
      id: newId(),
      account_id: accountId,
      blocked_id: other.account_id,
      name: other.name,
      line_id: lineId ?? null,
      created_at: realm.now().ms,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return null;
}

/** Only the lines of the hero who was blocked, so that a block does not reveal his account's other heroes. */
async function blockedLines(
  { db, content }: Realm,
  { hero, account }: HeroCaller,
  blockId: string,
): Promise<api.ReportableLine[]> {
  const circles = await Promise.all(api.CHAT_CHANNELS.map((channel) => circleOf(db, hero.id, channel)));
  const scopes = circles.flatMap((circle) => circle?.id ?? []);
  const lines = await db
    .selectFrom("blocks")
    .innerJoin("chat_lines as line", (on) =>
      on.onRef("line.account_id", "=", "blocked_id").onRef("hero_name", "=", "blocks.name"),
    )
    .select(["line.id", "hero_name as name", "text", "line.created_at as at"])
    .where("blocks.id", "=", blockId)
    .where("blocks.account_id", "=", account.id)
    .where((eb) => eb.or([eb("scope", "in", scopes), eb("line.id", "=", eb.ref("line_id"))]))
    // However much he has said since, the line that he was blocked for is among them.
    .orderBy((eb) => eb.case().when("line.id", "=", eb.ref("line_id")).then(eb.lit(0)).else(eb.lit(1)).end())
    .orderBy("line.created_at", "desc")
    .orderBy("turn", "desc")
    .limit(content.realm.chat.history_lines)
    .execute();
  return lines;
}

export function serveChat(routes: Routes, realm: Realm): void {
  routes.hero(api.getChat, (_, caller) => viewOf(realm, caller));
  routes.hero(api.sendChat, async (input, caller) => {
    const { account } = caller;
    const once = onceFor(realm, caller, input);
    const text = readTypedLine(input.text, api.MOST_LINE);
    if (text === "") throw new Refused("text_empty");
    // An Arabic keyboard may put a mark of direction before the slash.
    const command = /^\p{Cf}*(\/.*)/u.exec(text)?.[1];
    if (command) return { answer: await runGmCommand(realm, account, command, once) };
    routes.limit(`lines ${account.id}`, LINES);
    return { line: await change(realm, (each) => say(realm, each, caller, input.channel, text), once) };
  });
  routes.hero(api.block, ({ otherId, lineId }, { account }) => block(realm, account.id, otherId, lineId));
  routes.hero(api.getBlockedLines, ({ blockId }, caller) => blockedLines(realm, caller, blockId));
  routes.hero(api.unblock, async ({ blockId }, { account }) => {
    await realm.db.deleteFrom("blocks").where("id", "=", blockId).where("account_id", "=", account.id).execute();
    return null;
  });
  routes.hero(
    api.report,
    (input, caller) =>
      perform(
        realm,
        ({ trx }) => fileReport(trx, realm.now().ms, caller.account.id, input),
        onceFor(realm, caller, input),
      ),
    REPORTS,
  );
}
