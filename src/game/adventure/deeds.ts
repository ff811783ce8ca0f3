import { need } from "../../data/lookup.ts";
import type { WorldEvent } from "../../world/events.ts";
import type { SetPieceState } from "../../world/rulesets/region/set-piece.ts";
import { regionOf } from "../../world/rulesets/region/state.ts";
import type { Fighter } from "../../world/state.ts";
import { STEPS_PER_S } from "../../world/time.ts";
import type { HeroInFight, AdventureSession } from "./session.ts";
import type { Spot } from "./region-view.ts";
import { HeroInRegion } from "./hero-in-region.ts";
import { arrivalFrom } from "./roads.ts";

/** A kill counts for whoever had a hand in it. */
function creditKill(session: AdventureSession, { world, fighter }: HeroInRegion, fallen: Fighter): void {
  if (fallen.side !== "enemy" || !fallen.ledger.some(({ sourceId }) => sourceId === String(fighter.id))) return;
  const raid = regionOf(world).state.eventBosses.find(({ fighterId }) => fighterId === fallen.id);
  session.apply({ type: "kill", card: fallen.card.id, ...(raid && { event: raid.event }) }, fallen);
}

function closeSetPiece(
  session: AdventureSession,
  { world, fighter }: HeroInRegion,
  { piece, outcome }: SetPieceState,
): void {
  if (!outcome || !regionOf(world).state.playerIds.includes(fighter.id)) return;
  session.news.push({ type: "set_piece", id: piece.id, outcome });
  if (outcome === "won") session.apply({ type: "survive", setPiece: piece.id });
  else session.walkGoal = null;
  session.refresh();
}

function touch(session: AdventureSession, current: HeroInRegion, spot: Spot): void {
  const { content } = session;
  if (spot.kind === "place") session.apply({ type: "reach", place: spot.id }, spot);
  else if (spot.kind === "find") {
    current.take(spot);
    session.apply({ type: "find", item: spot.id }, spot);
  } else if (spot.state === "locked")
    session.refuse("locked_way", current.region.exits.find(({ to }) => to === spot.id)?.after);
  else if (session.apply({ type: "travel", region: spot.id })) {
    if (session.walkGoal?.quest === null && session.walkGoal.region === current.region.id) session.walkGoal = null;
    session.goTo(spot.id, arrivalFrom(content, need(content.regions, spot.id), current.region.id), true);
  }
}

function watchRegion(session: AdventureSession, current: HeroInRegion, events: readonly WorldEvent[]): void {
  for (const event of events) if (event.type === "death") creditKill(session, current, event.fighter);
  const { endedSetPiece } = regionOf(current.world).state;
  if (endedSetPiece) closeSetPiece(session, current, endedSetPiece);
  if (current.fighter.hp <= 0) session.walkGoal = null;
  const spot =
    current.fighter.hp > 0 && session.current === current
      ? current.newlyTouched(session.byHand, session.walkGoal !== null)
      : undefined;
  if (spot) touch(session, current, spot);
  // Finds grow back, and the day and its events turn, with no change to the hero.
  else if ((current.state.tick + current.fighter.id) % STEPS_PER_S === 0) session.refresh();
}

/** The win is stored at the blow, so closing the page before the result loses nothing. */
function watchBossFight(session: AdventureSession, { entry }: HeroInFight, events: readonly WorldEvent[]): void {
  if (entry && events.some((event) => event.type === "ended" && event.status === "won"))
    session.apply({ type: "win", entryId: entry.id });
}

/** Turns what happened in a step into the hero's deeds. */
export function watch(session: AdventureSession, events: readonly WorldEvent[]): void {
  const { current: current } = session;
  if (current instanceof HeroInRegion) watchRegion(session, current, events);
  else watchBossFight(session, current, events);
  session.potions.tick();
  // A match or a raid evens out the heroes' cards, so a boost gives nothing there, and waits.
  const elapsed = session.inContest ? undefined : session.boostTimer.tick(session.heroStore.hero());
  if (elapsed) session.apply(elapsed);
}
