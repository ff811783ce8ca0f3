// Music that is composed as it plays, and follows the fight. Start here.
import type { SoundContent } from "../../../data/kinds.ts";
import { isRegion } from "../../../game/adventure/region-view.ts";
import type { WorldView } from "../../../world/state.ts";
import { createComposer } from "./composer.ts";
import { hall } from "./instruments.ts";
import { intensityOf } from "./intensity.ts";
import { createSampler } from "./sampler.ts";

/** A bar is put on the audio clock, whole, this long before it begins. */
const AHEAD_S = 0.5;
/** The least notice that a bar needs. */
const NOTICE_S = 0.1;
const LULL_S = 7;
const FADE_S = 0.12;
const HALL_S = 1.2;
const HALL_GAIN = 0.35;

export interface Music {
  /**
   * Keeps the band playing what fits `world`, which is undefined in the menus. Call it a few times a second: how
   * often changes nothing that is heard.
   */
  follow(world: WorldView | undefined, paused: boolean): void;
  stop(): void;
}

/** One run of the band: for the calm places together, or for one fight. */
interface Performance {
  readonly fight: WorldView["state"] | undefined;
  readonly compose: ReturnType<typeof createComposer>;
  readonly fader: GainNode;
  nextBarS: number;
}

function createHall(context: BaseAudioContext): ConvolverNode {
  const walls = context.createConvolver();
  const answer = context.createBuffer(2, Math.round(HALL_S * context.sampleRate), context.sampleRate);
  for (const side of [0, 1]) answer.copyToChannel(hall(answer.length, side), side);
  walls.buffer = answer;
  return walls;
}

export function createMusic(
  context: BaseAudioContext,
  output: AudioNode,
  content: SoundContent,
  random = Math.random,
): Music {
  const { band, music } = content;
  const sampler = createSampler(context, content);
  const stage = context.createGain();
  const wet = context.createGain();
  stage.gain.value = band.gain;
  wet.gain.value = HALL_GAIN;
  stage.connect(output);
  stage.connect(createHall(context)).connect(wet).connect(output);
  let performance: Performance | undefined;
  let ducked = false;
  let calmFromS = 0;

  function stop(): void {
    performance?.fader.gain.setTargetAtTime(0, context.currentTime, FADE_S);
    performance = undefined;
  }

  function begin(fight: Performance["fight"]): Performance {
    const pieces = Object.values(music).filter(({ moods }) => moods.includes(fight ? "fight" : "calm"));
    const fader = context.createGain();
    fader.connect(stage);
    const nextBarS = context.currentTime + (fight ? band.lead_in_s : AHEAD_S);
    return { fight, compose: createComposer(band, pieces, random), fader, nextBarS };
  }

  /** A region is calm, but for a set piece, and from when a foe gives chase until a while after the last. */
  function isFight(world: WorldView, nowS: number): boolean {
    if (!isRegion(world)) return world.setup.mode.ends;
    const chased = world.state.fighters.some(
      ({ side, hp, aiState }) => side === "enemy" && hp > 0 && aiState === "chase",
    );
    if (chased || world.setPiece) calmFromS = nowS + LULL_S;
    return nowS < calmFromS;
  }

  function follow(world: WorldView | undefined, paused: boolean): void {
    const nowS = context.currentTime;
    const fight = world && isFight(world, nowS) ? world : undefined;
    if (paused !== ducked) stage.gain.setTargetAtTime(band.gain * (paused ? band.paused_gain : 1), nowS, FADE_S);
    ducked = paused;
    // The sound of the win or of the fall is the last word.
    if (fight && fight.state.status !== "running") {
      stop();
      return;
    }
    if (performance?.fight !== fight?.state) stop();
    performance ??= begin(fight?.state);
    if (performance.nextBarS > nowS + AHEAD_S || sampler.busy()) return;

    const bar = performance.compose(fight ? intensityOf(fight, band.intensity) : 0);
    if (!bar) return;
    // After a stall the band goes on from now: what it missed is not made up.
    const barS = Math.max(performance.nextBarS, nowS + NOTICE_S);
    for (const note of bar.notes) sampler.play(note, barS, performance.fader);
    performance.nextBarS = barS + bar.lengthS;
  }

  return { follow, stop };
}
