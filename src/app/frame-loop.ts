import type { AppModel } from "../ui/model.ts";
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

/** Steps the world while it is being played, and draws only while something moves. */
export function startFrameLoop(
  model: AppModel,
  play: Play,
  picture: Picture,
  readGamepad: (elapsedS: number) => void,
): FrameLoop {
  const loop: FrameLoop = { held: false, frameMs: 0, onDrawn: () => undefined };
  const stepper = new Stepper();
  const shared = (): boolean => model.adventure.peek()?.shared === true;
  const playing = (): boolean => model.screen.peek().name === "play" || shared();
  let lastMs = 0;
  let gaugedMs = 0;
  let wasMoving = false;

  function frame(nowMs: number): void {
    requestAnimationFrame(frame);
    const frameMs = nowMs - lastMs;
    const elapsedS = Math.min(LONGEST_FRAME_S, frameMs / 1000);
    lastMs = nowMs;
    // Most browsers call no frames for a hidden page, but one that is captured or being debugged still gets them.
    if (document.hidden) return;
    if (play.guest) {
      play.guest.frame(elapsedS);
      return;
    }
    readGamepad(elapsedS);
    const stage = picture.stage();
    const moving = stage !== undefined && !loop.held && (playing() || model.screen.peek().name === "start");
    // The first frame after a stop measures the stop, not the game.
    const timed = moving && wasMoving;
    wasMoving = moving;
    if (!stage || !(picture.takeStale() || moving)) return;
    // A slower game takes fewer steps a second, each the same as ever, so its replay is like any other.
    const gameS = playing() && !shared() ? elapsedS * model.save.peek().settings.gameSpeed : elapsedS;
    if (timed) {
      loop.frameMs = frameMs;
      stage.noteFrameTime(frameMs);
      play.look(elapsedS);
      for (let steps = stepper.stepsFor(gameS); steps > 0 && playing(); steps--) play.advance();
    }
    const withGauges = !timed || !playing() || nowMs - gaugedMs >= GAUGES_EVERY_MS;
    if (withGauges) gaugedMs = nowMs;
    play.draw(timed && playing() ? stepper.blend : 1, timed ? gameS : 0, withGauges);
    loop.onDrawn();
  }

  document.addEventListener("visibilitychange", () => (wasMoving = false));
  requestAnimationFrame(frame);
  return loop;
}
