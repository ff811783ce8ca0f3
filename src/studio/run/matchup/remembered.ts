import * as z from "zod/mini";
import { scenarioFile } from "../../../sim/scenario.ts";
import type { Matchup } from "./matchup.ts";

const FORMAT = "castle-war-matchup";

const stored = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  scenario: scenarioFile,
  tweaks: z.array(
    z.object({ card: z.nullable(z.string()), path: z.array(z.union([z.string(), z.number()])), value: z.number() }),
  ),
});

/** The match-up that this tab had before a reload or a visit to the game, if it can still be read. */
export function recall(): Matchup | undefined {
  try {
    const { scenario, tweaks } = z.parse(stored, JSON.parse(sessionStorage.getItem(FORMAT) ?? ""));
    const { config, entities, sides, method } = scenario;
    return { config, entities, sides, method, tweaks };
  } catch {
    return undefined;
  }
}

export function remember({ tweaks, ...scenario }: Matchup): void {
  try {
    sessionStorage.setItem(FORMAT, JSON.stringify({ format: FORMAT, version: 1, scenario, tweaks }));
  } catch {
    // Without storage the match-up lasts until the page closes.
  }
}
