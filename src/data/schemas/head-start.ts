import * as z from "zod/mini";

/** Every step does work for each wave and upgrade so far, so a stored run may not claim more than these. */
const MOST_WAVES = 10_000;

const share = z.number().check(z.gte(0), z.lte(1));

/** What a run of the endless challenge begins with when it goes on from a later wave. */
export const headStart = z.object({
  /** The first wave to come. */
  wave: z.int().check(z.gte(1), z.lte(MOST_WAVES)),
  /** The ids of the upgrades taken, in order. */
  upgrades: z.array(z.string()).check(z.maxLength(MOST_WAVES)),
  hpShare: share,
  manaShare: share,
});
export type HeadStart = z.output<typeof headStart>;
