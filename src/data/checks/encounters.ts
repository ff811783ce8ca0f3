import { BASE_BUNDLE } from "../context.ts";
import { say } from "../read/messages.ts";
import type { Path } from "../read/problem.ts";
import type { Arena } from "../schemas/arena.ts";
import type { Point, Report } from "../schemas/fields.ts";
import type { Encounter } from "../schemas/mode.ts";
import { BOSS_TAG } from "./cards.ts";
import { recordsIn, type Draft, type Entry } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";

function radiusOf(draft: Draft, cardId: string | undefined): number {
  return draft.shelves.cards.entries.get(cardId ?? "")?.value.body?.radius_m ?? 0;
}

function checkInside(arena: Arena, at: Point, radiusM: number, report: Report, path: Path): void {
  // In whole millimetres, so that the limit shown is itself accepted.
  const limit = Math.round((arena.half_size_m - arena.wall_thickness_m / 2 - radiusM) * 1000) / 1000;
  for (const axis of ["x", "z"] as const) {
    if (Math.abs(at[axis]) > limit) report([...path, axis], say("outside_walls", { arena: arena.id, limit }));
  }
}

/** Of the widest hero that any mode brings here. */
function heroRadius(draft: Draft, encounter: Encounter): number {
  const radii = recordsIn(draft, "modes")
    .filter(({ encounters }) => encounters.includes(encounter.id))
    .map(({ hero }) => radiusOf(draft, draft.shelves.presets.entries.get(hero)?.value.card));
  return Math.max(0, ...radii);
}

function checkSpawns(draft: Draft, { value, report }: Entry<Encounter>, arena: Arena, bossFight: boolean): void {
  checkInside(arena, value.hero_at, heroRadius(draft, value), report, ["hero_at"]);
  value.enemies.forEach(({ card, at }, i) => {
    checkInside(arena, at, radiusOf(draft, card), report, ["enemies", i, "at"]);
  });
  for (const [id, bundle] of draft.shelves.bundles.entries) {
    if (id !== BASE_BUNDLE && !(value.bundles?.includes(id) ?? bossFight)) continue;
    bundle.value.roster.forEach(({ card, side, at }, i) => {
      if (side !== "neutral") checkInside(arena, at, radiusOf(draft, card), bundle.report, ["roster", i, "at"]);
    });
  }
}

export function checkEncounters(draft: Draft): void {
  for (const encounter of draft.shelves.encounters.entries.values()) {
    const { value, report } = encounter;
    const bossFight = refer(draft, report, ["config"], "configs", value.config)?.objective === "kill_boss";
    const cards = value.enemies.map(({ card }, i) => referToFighter(draft, report, ["enemies", i, "card"], card));
    if (bossFight && cards.every((card) => card && !card.tags.includes(BOSS_TAG))) {
      report(["enemies"], say("needs_boss", { config: value.config }));
    }
    value.bundles?.forEach((id, i) => refer(draft, report, ["bundles", i], "bundles", id));
    const arena = refer(draft, report, ["arena"], "arenas", value.arena);
    if (arena) checkSpawns(draft, encounter, arena, bossFight);
  }
}
