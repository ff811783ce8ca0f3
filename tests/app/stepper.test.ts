import { describe, expect, it } from "vitest";
import { Stepper } from "../../src/app/stepper.ts";

describe("the frame loop's stepper", () => {
  it.each([30, 60, 120, 144])("moves game time evenly with real time at %i Hz", (hertz) => {
    const stepper = new Stepper();
    let steps = 0;
    for (let frame = 1; frame <= hertz * 10; frame++) {
      steps += stepper.stepsFor(1 / hertz);
      expect(steps + stepper.blend).toBeCloseTo((frame / hertz) * 60, 6);
      expect(stepper.blend).toBeLessThan(1);
    }
  });

  it("does not catch up with a minute away", () => {
    expect(new Stepper().stepsFor(60)).toBeLessThanOrEqual(12);
  });
});
