import type { MatchOutcome, MatchMode } from "../../../../net/api/arena.ts";
import type { Realm } from "../../realm.ts";
import { idsOf, pushTo, type SocialChange } from "../change.ts";
import type { ContestResult } from "../contests.ts";
import { payOut } from "../payouts.ts";
import { eloChange, meanOf } from "./pairing.ts";
import { holdArena } from "./queue.ts";

const SCORES = { won: 1, draw: 0.5, lost: 0 };

export async function finishMatch(
  realm: Realm,
  change: SocialChange,
  id: string,
  { result, came }: ContestResult,
): Promise<void> {
  const { trx } = change;
  const rules = realm.content.realm.arena;
  const { ms } = realm.now();
  await holdArena(trx);
  const match = await trx
    .updateTable("contests")
    .set({ state: "over", ended_at: ms })
    .where("id", "=", id)
    .where("state", "in", ["running", "lapsed"])
    .returning("kind")
    .$narrowType<{ kind: MatchMode }>()
    .executeTakeFirst();
  if (!match) return;
  const mode = match.kind;
  const heroes = await trx
    .selectFrom("contestants")
    .leftJoin("arena_ratings", (on) =>
      on.onRef("arena_ratings.hero_id", "=", "contestants.hero_id").on("mode", "=", mode),
    )
    .select(["contestants.hero_id", "side", "rating", "wins", "losses", "draws"])
    .where("contest_id", "=", id)
    .execute();
  const strengthOf = (side: number): number => {
    const ratings = heroes.filter((each) => each.side === side).map(({ rating }) => rating ?? rules.first_rating);
    // A hero who is deleted in the middle of his match leaves no row.
    return ratings.length > 0 ? meanOf(ratings) : rules.first_rating;
  };

  for (const { hero_id, side, ...before } of heroes) {
    const ofSide = typeof result === "number" ? (result === side ? "won" : "lost") : result;
    const earned = ofSide === "void" ? 0 : eloChange(rules.k, strengthOf(side), strengthOf(1 - side), SCORES[ofSide]);
    const outcome: MatchOutcome = came.includes(hero_id) ? ofSide : "absent";
    const old = before.rating ?? rules.first_rating;
    const rating = Math.max(0, old + (outcome === "absent" ? Math.min(0, earned) - rules.no_show_rating : earned));
    const record = {
      rating,
      wins: (before.wins ?? 0) + Number(outcome === "won"),
      losses: (before.losses ?? 0) + Number(outcome === "lost"),
      draws: (before.draws ?? 0) + Number(outcome === "draw"),
      barred_until: outcome === "absent" ? ms + rules.no_show_bar_s * 1000 : 0,
    };
    await trx
      .insertInto("arena_ratings")
      .values({ hero_id, mode, ...record })
      .onConflict((conflict) => conflict.columns(["hero_id", "mode"]).doUpdateSet(record))
      .execute();
    await trx
      .updateTable("contestants")
      .set({ outcome, change: rating - old })
      .where("contest_id", "=", id)
      .where("hero_id", "=", hero_id)
      .execute();
    if (outcome !== "absent" && outcome !== "void")
      await payOut(realm, change, { heroId: hero_id, what: "arena", goods: rules.rewards[outcome], note: { outcome } });
  }
  await trx.deleteFrom("arena_entries").where("contest_id", "=", id).execute();
  pushTo(change, idsOf(heroes), "arena");
}
