import { expect, test } from "vitest";
import { hero as heroSchema } from "../../src/progress/hero/hero.ts";
import { stack } from "../progress/adventurer.ts";
import { loopback } from "../realm/loopback.ts";
import { edited } from "../support/play.ts";
import { begin } from "./support.ts";

const peaceful = edited((copy) => Object.values(copy.regions).forEach((region) => (region.camps = [])));
const bag = [stack("eclipse_seal", 2), stack("cardamom_coffee")];
const attackOf = (game) => game.me.card.stats.atk;

test("a boost outlasts a reload with the time that it had left, and then ends", () => {
  const game = begin({ bag }, { with: peaceful });
  const plain = attackOf(game);
  game.order({ type: "use", item: "eclipse_seal" });
  game.run(62);
  expect([game.adventure.boosts, attackOf(game)]).toEqual([{ eclipse_seal: 118 }, plain * 1.5]);

  const stored = heroSchema.parse(JSON.parse(JSON.stringify(game.adventure.hero)));
  const reloaded = begin(stored, { with: peaceful });
  reloaded.run(119);
  expect([reloaded.adventure.boosts, attackOf(reloaded)]).toEqual([{ eclipse_seal: 1 }, plain * 1.5]);
  reloaded.run(1);
  expect([reloaded.adventure.boosts, reloaded.adventure.hero.boosts, attackOf(reloaded)]).toEqual([{}, {}, plain]);
});

test("each boost has its own whole time, and a second of one kind adds to it", () => {
  const game = begin({ bag }, { with: peaceful });
  const plain = attackOf(game);
  game.order({ type: "use", item: "eclipse_seal" });
  game.run(63);
  game.order({ type: "use", item: "cardamom_coffee" });
  game.run(59);
  expect(game.adventure.boosts).toEqual({ eclipse_seal: 58, cardamom_coffee: 1 });
  game.run(1);
  game.order({ type: "use", item: "eclipse_seal" });
  expect([game.adventure.boosts, attackOf(game)]).toEqual([{ eclipse_seal: 57 + 180 }, plain * 1.5]);
});

test("in a realm a stored boost is in force from the start, and its player is told the time left", () => {
  const { join, run } = loopback({ content: peaceful });
  const [plain, boosted] = [join("a"), join("b", { boosts: { eclipse_seal: 10 } })];
  const attack = ({ seat }) => seat.session.current.fighter.card.stats.atk;
  run(3.5);
  expect([boosted.client.boosts, attack(boosted)]).toEqual([{ eclipse_seal: 7 }, attack(plain) * 1.5]);
  run(7);
  expect([boosted.client.boosts, attack(boosted)]).toEqual([{}, attack(plain)]);
});
