import type { Contest } from "../../../net/shard/fights.ts";
import type { Realm } from "../realm.ts";
import { finishMatch } from "./arena/results.ts";
import { change, idsOf } from "./change.ts";
import type { ContestResult } from "./contests.ts";
import { finishRaid } from "./guild/raids.ts";
import { partyOf } from "./parties.ts";

export { renewContests, summonsFor } from "./contests.ts";

/** `party` has its leader first and himself in it, or is empty. `guild` is a name. */
export async function companyOf({ db }: Realm, heroId: string): Promise<{ party: string[]; guild: string | null }> {
  const guild = await db
    .selectFrom("guild_members")
    .innerJoin("guilds", "guilds.id", "guild_id")
    .select("name")
    .where("hero_id", "=", heroId)
    .executeTakeFirst();
  return { party: idsOf((await partyOf(db, heroId))?.members ?? []), guild: guild?.name ?? null };
}

/** Only the first call counts. It counts after the contest has lapsed too, since its players have seen it end. */
export function finishContest(realm: Realm, { id, kind }: Contest, outcome: ContestResult): Promise<void> {
  return change(realm, (each) => (kind === "raid" ? finishRaid : finishMatch)(realm, each, id, outcome));
}
