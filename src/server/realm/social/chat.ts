import { FOREVER } from "../../../session/realm/api/accounts.ts";
import * as api from "../../../session/realm/api/chat.ts";
import { Refused } from "../../../session/realm/api/endpoint.ts";
import { runGmCommand } from "../admin/gm.ts";
import { newId } from "../db/ids.ts";
import type { Db } from "../db/tables.ts";
import type { HeroCaller, Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { idsOf } from "./change.ts";
import { guildOf } from "./guild/membership.ts";
import { partyOf } from "./parties.ts";
import { plainLine } from "./plain-text.ts";

const LINES = { most: 6, perS: 10 };
const REPORTS = { most: 10, perS: 600 };

/** Those who hear a channel. Everyone hears the world. */
interface Circle {
  readonly id: string;
  readonly members?: readonly { readonly hero_id: string }[];
}

async function circleOf(db: Db, heroId: string, channel: api.Channel): Promise<Circle | null> {
  if (channel === "world") return { id: "world" };
  return channel === "guild" ? guildOf(db, heroId) : partyOf(db, heroId);
}

export async function needVoice(realm: Realm, accountId: string): Promise<void> {
  const query = realm.db.selectFrom("accounts").select("muted_until").where("id", "=", accountId);
  const until = (await query.executeTakeFirst())?.muted_until ?? 0;
  if (until >= FOREVER) throw new Refused("muted_for_good");
  if (until > realm.now().ms) throw new Refused("muted", { until });
}

async function say(
  realm: Realm,
  { hero, account }: HeroCaller,
  channel: api.Channel,
  text: string,
): Promise<api.ChatLine> {
  const { db } = realm;
  await needVoice(realm, account.id);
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
      turn,
      hero_id: hero.id,
      staff: staff ? 1 : 0,
      text,
      created_at: line.at,
    })
    .execute();
  const blockers = db.selectFrom("blocks").innerJoin("heroes", "heroes.account_id", "blocks.account_id");
  const deaf = idsOf(await blockers.select("heroes.id as hero_id").where("blocked_id", "=", account.id).execute());
  const to = circle.members ? { only: idsOf(circle.members).filter((id) => !deaf.includes(id)) } : { allBut: deaf };
  realm.bus.send({ type: "push", to, push: { type: "chat", line } });
  return line;
}

async function viewOf({ db, content }: Realm, { hero, account }: HeroCaller): Promise<api.ChatView> {
  const blocks = db.selectFrom("blocks").where("blocks.account_id", "=", account.id);
  const lines: api.ChatLine[] = [];
  for (const channel of api.CHANNELS) {
    const circle = await circleOf(db, hero.id, channel);
    if (!circle) continue;
    const rows = await db
      .selectFrom("chat_lines")
      .innerJoin("heroes", "heroes.id", "hero_id")
      .select(["chat_lines.id", "channel", "hero_id as heroId", "name", "staff", "text", "chat_lines.created_at as at"])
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

async function block(realm: Realm, accountId: string, otherId: string): Promise<null> {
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
      created_at: realm.now().ms,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return null;
}

/** He may have left the guild or the party since, so knowing the line's id is what shows that he was told it. */
async function report(realm: Realm, accountId: string, lineId: string, reason: api.ReportReason): Promise<null> {
  const line = await realm.db
    .selectFrom("chat_lines")
    .innerJoin("heroes", "heroes.id", "hero_id")
    .select(["account_id", "hero_id", "name as hero_name", "channel", "text", "chat_lines.created_at as said_at"])
    .where("chat_lines.id", "=", lineId)
    .executeTakeFirst();
  if (!line) throw new Refused("line_gone");
  if (line.account_id === accountId) throw new Refused("yourself");
  await realm.db
    .insertInto("reports")
    .values({ ...line, id: newId(), line_id: lineId, reporter_id: accountId, reason, created_at: realm.now().ms })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return null;
}

export function serveChat(routes: Routes, realm: Realm): void {
  routes.hero(api.getChat, (_, caller) => viewOf(realm, caller));
  routes.hero(api.say, async ({ channel, text: typed }, caller) => {
    const { account } = caller;
    const text = plainLine(typed, api.MOST_LINE);
    if (text === "") throw new Refused("text_empty");
    // An Arabic keyboard may put a mark of direction before the slash.
    const command = /^\p{Cf}*(\/.*)/u.exec(text)?.[1];
    if (command) return { answer: await runGmCommand(realm, account, command) };
    routes.limit(`lines ${account.id}`, LINES);
    return { line: await say(realm, caller, channel, text) };
  });
  routes.hero(api.block, ({ otherId }, { account }) => block(realm, account.id, otherId));
  routes.hero(api.unblock, async ({ blockId }, { account }) => {
    await realm.db.deleteFrom("blocks").where("id", "=", blockId).where("account_id", "=", account.id).execute();
    return null;
  });
  routes.hero(api.report, ({ lineId, reason }, { account }) => report(realm, account.id, lineId, reason), REPORTS);
}
