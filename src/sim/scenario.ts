import * as z from "zod/mini";
import { BOSS_TAG } from "../data/fielded-cards.ts";
import { card, targetRule, type Card } from "../data/schemas/card.ts";
import { inlineConfig, type InlineConfig } from "../data/schemas/config.ts";
import { about, amount, flag, id, list, option, or, refined, whole } from "../data/schemas/fields.ts";
import { FORMAT_VERSION, METHODS, type Method } from "./output.ts";

export const MAX_UNITS_AT_START = 10_000;

export const scenarioEntry = z.strictObject({
  entity_uid: about("The id of a card in `entities`, or of a built-in one.", id),
  count: or(whole(1, MAX_UNITS_AT_START), 1),
  distance_m: or(about("Behind the front line.", amount), 0),
  strategy: z.optional(about("Takes the place of the card's target rule.", targetRule)),
  boss: z.optional(about("Left out: whether the card has the tag boss.", flag)),
});
export type ScenarioEntry = z.output<typeof scenarioEntry>;

const side = z.array(scenarioEntry).check(z.minLength(1));
export const sides = z.strictObject({ player: side, enemy: side });

export const formatVersion = or(
  refined(whole(1), (version, report) => {
    if (version <= FORMAT_VERSION) return;
    report([], {
      ar: "هذا الملف من إصدار أحدث من حرب القلاع. حدّث البرنامج لتقرأه.",
      en: "A newer version of Castle War wrote this file. Update to read it.",
    });
  }),
  FORMAT_VERSION,
);

/** A scenario file as it is written. Its config may also be the id of a built-in one. */
export const scenarioFile = z.strictObject({
  format_version: formatVersion,
  config: z.union([inlineConfig, id]),
  entities: list(card),
  sides,
  method: z.optional(about("hits solves the battle hit by hit even if no card has a cap.", option(METHODS))),
});

/** A checked scenario that stands alone: every default is filled in, and it holds each card that it uses. */
export interface Scenario {
  format_version: number;
  config: InlineConfig;
  entities: Card[];
  sides: z.output<typeof sides>;
  method?: Method | undefined;
}

export function isBoss(entry: ScenarioEntry, card: Card): boolean {
  return entry.boss ?? card.tags.includes(BOSS_TAG);
}
