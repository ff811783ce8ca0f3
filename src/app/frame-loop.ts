import type { Picture } from "./picture.ts";
import type { Play } from "./play.ts";
import { LONGEST_FRAME_S, Stepper } from "./stepper.ts";

/** In play the HUD's gauges move on every second frame of sixty, which halves their cost. */
const GAUGES_EVERY_MS = 25;

export interface FrameLoop {
  /** A tester's pause: time stands still, with no menu over the picture. */
  held: boolean;
  /** Of the last frame that was drawn in motion. */
  frameMs: number;
  /** Called after each frame that the loop draws. */
  onDrawn: () => void;
}

/** Steps the session on screen while it is being played, and draws only while something moves. */
export function startFrameLoop(play: Play, picture: Picture, readGamepad: (elapsedS: number) => void): FrameLoop {
  const loop: FrameLoop = { held: false, frameMs: 0, onDrawn: () => undefined };
  const stepper = new Stepper();
  let lastMs = 0;
  let gaugedMs = 0;
  let wasMoving = false;

  function run(nowMs: number, frameMs: number): void {
    const elapsedS = Math.min(LONGEST_FRAME_S, frameMs / 1000);
    if (play.driver.readDevices) play.driver.readDevices(elapsedS);
    else readGamepad(elapsedS);
    const stage = picture.stage();
    const { timeScale, animates = false } = play.driver;
    const moving = stage !== undefined && (!loop.held || play.isWatching) && (timeScale > 0 || animates);
    // The first frame after a stop measures the stop, not the game.
    const timed = moving && wasMoving;
    wasMoving = moving;
    if (!stage || !(picture.takeStale() || moving)) return;
    const gameS = elapsedS * (timeScale || 1);
    if (timed) {
      loop.frameMs = frameMs;
      stage.noteFrameTime(frameMs);
      play.look(elapsedS);
      for (let steps = stepper.stepsFor(gameS); steps > 0 && play.driver.timeScale > 0; steps--) play.advance();
    }
    const stepping = timed && play.driver.timeScale > 0;
    const withGauges = !stepping || nowMs - gaugedMs >= GAUGES_EVERY_MS;
    if (withGauges) gaugedMs = nowMs;
    play.draw(stepping ? stepper.blend : 1, timed ? gameS : 0, withGauges);
    loop.onDrawn();
  }

  function frame(nowMs: number): void {
    requestAnimationFrame(frame);
    const frameMs = nowMs - lastMs;
    lastMs = nowMs;
    // Most browsers call no frames for a hidden page, but one that is captured or being debugged still gets them.
    if (document.hidden) return;
    try {
      run(nowMs, frameMs);
    } catch (error) {
      if (!play.driver.fail) throw error;
      play.driver.fail(error);
    }
  }

  document.addEventListener("visibilitychange", () => (wasMoving = false));
  requestAnimationFrame(frame);
  return loop;
}
