import { describe, expect, it } from "vitest";
import { pixelRatioOf, Quality } from "../../src/scene/quality.ts";

function run(quality: Quality, frameMs: number, seconds: number) {
  for (let ms = 0; ms < seconds * 1000; ms += frameMs) quality.noteFrame(frameMs);
}

const onPhone = (quality: Quality) => pixelRatioOf(quality.level, 3, 844, 390);

describe("automatic quality", () => {
  it("holds a fast phone's pixel ratio to 2, whatever one hitch says", () => {
    const quality = new Quality();
    run(quality, 16.7, 3);
    quality.noteFrame(60_000);
    run(quality, 16.7, 3);
    expect(onPhone(quality)).toBe(2);
  });

  it("lowers resolution and shadows on a slow phone, but not below its CSS pixels", () => {
    const quality = new Quality();
    run(quality, 50, 60);
    expect(onPhone(quality)).toBe(1);
    expect(quality.level.softShadows).toBe(false);
  });

  it("recovers from a slow spell", () => {
    const quality = new Quality();
    run(quality, 50, 1.5);
    expect(onPhone(quality)).toBe(1.5);
    run(quality, 16.7, 15);
    expect(onPhone(quality)).toBe(2);
  });

  it("settles on a phone that is fast only at the lower level", () => {
    const quality = new Quality();
    let slowS = 0;
    for (let second = 0; second < 600; second++) {
      const slow = onPhone(quality) === 2;
      if (slow) slowS++;
      run(quality, slow ? 33 : 16.7, 1);
    }
    expect(slowS).toBeLessThan(25);
  });

  it("obeys the player's own setting", () => {
    const quality = new Quality();
    quality.setting = "high";
    run(quality, 80, 30);
    expect(onPhone(quality)).toBe(2);
    quality.setting = "low";
    expect(onPhone(quality)).toBe(1);
  });
});
