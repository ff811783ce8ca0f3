import { expect, test } from "vitest";
import { eventsAt } from "../../src/progress/hero/events.ts";
import { askToRetreat } from "../../src/ui/adventure/view-model/questions.ts";
import { AdventureViewModel } from "../../src/ui/adventure/view-model/view-model.ts";
import { begin, heroAt, MORNING } from "../adventure/support.ts";
import { loopback } from "../realm/loopback.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";

const peaceful = edited((copy) => Object.values(copy.regions).forEach((region) => (region.camps = [])));
const nothing = () => undefined;
const sagaOf = (adventure, now = () => MORNING) =>
  new AdventureViewModel(adventure, { now, cue: nothing, celebrate: nothing, closeIn: nothing, notify: nothing });

test("a purchase that is pressed again before a slow realm has answered is paid once", () => {
  const { join, run } = loopback({ content: peaceful, roundTripMs: 1000 });
  const player = join("a");
  const viewModel = sagaOf(player.client);
  const { purse } = player.client.hero;
  Object.assign(player.fighter, content.regions.harbour.npcs.find(({ npc }) => npc === "merchant").at);
  for (let press = 0; press < 2; press++) {
    viewModel.order({ type: "buy", npc: "merchant", item: "small_potion", count: 1 });
    run(0.4);
  }
  run(2);
  expect(player.seat.heroStore.hero().purse.gold).toBe(purse.gold - content.items.small_potion.price);
});

test("the question before a retreat goes when the fight ends, and is not asked once the win has paid", () => {
  const game = begin(heroAt("scorpion_queen", "oasis", { level: 140 }), { with: peaceful });
  game.walkTo("gate:oasis");
  const viewModel = sagaOf(game.adventure);
  viewModel.order({ type: "enter_gate", cursed: false });
  askToRetreat(viewModel);
  expect([viewModel.question.value, viewModel.hero.value.entry]).not.toContain(null);

  game.order({ type: "set_auto", on: true });
  expect(game.run(200, () => (viewModel.read(), viewModel.panel.value?.name === "outcome"))).toBe(true);
  expect(viewModel.question.value).toBeNull();
  askToRetreat(viewModel);
  expect([viewModel.question.value, viewModel.world.value.region.id]).toEqual([null, "oasis"]);
});

test("an event that staff have started goes from the screens at its last second, and not at the next minute", () => {
  const started = { startMs: MORNING.ms - 30_000, endMs: MORNING.ms + 30_000 };
  const events = { ...content.events, evening_drums: { ...content.events.evening_drums, started } };
  const clock = { now: MORNING };
  const viewModel = sagaOf(begin({}, { with: { ...peaceful, events }, clock }).adventure, () => clock.now);
  const shownAt = (ms) => {
    clock.now = { ...MORNING, ms };
    viewModel.read();
    return eventsAt(viewModel.content, viewModel.now.value).map(({ event }) => event.id);
  };
  expect([shownAt(started.endMs - 1), shownAt(started.endMs)]).toEqual([["evening_drums"], []]);
});
