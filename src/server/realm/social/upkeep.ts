import { FOREVER } from "../../../net/api/accounts.ts";
import { RECORD_DAYS } from "../../../net/api/admin.ts";
import { RECEIPT_MS } from "../accounts/once.ts";
import type { Realm } from "../realm.ts";
import { holdArena, makeMatches } from "./arena/queue.ts";
import { change, idsOf, pushTo, type SocialChange } from "./change.ts";
import { shortenContestLeases } from "./contests.ts";

const TEND_MS = 1000;
const TENDS_A_TIDYING = 600;
const DAY_MS = 86_400_000;

/** Nobody gains or loses by a contest whose room never reported a result. */
async function lapse(change: SocialChange, id: string, ms: number): Promise<void> {
  const { trx } = change;
  await holdArena(trx);
  const contest = await trx
    .updateTable("contests")
    .set({ state: "lapsed", ended_at: ms })
    .where("id", "=", id)
    .where("state", "=", "running")
    .returning("kind")
    .executeTakeFirst();
  if (!contest) return;
  await trx.deleteFrom("arena_entries").where("contest_id", "=", id).execute();
  const heroes = await trx.selectFrom("contestants").select("hero_id").where("contest_id", "=", id).execute();
  pushTo(change, idsOf(heroes), contest.kind === "raid" ? "guild" : "arena");
}

async function lapseThoseDueBy(realm: Realm, dueMs: number): Promise<void> {
  const running = realm.db.selectFrom("contests").select("id").where("state", "=", "running");
  for (const { id } of await running.where("lapses_at", "<=", dueMs).execute()) {
    await change(realm, (each) => lapse(each, id, realm.now().ms));
  }
}

/** For a process that starts, and knows itself to be the only one: no room has outlived the last. */
export function lapseAllContests(realm: Realm): Promise<void> {
  return lapseThoseDueBy(realm, FOREVER);
}

/** What only the passing of time brings about. Any number of processes may do it at once. */
export async function tend(realm: Realm): Promise<void> {
  const { db } = realm;
  await shortenContestLeases(realm);
  await lapseThoseDueBy(realm, realm.now().ms);
  const waiting = db.selectFrom("arena_entries").select("hero_id").where("contest_id", "is", null).limit(1);
  if (await waiting.executeTakeFirst()) await change(realm, (each) => makeMatches(realm, each));
}

export async function tidy(realm: Realm): Promise<void> {
  const { ms } = realm.now();
  const oldest = ms - realm.content.realm.chat.keep_days * DAY_MS;
  await realm.db.deleteFrom("chat_lines").where("created_at", "<", oldest).execute();
  const longAgo = ms - RECORD_DAYS * DAY_MS;
  await realm.db.deleteFrom("contests").where("state", "!=", "running").where("lapses_at", "<", longAgo).execute();
  await realm.db.deleteFrom("entry_notes").where("at", "<", longAgo).execute();
  await realm.db.deleteFrom("party_invitations").where("expires_at", "<=", ms).execute();
  await realm.db
    .deleteFrom("receipts")
    .where("created_at", "<", ms - RECEIPT_MS)
    .execute();
}

/** Gives the way to stop, which waits for the round under way. */
export function startUpkeep(realm: Realm): () => Promise<void> {
  let rounds = 0;
  let running: Promise<void> | undefined;
  async function round(): Promise<void> {
    await tend(realm);
    if (rounds++ % TENDS_A_TIDYING === 0) await tidy(realm);
  }
  const timer = setInterval(() => {
    running ??= round()
      .catch((err: unknown) => realm.log.error({ err }, "the upkeep of the arena and the chat failed"))
      .finally(() => (running = undefined));
  }, TEND_MS);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
