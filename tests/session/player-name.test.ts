import { afterEach, describe, expect, it } from "vitest";
import { fitName } from "../../src/session/player-name.ts";

const { Segmenter } = Intl;
afterEach(() => Object.assign(Intl, { Segmenter }));

describe.each(["with", "without"])("a name, %s the segmenter", (mode) => {
  const fit = (name) => {
    if (mode === "without") delete Intl.Segmenter;
    return fitName(name);
  };

  it.each(["x", "مُّ", "👨‍👩‍👧‍👦", "🇵🇸", "👍🏽"])("is cut after 18 whole %s", (character) => {
    expect(fit(character.repeat(25))).toBe(character.repeat(18));
  });

  it.each(["<b>سام</b>", "=1+1", "Sam (2)"])("keeps %s as it is", (name) => {
    expect(fit(name)).toBe(name);
  });

  it("loses direction overrides, control characters and towers of marks", () => {
    expect(fit(`a\u202eb\u2069c\n\ud800d${"e" + "\u0301".repeat(99)}`)).toBe("abcd");
  });
});
