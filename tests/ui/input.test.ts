import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { NEW_SETTINGS } from "../../src/game/save/settings.ts";
import { actionOfKey, ACTIONS, isReserved, keysWith, MOVES, rebind, SKILLS } from "../../src/ui/input/bindings.ts";
import { Controls } from "../../src/ui/input/controls.ts";
import { IDLE } from "../../src/world/command.ts";
import { NORTH } from "../../src/world/vectors.ts";

vi.stubGlobal("matchMedia", () => ({ matches: false }));
const controlsWith = (settings = {}) => new Controls(() => ({ ...NEW_SETTINGS, ...settings }));
const USUAL = keysWith({});
const someKey = fc.constantFrom(...Object.values(USUAL), "KeyK", "KeyP", "ArrowUp");

test("a key that is taken is swapped, and a spare key can be given away", () => {
  expect(rebind(USUAL, "strike", "Space")).toEqual({
    keys: { ...USUAL, strike: "Space", jump: "KeyJ" },
    swapped: "jump",
  });
  expect(actionOfKey(USUAL, "KeyK")).toBe("dodge");
  expect(actionOfKey(rebind(USUAL, "jump", "KeyK").keys, "KeyK")).toBe("jump");
});

test("any run of changes is read back from the save as it was made", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...ACTIONS), someKey)), (changes) => {
      const keys = changes.reduce((before, [action, code]) => rebind(before, action, code).keys, USUAL);
      expect(keysWith(keys)).toEqual(keys);
    }),
    { seed: 1 },
  );
});

test("whatever a save holds, every action has a usable key of its own", () => {
  const stored = fc.dictionary(fc.constantFrom(...ACTIONS, "fly"), fc.oneof(someKey, fc.constantFrom("Escape", "")));
  fc.assert(
    fc.property(stored, (changes) => {
      const codes = Object.values(keysWith(changes));
      expect(new Set(codes).size).toBe(ACTIONS.length);
      expect(codes.filter(isReserved)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("hints follow the keys and the device", () => {
  const controls = controlsWith({ keys: { forward: "Numpad8" } });
  expect([controls.hint(MOVES), controls.hint(SKILLS)]).toEqual(["Num 8 A S D", "1234"]);
  controls.device.value = "gamepad";
  expect([controls.hint(MOVES), controls.hint(SKILLS)]).toEqual(["L", "LT LB RB RT"]);
});

test("look sensitivity scales drags and held keys alike", () => {
  const controls = controlsWith({ lookSpeed: 2 });
  controls.look(0.25, -0.5);
  controls.turning = 1;
  expect(controls.takeLook(0.5)).toEqual({ right: 1.5, down: -1 });
});

test.each([
  ["a move", (controls) => controls.tap("key", { right: 1, forward: 0 }), { moveX: 1 }],
  ["a strike", (controls) => controls.press("strike"), { strike: true }],
  ["a jump", (controls) => controls.press("jump"), { jump: true }],
  ["a dodge", (controls) => controls.press("dodge"), { dodge: true }],
  ["the first skill", (controls) => controls.press("skill1"), { skill: 0 }],
  ["the auto button", (controls) => controls.press("auto"), {}],
])("%s takes over from auto mode on the same step", (_, act, command) => {
  const controls = controlsWith();
  controls.press("auto");
  expect(controls.takeCommand(NORTH, true)).toBeNull();
  controls.look(1, 0);
  controls.releaseAll();
  expect(controls.takeCommand(NORTH, true)).toBeNull();
  act(controls);
  expect(controls.takeCommand(NORTH, true)).toEqual({ ...IDLE, ...command });
  expect(controls.takeCommand(NORTH, true)).not.toBeNull();
});

test("a practice room has no auto mode", () => {
  const controls = controlsWith();
  controls.press("auto");
  expect(controls.takeCommand(NORTH, false)).toEqual(IDLE);
});
