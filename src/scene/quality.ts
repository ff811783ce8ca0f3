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

export function pixelRatioOf(level: QualityLevel, deviceRatio: number, width: number, height: number): number {
  return Math.min(deviceRatio, level.maxPixelRatio, Math.sqrt(level.maxPixels / (width * height)));
}

/** Steps down after a slow spell and up after a long fast run, which must be longer after each fall, so that it settles. */
export class Quality {
  setting: StageOptions["quality"] = "auto";
  private index = 0;
  private spellMs = 0;
  private frames = 0;
  private fastSpells = 0;
  private patience = FAST_SPELLS_TO_RISE / 2;

  get level(): QualityLevel {
    return LEVELS[this.setting === "auto" ? this.index : this.setting === "low" ? LOWEST : 0] ?? BEST;
  }

  noteFrame(frameMs: number): void {
    if (this.setting !== "auto" || !(frameMs > 0)) return;
    this.spellMs += Math.min(frameMs, LONGEST_MS);
    this.frames++;
    if (this.spellMs < SPELL_MS) return;
    const meanMs = this.spellMs / this.frames;
    this.spellMs = this.frames = 0;
    this.fastSpells = meanMs < FAST_MS ? this.fastSpells + 1 : 0;
    if (meanMs > SLOW_MS && this.index < LOWEST) {
      this.index++;
      this.patience *= 2;
    } else if (this.fastSpells >= this.patience && this.index > 0) {
      this.index--;
      this.fastSpells = 0;
    }
  }
}
