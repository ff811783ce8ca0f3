import { afterEach, expect, test, vi } from "vitest";
import { chosenGamepad } from "../../src/ui/input/gamepad.ts";

const headset = { connected: true, mapping: "" };
const standard = { connected: true, mapping: "standard" };
const unplugged = { connected: false, mapping: "standard" };

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["the standard gamepad behind another device", [headset, null, unplugged, standard], standard],
  ["an unknown gamepad when there is no other", [null, unplugged, headset], headset],
  ["none when none is plugged in", [null, unplugged], undefined],
])("the game reads %s", (_, pads, chosen) => {
  vi.stubGlobal("navigator", { getGamepads: () => pads });
  expect(chosenGamepad()).toBe(chosen);
});
