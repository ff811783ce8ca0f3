import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import type { Path } from "../read/problem.ts";
import type { Position } from "../schemas/fields.ts";
import type { RegionStage } from "../schemas/level.ts";
import type { FighterGroup, Region, SetPiece } from "../schemas/region.ts";
import { recordsIn, type Draft, type DraftRecord } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";

interface Placed {
  readonly path: Path;
  readonly at: Position;
  readonly stages?: readonly RegionStage[] | undefined;
}

function bandsOf(piece: SetPiece, path: Path): { band: FighterGroup; path: Path }[] {
  const listed = (bands: readonly FighterGroup[], at: Path): { band: FighterGroup; path: Path }[] =>
    bands.map((band, i) => ({ band, path: [...path, ...at, i] }));
  if (piece.kind === "escort")
    return piece.ambushes.flatMap(({ enemies }, i) => listed(enemies, ["ambushes", i, "enemies"]));
  if (piece.kind === "rockfall") return [];
  return [
    ...listed(piece.allies, ["allies"]),
    ...piece.waves.flatMap(({ enemies }, i) => listed(enemies, ["waves", i, "enemies"])),
  ];
}

/** Every place where someone has to stand. */
export function placesIn(region: Region): Placed[] {
  const each = (points: readonly Position[], path: Path, stages?: Placed["stages"]): Placed[] =>
    points.map((at, i) => ({ at, path: [...path, i], stages }));
  const things = (["exits", "npcs", "camps", "places", "chests"] as const).flatMap((list) =>
    region[list].map((thing, i): Placed => ({ ...thing, path: [list, i, "at"] })),
  );
  return [
    ...things,
    ...region.camps.flatMap(({ patrol, stages }, i) => each(patrol, ["camps", i, "patrol"], stages)),
    ...region.finds.flatMap(({ at }, i) => each(at, ["finds", i, "at"])),
    ...region.set_pieces.flatMap((piece, i) => [
      ...(piece.kind === "hold"
        ? [{ at: piece.at, path: ["set_pieces", i, "at"] }]
        : each(piece.route, ["set_pieces", i, "route"])),
      ...bandsOf(piece, ["set_pieces", i]).map(({ band, path }) => ({ at: band.at, path: [...path, "at"] })),
    ]),
    ...(region.gate ? [{ at: region.gate.at, path: ["gate", "at"] }] : []),
  ];
}

function checkSetPiece(draft: Draft, { report }: DraftRecord<Region>, piece: SetPiece, path: Path): void {
  const card = referToFighter(draft, report, [...path, "card"], piece.card);
  for (const each of bandsOf(piece, path)) referToFighter(draft, report, [...each.path, "card"], each.band.card);
  if (card && piece.kind === "rockfall" && card.moves[0]?.shape?.kind !== "projectile")
    report([...path, "card"], say("needs_projectile", { id: card.id }));
  if (piece.kind !== "escort") return;
  if (card?.body?.speed_mps === 0) report([...path, "card"], say("needs_speed", { id: card.id }));
  piece.ambushes.forEach(({ at_stop }, i) => {
    const last = piece.route.length - 1;
    if (at_stop > last) report([...path, "ambushes", i, "at_stop"], say("no_such_stop", { last }));
  });
}

function checkRegion(draft: Draft, entry: DraftRecord<Region>): void {
  const { value, report } = entry;
  refer(draft, report, ["config"], "configs", value.config);
  value.exits.forEach(({ to, after }, i) => {
    refer(draft, report, ["exits", i, "to"], "regions", to);
    refer(draft, report, ["exits", i, "after"], "quests", after);
  });
  value.npcs.forEach(({ npc }, i) => refer(draft, report, ["npcs", i, "npc"], "npcs", npc));
  value.camps.forEach(({ card }, i) => {
    if (referToFighter(draft, report, ["camps", i, "card"], card)?.swarm?.enabled)
      report(["camps", i, "card"], say("camp_swarm"), "warning");
  });
  value.set_pieces.forEach((piece, i) => checkSetPiece(draft, entry, piece, ["set_pieces", i]));
  refer(draft, report, ["gate", "encounter"], "encounters", value.gate?.encounter);
  refer(draft, report, ["gate", "after"], "quests", value.gate?.after);
  const level = refer(draft, report, ["level"], "levels", value.level);
  if (level && !level.looks) report(["level"], say("needs_looks", { level: level.id }));
}

function checkUniqueIds(draft: Draft): void {
  for (const list of ["places", "chests", "set_pieces"] as const) {
    const homes = new Map<string, string>();
    for (const { value, report } of draft.shelves.regions.entries.values()) {
      value[list].forEach(({ id }, i) => {
        const place = homes.get(id);
        if (place === undefined) homes.set(id, `regions/${value.id}`);
        else report([list, i, "id"], say("repeated_id", { id, place }));
      });
    }
  }
}

export function checkRegions(draft: Draft, models: readonly string[] | undefined): void {
  const { loot, npcs, regions } = draft.shelves;
  for (const region of regions.entries.values()) checkRegion(draft, region);
  checkUniqueIds(draft);
  for (const { value, report } of loot.entries.values()) refer(draft, report, ["id"], "cards", value.id);
  for (const {
    value: { model },
    report,
  } of npcs.entries.values())
    if (models && !models.includes(model))
      report(["model"], sentences(say("unknown_model", { model }), suggest(model, models)));
  const { roaming, shard } = draft.tables;
  if (shard) {
    refer(draft, shard.report, ["even_preset"], "presets", shard.value.even_preset);
    for (const kind of ["match", "raid"] as const)
      refer(draft, shard.report, [kind, "encounter"], "encounters", shard.value[kind].encounter);
  }
  if (roaming) refer(draft, roaming.report, ["boss_mode"], "modes", roaming.value.boss_mode);
}

/** The cards that regions and events set on the field. */
export function cardsInRegions(draft: Draft): string[] {
  const fielded = recordsIn(draft, "regions").flatMap(({ camps, set_pieces }) => [
    ...camps,
    ...set_pieces.flatMap((piece) => [piece, ...bandsOf(piece, []).map(({ band }) => band)]),
  ]);
  return [...fielded, ...recordsIn(draft, "events").flatMap(({ boss }) => boss ?? [])].map(({ card }) => card);
}
