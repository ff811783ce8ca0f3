import type { StageOptions } from "./contract.ts";

export interface QualityLevel {
  readonly maxPixelRatio: number;
  /** A large window is held to this many pixels, whatever its ratio. */
  readonly maxPixels: number;
  readonly softShadows: boolean;
}

const BEST: QualityLevel = { maxPixelRatio: 2, maxPixels: 3.7e6, softShadows: true };
const LEVELS: readonly QualityLevel[] = [
  BEST,
  { maxPixelRatio: 1.5, maxPixels: 2.1e6, softShadows: true },
  { maxPixelRatio: 1.25, maxPixels: 1.3e6, softShadows: false },
  { maxPixelRatio: 1, maxPixels: 0.7e6, softShadows: false },
];
const LOWEST = LEVELS.length - 1;
const SLOW_MS = 24;
const FAST_MS = 18;
/** One hitch, such as a hidden tab's, counts for no more than this. */
const LONGEST_MS = 100;
const SPELL_MS = 1500;
const FAST_SPELLS_TO_RISE = 6;
const TRIAL_MS = 1000;
/** 30 frames a second, with a few of them dropped. */
const SLOWEST_CAP_MS = 38;
/** Two frame times differ when one is this many times the other, and are the same within `STEADY`. */
const NOTICEABLE = 1.15;
const STEADY = 1.08;
/** Five minutes. The cap may have been lifted from a phone that is no faster at this level, but would be at a lower. */
const SPELLS_TO_DOUBT_CAP = 200;

export function pixelRatioOf(level: QualityLevel, deviceRatio: number, width: number, height: number): number {
  return Math.min(deviceRatio, level.maxPixelRatio, Math.sqrt(level.maxPixels / (width * height)));
}

/**
 * Steps down after a slow spell and up after a long fast run, which must be longer after each fall, so that it settles.
 *
 * A phone that saves power holds every page to 30 frames a second, and no browser says so. A spell at about that rate
 * is therefore followed by a trial of the lowest level. If that is no faster, the level returns, and frames are judged
 * against that cap from then on.
 */
export class Quality {
  setting: StageOptions["quality"] = "auto";
  private index = 0;
  private spellMs = 0;
  private frames = 0;
  private fastSpells = 0;
  private patience = FAST_SPELLS_TO_RISE / 2;
  /** While the lowest level is on trial: the frame time that it has to beat. */
  private toBeatMs: number | undefined;
  /** The frame time that no level improves on, or 0 when none is known. */
  private capMs = 0;
  private spellsUnderCap = 0;

  get level(): QualityLevel {
    if (this.setting === "high") return BEST;
    return LEVELS[this.setting === "low" || this.toBeatMs !== undefined ? LOWEST : this.index] ?? BEST;
  }

  noteFrame(frameMs: number): void {
    if (this.setting !== "auto" || !(frameMs > 0)) return;
    this.spellMs += Math.min(frameMs, LONGEST_MS);
    this.frames++;
    if (this.spellMs < (this.toBeatMs === undefined ? SPELL_MS : TRIAL_MS)) return;
    const meanMs = this.spellMs / this.frames;
    this.spellMs = this.frames = 0;
    if (this.toBeatMs === undefined) this.judgeSpell(meanMs);
    else if (meanMs * NOTICEABLE < this.toBeatMs) this.fall();
    else this.noteCap(Math.min(meanMs, this.toBeatMs));
  }

  private judgeSpell(meanMs: number): void {
    if (meanMs * NOTICEABLE < this.capMs || ++this.spellsUnderCap > SPELLS_TO_DOUBT_CAP) this.capMs = 0;
    this.fastSpells = meanMs < Math.max(FAST_MS, this.capMs * STEADY) ? this.fastSpells + 1 : 0;
    if (meanMs > Math.max(SLOW_MS, this.capMs * NOTICEABLE)) {
      if (meanMs > SLOWEST_CAP_MS) this.fall();
      else if (this.index < LOWEST) this.toBeatMs = meanMs;
      else this.noteCap(meanMs);
    } else if (this.fastSpells >= this.patience && this.index > 0) {
      this.index--;
      this.fastSpells = 0;
    }
  }

  private fall(): void {
    this.toBeatMs = undefined;
    if (this.index === LOWEST) return;
    this.index++;
    this.patience *= 2;
  }

  private noteCap(frameMs: number): void {
    this.toBeatMs = undefined;
    this.capMs = frameMs;
    this.spellsUnderCap = 0;
  }
}
