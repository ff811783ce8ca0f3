import { expect, test, vi } from "vitest";
import ar from "../../src/data/locales/ar.json";
import en from "../../src/data/locales/en.json";
import { FloatingNumbers } from "../../src/ui/hud/floating-numbers.ts";
import { language, loadTexts } from "../../src/ui/i18n.ts";

/** As much of an element as a label needs. */
class Label {
  style = {};
  children = [];
  textContent = "";
  get firstChild() {
    return { replaceWith: (textContent) => (this.children[0] = { textContent }) };
  }
  appendChild = (child) => (this.children.push(child), child);
  replaceChildren = (...children) => (this.children = children);
}

vi.stubGlobal("document", { createElement: () => new Label(), createTextNode: (textContent) => ({ textContent }) });
const root = { fontSize: "15px" };
vi.stubGlobal("getComputedStyle", () => root);
loadTexts({ ar, en });
language.value = "en";

const fighter = (id, side, role) => ({ id, side, role, x: 0, y: 0, z: 0, body: { height_m: 2, radius_m: 0.5 } });
const [HERO, ALLY] = [fighter(1, "player", "hero"), fighter(2, "player", "ally")];
const [TROLL, BUG] = [fighter(3, "enemy", "enemy"), fighter(4, "enemy", "enemy")];

function hit(appliedDamage, more = {}) {
  const row = { appliedDamage, multiplier: more.capped ? 0.5 : 1, healthBefore: 900, healthAfter: 900 - appliedDamage };
  return { type: "hit", attacker: HERO, victim: TROLL, row, absorbed: 0, ...more };
}
const heal = (amount) => ({ type: "heal", fighter: HERO, amount });

/** The texts on the screen after these events, each with its tick. */
function shownAfter(...timed) {
  const layer = new Label();
  const numbers = new FloatingNumbers(layer);
  for (const [tick, ...events] of timed) numbers.afterStep(events, tick);
  numbers.draw({ project() {} }, timed.at(-1)[0]);
  const labels = layer.children.filter(({ hidden }) => !hidden);
  return labels.map(({ children }) => children.map(({ textContent }) => textContent).join(" ")).sort();
}

test("plain hits on one fighter add up, unrounded, for 0.35 s after the first", () => {
  expect(shownAfter([1, hit(10.4)], [10, hit(10.4)], [22, hit(10.4)])).toEqual(["31"]);
  expect(shownAfter([1, hit(10)], [20, hit(10)], [23, hit(7)])).toEqual(["20", "7"]);
});

test("hits on another fighter, of another's hand or on the hero are not added in", () => {
  const others = [hit(2, { victim: BUG }), hit(3, { attacker: ALLY }), hit(4, { attacker: TROLL, victim: HERO })];
  expect(shownAfter([1, hit(1)], [2, ...others], [3, others[2]])).toEqual(["1", "2", "3", "−8"]);
});

test.each([
  ["critical", "50 Critical!"],
  ["weakPoint", "50"],
  ["capped", "50 ×0.50"],
])("a %s hit stands alone", (kind, text) => {
  const special = hit(50, { [kind]: true });
  const shown = shownAfter([1, hit(1)], [2, special], [3, special], [4, hit(1)]);
  expect(shown).toEqual(["2", text, text].map((each) => each.replace("Critical!", en.hud.critical)));
});

test("healing adds up for as long as it goes on, and starts afresh after it has faded", () => {
  expect(shownAfter([1, heal(5)], [50, heal(5)], [100, heal(5)])).toEqual(["+15"]);
  expect(shownAfter([1, heal(5)], [100, heal(7)])).toEqual(["+7"]);
});

test("a crowd's numbers leave room for the hero's own", () => {
  const crowd = Array.from({ length: 99 }, (_, id) => hit(1, { attacker: ALLY, victim: { ...BUG, id: 9 + id } }));
  expect(shownAfter([1, ...crowd], [2, hit(77)])).toEqual([...Array(20).fill("1"), "77"]);
});

test("an older number makes way for a newer one in its place, and those side by side stay level", () => {
  const heights = (...victims) => {
    const layer = new Label();
    const numbers = new FloatingNumbers(layer);
    numbers.afterStep(
      victims.map((victim) => hit(100, { victim })),
      1,
    );
    numbers.draw({ project: (x, y, z, out) => Object.assign(out, { x: x * 100, y: 200 }) }, 1);
    const labels = layer.children.filter(({ hidden }) => !hidden);
    return labels.map(({ style }) => Number(/, (.*?)px/.exec(style.transform)[1])).sort();
  };
  expect(heights(TROLL, BUG)).toEqual([174.1, 200]);
  expect(heights(TROLL, { ...BUG, x: 1 })).toEqual([200, 200]);

  const beside = { ...BUG, x: 0.5 };
  expect(heights(TROLL, beside)).toEqual([200, 200]);
  root.fontSize = "19.5px";
  expect(heights(TROLL, beside)).toEqual([166.3, 200]);
});

test.each([1.2, 3.2])("the number of a structure %f m high starts at its bar, and rises clear of it", (height_m) => {
  const victim = { ...TROLL, structure: "gate", body: { height_m, radius_m: 1 } };
  const numbers = new FloatingNumbers(new Label());
  const projectFighter = vi.fn();
  numbers.afterStep([hit(5, { victim })], 1);
  numbers.draw({ projectFighter }, 1);
  expect(projectFighter.mock.calls[0].slice(0, 2)).toEqual([victim.id, Math.min(height_m, 2.4)]);
});
