import { describe, expect, it } from "vitest";
import { fitName } from "../../src/game/save/player-name.ts";

describe("a name", () => {
  it.each(["x", "مُّ", "👨‍👩‍👧‍👦", "🇵🇸", "👍🏽"])("is cut after 18 whole %s", (character) => {
    expect(fitName(character.repeat(25))).toBe(character.repeat(18));
  });

  it.each(["<b>سام</b>", "=1+1", "Sam (2)"])("keeps %s as it is", (name) => {
    expect(fitName(name)).toBe(name);
  });

  it("loses direction overrides, control characters and towers of marks", () => {
    expect(fitName(`a\u202eb\u2069c\n\ud800d${"e" + "\u0301".repeat(99)}`)).toBe("abcd");
  });
});
