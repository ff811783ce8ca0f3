import { BASE_BUNDLE } from "../../data/context.ts";
import { hashValue } from "../../data/hash.ts";
import type { Content } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import {
  changesOver,
  DIFFERENCES,
  TRIAL_FORMAT,
  TRIAL_VERSION,
  trialId,
  type TrialDifference,
  type TrialResult,
  type Trial,
} from "../../game/trial.ts";
import type { Result } from "../../sim/output.ts";
import type { Scenario } from "../../sim/scenario.ts";
import { STEP_S } from "../../world/time.ts";
import { stage, type Conditions, type Staged } from "./staging.ts";
import { headcount } from "./troops.ts";

export interface TrialRequest extends Conditions {
  readonly shipped: Content;
  /** With the drafts on top. */
  readonly content: Content;
  readonly scenario: Scenario;
  /** The simulator's, for this scenario. */
  readonly result: Result;
  readonly byBot: boolean;
  readonly studioRoute: string;
  readonly nowMs: number;
}

function forecastOf({ config }: Scenario, result: Result): TrialResult {
  return {
    state: result.state,
    timeS: result.t_decide_s - config.t0_s,
    hpLeft: { ...result.hp_final_by_side },
    enemiesFallen: result.units.filter(({ side, t_death_s }) => side === "enemy" && t_death_s !== null).length,
  };
}

/** Only those that bear on this battle. */
function differencesOf({ content, room, troops }: Staged, result: Result): TrialDifference[] {
  const { hero, others, thinned } = troops;
  const all = [hero, ...others];
  const difficulty = need(content.difficulties, room.difficulty);
  const enemies = others.filter(({ side }) => side === "enemy");
  const holds: Record<TrialDifference, boolean> = {
    thinned,
    bundle: room.bundle !== BASE_BUNDLE,
    difficulty: difficulty.enemy_effects.length > 0 || difficulty.rest_factor !== 1,
    heroFall: enemies.length < others.length,
    places: true,
    moves: all.some(({ card }) => card.moves.length > 0),
    plainHero: hero.card.moves.length === 0,
    extras: all.some(({ card }) => (card.critical ?? card.guard ?? card.back ?? card.core) !== undefined),
    turns: headcount(enemies.filter(({ card }) => !card.swarm?.enabled)) > difficulty.pressers,
    calm: need(content.bundles, room.bundle).pacing.opening_calm_s > 0,
    fastHits: all.some(({ card }) => card.stats.HPS * STEP_S > 1),
    wholeHits: result.method === "windows",
    targets: headcount(all) > 2,
    standIn: all.some(({ written }) => !written.body),
  };
  return DIFFERENCES.filter((difference) => holds[difference]);
}

function isDrafted({ shipped, content, scenario: { config, entities } }: TrialRequest): boolean {
  const isShipped = (records: Readonly<Record<string, unknown>>, record: { id?: string | undefined }): boolean =>
    hashValue(find(records, record.id ?? "") ?? null) === hashValue(record);
  const asShipped = isShipped(shipped.configs, config) && entities.every((card) => isShipped(shipped.cards, card));
  return content.hash !== shipped.hash || !asShipped;
}

export function makeTrial(request: TrialRequest): Trial {
  const { shipped, content, scenario, result, byBot, studioRoute, nowMs } = request;
  const staged = stage(content, scenario, request);
  const fight = { changes: changesOver(shipped, staged.content), room: { ...staged.room, skills: [] } };
  return {
    format: TRIAL_FORMAT,
    version: TRIAL_VERSION,
    id: trialId(fight),
    openedAtMs: nowMs,
    shippedHash: shipped.hash,
    scenarioHash: hashValue(scenario),
    drafted: isDrafted(request),
    studioRoute,
    ...fight,
    byBot,
    forecast: forecastOf(scenario, result),
    differences: differencesOf(staged, result),
    attempts: [],
  };
}
