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

  describe("under a cap of 30 frames a second", () => {
    const CAPPED = 1000 / 30;
    /** Plays a phone whose frame time follows from its pixel ratio, and gives the seconds spent at each ratio. */
    function play(quality: Quality, frameMsAt: (ratio: number) => number, seconds: number) {
      const spent = { 2: 0, 1.5: 0, 1.25: 0, 1: 0 };
      for (let ms = 0; ms < seconds * 1000;) {
        const ratio = onPhone(quality);
        const frameMs = frameMsAt(ratio);
        quality.noteFrame(frameMs);
        spent[ratio] += frameMs / 1000;
        ms += frameMs;
      }
      return spent;
    }

    it("keeps the best picture, since a worse one is no faster", () => {
      expect(play(new Quality(), () => CAPPED, 600)[2]).toBeGreaterThan(596);
    });

    it("keeps it when a frame is dropped now and then", () => {
      let frame = 0;
      expect(play(new Quality(), () => (++frame % 23 ? CAPPED : 2 * CAPPED), 600)[2]).toBeGreaterThan(596);
    });

    it("goes only as low as it takes to reach the cap", () => {
      expect(play(new Quality(), (ratio) => (ratio === 2 ? 50 : CAPPED), 600)[1.5]).toBeGreaterThan(570);
    });

    it("recovers from a slow spell that took it to the lowest level", () => {
      const quality = new Quality();
      play(quality, () => 70, 10);
      expect(onPhone(quality)).toBe(1);
      play(quality, () => CAPPED, 150);
      expect(onPhone(quality)).toBe(2);
    });

    it("does not mistake a slow phone for a capped one, even if only the lowest level helps", () => {
      expect(play(new Quality(), (ratio) => (ratio > 1 ? CAPPED : 16.7), 600)[1]).toBeGreaterThan(580);
    });

    it.each([
      ["at once if frames were seen to be fast", 3, 5],
      ["in a few minutes otherwise", 0, 310],
    ])("lowers the level again when the cap is lifted, %s", (_, fastS, withinS) => {
      const quality = new Quality();
      play(quality, () => CAPPED, 10);
      play(quality, () => 16.7, fastS);
      play(quality, (ratio) => (ratio === 2 ? CAPPED : 16.7), withinS);
      expect(onPhone(quality)).toBe(1.5);
    });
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
