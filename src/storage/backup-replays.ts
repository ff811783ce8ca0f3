import { strFromU8, strToU8 } from "fflate";
import * as z from "zod/mini";
import { KEPT_REPLAYS, withinBounds, type KeptReplay } from "./replays.ts";
import { REPLAY_STATUSES } from "../replay/input-log.ts";

/** The latest moment that a `Date` can hold. */
const moment = z.number().check(z.gte(0), z.lte(8.64e15));
const name = z.object({ ar: z.string(), en: z.string() });

/** A replay as a backup holds it. The file itself is checked when it is watched. */
const packedReplay = z.object({
  id: z.string(),
  keptAtMs: moment,
  imported: z.boolean(),
  label: z.object({
    encounter: name,
    bundle: name,
    ticks: z.int().check(z.gte(0)),
    status: z.enum(REPLAY_STATUSES),
    usedAuto: z.boolean(),
    playedAtMs: moment,
  }),
  /** The `.cwreplay` file, in base64. */
  file: z.string(),
});

export function packReplays(replays: readonly KeptReplay[]): z.output<typeof packedReplay>[] {
  return replays.flatMap(({ body, ...facts }) =>
    body instanceof Uint8Array ? [{ ...facts, file: btoa(strFromU8(body, true)) }] : [],
  );
}

function unpack(packed: unknown): KeptReplay | undefined {
  const { data } = packedReplay.safeParse(packed);
  if (!data) return undefined;
  const { file, ...facts } = data;
  try {
    return { ...facts, body: new Uint8Array(strToU8(atob(file), true)) };
  } catch {
    return undefined;
  }
}

/** Those that can be read and that the shelf has room for, the newest first. */
export function unpackReplays(packed: readonly unknown[]): KeptReplay[] {
  return withinBounds(packed.slice(0, KEPT_REPLAYS).flatMap((each) => unpack(each) ?? []));
}
