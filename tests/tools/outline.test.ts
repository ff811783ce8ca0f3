import { expect, it } from "vitest";
import { inWholeUnits } from "../../tools/content/outline.ts";

it.each([
  ["absolute points", "M10.4 20.6L-3.7.2H7.5V1e-3", "M10 21L-4 0H8V0"],
  ["small steps, which must still add up", "M0 0l.4.4.4.4.4.4h.4v-.4", "M0 0l0 0 1 1 0 0h1v0"],
  ["a curve, whose handles move no pen", "M.4 0c.4 0 1.3 0 2 0 .2 0 0 0 .2 0", "M0 0c1 0 2 0 2 0 1 0 0 0 1 0"],
  ["a shape after a closed one", "M.4.4l.9.9zm.2 0", "M0 0l1 1zm1 0"],
  ["an arc, which stays", "M5.2 5a9.5 9.5 0 1 0 .01 0l.4 0", "M5 5a9.5 9.5 0 1 0 .01 0l1 0"],
])("rounds %s", (_, path, whole) => expect(inWholeUnits(path)).toBe(whole));
