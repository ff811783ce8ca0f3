import * as z from "zod/mini";
import { NO_ASSISTS } from "../room.ts";

const VOLUME = { min: 0, max: 1, step: 0.1 };

/** The settings that are numbers. Each is a share of the usual, or of the loudest. */
export const RANGES = {
  volume: VOLUME,
  effectsVolume: VOLUME,
  musicVolume: VOLUME,
  controlSize: { min: 0.9, max: 1.3, step: 0.1 },
  lookSpeed: { min: 0.25, max: 2.5, step: 0.25 },
  textSize: { min: 1, max: 1.3, step: 0.1 },
  gameSpeed: { min: 0.5, max: 1.2, step: 0.1 },
} as const;

function within({ min, max }: { min: number; max: number }): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

export const settings = z.strictObject({
  language: z.enum(["ar", "en"]),
  volume: within(RANGES.volume),
  effectsVolume: within(RANGES.effectsVolume),
  musicVolume: within(RANGES.musicVolume),
  vibration: z.boolean(),
  quality: z.enum(["auto", "high", "low"]),
  /** Null follows the device. */
  reducedMotion: z.nullable(z.boolean()),
  colourSafe: z.boolean(),
  textSize: within(RANGES.textSize),
  leftHanded: z.boolean(),
  controlSize: within(RANGES.controlSize),
  lookSpeed: within(RANGES.lookSpeed),
  /** A `KeyboardEvent.code` by action. One that is left out has its usual key. */
  keys: z.record(z.string(), z.string()),
  gameSpeed: within(RANGES.gameSpeed),
  pressureMeter: z.boolean(),
  assists: z.strictObject({ gentlerCurve: z.boolean(), shorterWindow: z.boolean(), higherFloor: z.boolean() }),
  /** How often the coach has said each of its lines. */
  tipsHeard: z.record(z.string(), z.number()),
});
export type Settings = z.output<typeof settings>;

export const NEW_SETTINGS: Settings = {
  language: "ar",
  volume: 0.8,
  effectsVolume: 1,
  musicVolume: 0.7,
  vibration: true,
  quality: "auto",
  reducedMotion: null,
  colourSafe: false,
  textSize: 1,
  leftHanded: false,
  controlSize: 1,
  lookSpeed: 1,
  keys: {},
  gameSpeed: 1,
  pressureMeter: false,
  assists: NO_ASSISTS,
  tipsHeard: {},
};
