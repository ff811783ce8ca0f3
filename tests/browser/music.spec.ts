import { expect, setHidden, startDuel, test } from "./fixtures.ts";

/** Listens to what the page sends to its loudspeakers, and notes when each bar's drone is to begin. */
function listenIn() {
  const ear = (window.ear = { bars: [] });
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (next) {
    if (next instanceof AudioDestinationNode) {
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 16384 }));
      const samples = new Float32Array(analyser.fftSize);
      ear.context = this.context;
      ear.peak = () => (analyser.getFloatTimeDomainData(samples), Math.max(...samples.map(Math.abs)));
    }
    return connect.call(this, next);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (atS, offsetS) {
    if (offsetS > 0) ear.bars.push(atS);
    start.call(this, atS, offsetS);
  };
}

test("music plays from the first press, waits in a hidden tab, and ends with the fight", async ({ game, page }) => {
  const bars = () => page.evaluate(() => ear.bars.length);
  const peak = () => page.evaluate(() => ear.peak());
  const state = () => page.evaluate(() => ear.context?.state);
  await page.addInitScript(listenIn);
  const soundChunk = page.waitForRequest(/\/sound-[\w-]+\.js$/);
  await game.open();
  // The sound comes after the picture. Importing its chunk again waits until it has run.
  await page.evaluate(`import("${(await soundChunk).url()}").then(() => {})`);
  expect(await state()).toBeUndefined();

  await page.keyboard.press("KeyZ");
  await expect.poll(state).toBe("running");
  await expect.poll(peak).toBeGreaterThan(0.005);
  await setHidden(page, true);
  await expect.poll(state).toBe("suspended");
  await setHidden(page, false);
  await expect.poll(state).toBe("running");

  await startDuel(game);
  await game.step(1);
  const barsBefore = await bars();
  await expect.poll(bars).toBeGreaterThan(barsBefore);
  await game.loseStandingStill();
  await expect.poll(peak).toBeLessThan(0.0001);
});
