import * as z from "zod/mini";
import { endpoint, type Details } from "./endpoint.ts";
import { textUpTo } from "./plain-text.ts";

export const GM_COMMANDS = [
  "teleport",
  "gold",
  "item",
  "mute",
  "unmute",
  "kick",
  "ban",
  "unban",
  "event",
  "endevent",
  "help",
] as const;
export type GmCommand = (typeof GM_COMMANDS)[number];

export const COMMAND_LIMIT = 400;

/** `t(key, details)` says it in either language, with the texts of locales/gm.*.json. It may have several lines. */
export interface GmAnswer {
  /** False if nothing was done. */
  readonly ok: boolean;
  readonly key: `gm.${string}`;
  readonly details: Details;
}

export const runCommand = endpoint<GmAnswer>()("admin/command", z.strictObject({ line: textUpTo(COMMAND_LIMIT) }));
