import { fitBundle, takesBundle } from "../bundle-fit.ts";
import { BOSS_TAG } from "../fielded-cards.ts";
import { floorHalfM } from "../levels.ts";
import { say } from "../read/messages.ts";
import type { Path } from "../read/problem.ts";
import type { Config } from "../schemas/config.ts";
import type { Encounter, Spawn } from "../schemas/encounter.ts";
import type { Point, ReportProblem } from "../schemas/fields.ts";
import type { LevelRecord } from "../schemas/level.ts";
import { recordsIn, type Draft, type DraftRecord } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";

function radiusOf(draft: Draft, cardId: string | undefined): number {
  return draft.shelves.cards.entries.get(cardId ?? "")?.value.body?.radius_m ?? 0;
}

function checkInside(level: LevelRecord, at: Point, radiusM: number, report: ReportProblem, path: Path): void {
  // In whole millimetres, so that the limit shown is itself accepted.
  const limit = Math.round((floorHalfM(level) - radiusM) * 1000) / 1000;
  for (const axis of ["x", "z"] as const) {
    if (Math.abs(at[axis]) > limit) report([...path, axis], say("outside_walls", { level: level.id, limit }));
  }
}

/** Of the widest hero that any mode brings here. */
function heroRadius(draft: Draft, encounter: Encounter): number {
  const radii = recordsIn(draft, "modes")
    .filter(({ encounters }) => encounters.includes(encounter.id))
    .map(({ hero }) => radiusOf(draft, draft.shelves.presets.entries.get(hero)?.value.card));
  return Math.max(0, ...radii);
}

/** Every spawn of the encounter, with where it is written. */
export function spawnsOf({ enemies, allies, waves }: Encounter): { spawn: Spawn; path: Path }[] {
  return [
    ...enemies.map((spawn, i) => ({ spawn, path: ["enemies", i] })),
    ...allies.map((spawn, i) => ({ spawn, path: ["allies", i] })),
    ...waves.flatMap((wave, w) => wave.enemies.map((spawn, i) => ({ spawn, path: ["waves", w, "enemies", i] }))),
  ];
}

function checkBounds(
  draft: Draft,
  { value, report }: DraftRecord<Encounter>,
  level: LevelRecord,
  config?: Config,
): void {
  checkInside(level, value.hero_at, heroRadius(draft, value), report, ["hero_at"]);
  for (const { spawn, path } of spawnsOf(value)) {
    const radiusM = radiusOf(draft, spawn.card);
    checkInside(level, spawn.at, radiusM, report, [...path, "at"]);
    spawn.patrol?.forEach((at, i) => checkInside(level, at, radiusM, report, [...path, "patrol", i]));
  }
  value.endless?.entrances.forEach((at, i) => checkInside(level, at, 0, report, ["endless", "entrances", i]));
  for (const [id, bundle] of draft.shelves.bundles.entries) {
    if (!config || !takesBundle(value, config, id)) continue;
    fitBundle(bundle.value, level).roster.forEach(({ card, side, at }, i) => {
      if (at && side !== "neutral") checkInside(level, at, radiusOf(draft, card), bundle.report, ["roster", i, "at"]);
    });
  }
}

export function checkEncounters(draft: Draft): void {
  for (const encounter of draft.shelves.encounters.entries.values()) {
    const { value, report } = encounter;
    const config = refer(draft, report, ["config"], "configs", value.config);
    const foes = spawnsOf(value).flatMap(({ spawn, path }) => {
      const card = referToFighter(draft, report, [...path, "card"], spawn.card);
      return path[0] === "allies" ? [] : [card];
    });
    if (foes.length === 0 && !value.endless) report(["enemies"], say("needs_enemies"));
    else if (config?.objective === "kill_boss" && foes.every((card) => card && !card.tags.includes(BOSS_TAG))) {
      report(["enemies"], say("needs_boss", { config: value.config }));
    }
    value.endless?.pool.forEach(({ card }, i) => referToFighter(draft, report, ["endless", "pool", i, "card"], card));
    value.endless?.bosses.forEach((card, i) => referToFighter(draft, report, ["endless", "bosses", i], card));
    value.bundles?.forEach((id, i) => refer(draft, report, ["bundles", i], "bundles", id));
    const level = refer(draft, report, ["level"], "levels", value.level);
    if (level) checkBounds(draft, encounter, level, config);
  }
}
