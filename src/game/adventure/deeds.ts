import { need } from "../../data/lookup.ts";
import type { WorldEvent } from "../../world/events.ts";
import type { Scene } from "../../world/rulesets/region/set-piece.ts";
import { regionOf } from "../../world/rulesets/region/state.ts";
import type { Fighter } from "../../world/state.ts";
import { STEPS_PER_S } from "../../world/time.ts";
import type { ArenaStay, Journey } from "./journey.ts";
import type { Spot } from "./place.ts";
import { RegionStay } from "./region-stay.ts";
import { arrivalFrom } from "./roads.ts";

/** A kill counts for whoever had a hand in it. */
function creditKill(journey: Journey, { world, fighter }: RegionStay, fallen: Fighter): void {
  if (fallen.side !== "enemy" || !fallen.ledger.some(({ sourceId }) => sourceId === String(fighter.id))) return;
  const raid = regionOf(world).state.eventBosses.find(({ fighterId }) => fighterId === fallen.id);
  journey.apply({ type: "kill", card: fallen.card.id, ...(raid && { event: raid.event }) }, fallen);
}

function closeScene(journey: Journey, { world, fighter }: RegionStay, { piece, outcome }: Scene): void {
  if (!outcome || !regionOf(world).state.playerIds.includes(fighter.id)) return;
  journey.news.push({ type: "set_piece", id: piece.id, outcome });
  if (outcome === "won") journey.apply({ type: "survive", setPiece: piece.id });
  else journey.errand = null;
  journey.refresh();
}

function touch(journey: Journey, stay: RegionStay, spot: Spot): void {
  const { content } = journey;
  if (spot.kind === "place") journey.apply({ type: "reach", place: spot.id }, spot);
  else if (spot.kind === "find") {
    stay.take(spot);
    journey.apply({ type: "find", item: spot.id }, spot);
  } else if (spot.state === "locked")
    journey.refuse("locked_way", stay.region.exits.find(({ to }) => to === spot.id)?.after);
  else if (journey.apply({ type: "travel", region: spot.id })) {
    if (journey.errand?.quest === null && journey.errand.region === stay.region.id) journey.errand = null;
    journey.goTo(spot.id, arrivalFrom(content, need(content.regions, spot.id), stay.region.id), true);
  }
}

function watchRegion(journey: Journey, stay: RegionStay, events: readonly WorldEvent[]): void {
  for (const event of events) if (event.type === "death") creditKill(journey, stay, event.fighter);
  const { endedScene } = regionOf(stay.world).state;
  if (endedScene) closeScene(journey, stay, endedScene);
  if (stay.fighter.hp <= 0) journey.errand = null;
  const spot =
    stay.fighter.hp > 0 && journey.stay === stay
      ? stay.newlyTouched(journey.byHand, journey.errand !== null)
      : undefined;
  if (spot) touch(journey, stay, spot);
  // Finds grow back, and the day and its events turn, with no change to the hero.
  else if ((stay.state.tick + stay.fighter.id) % STEPS_PER_S === 0) journey.refresh();
}

/** The win is stored at the blow, so closing the page before the result loses nothing. */
function watchArena(journey: Journey, { entry }: ArenaStay, events: readonly WorldEvent[]): void {
  if (entry && events.some((event) => event.type === "ended" && event.status === "won"))
    journey.apply({ type: "win", entryId: entry.id });
}

/** Turns what happened in a step into the hero's deeds. */
export function watch(journey: Journey, events: readonly WorldEvent[]): void {
  const { stay } = journey;
  if (stay instanceof RegionStay) watchRegion(journey, stay, events);
  else watchArena(journey, stay, events);
  journey.potions.tick();
  // A match or a raid evens out the heroes' cards, so a boost gives nothing there, and waits.
  const elapsed = journey.inContest ? undefined : journey.boostTimer.tick(journey.heroStore.hero());
  if (elapsed) journey.apply(elapsed);
}
