import type { LevelRecord, RegionStage } from "./schemas/level.ts";

/** From the centre to the edge that nobody can pass: the inner face of the outer wall, if there is one. */
export function floorHalfM({ half_size_m, wall_thickness_m }: LevelRecord): number {
  return half_size_m - wall_thickness_m / 2;
}

/** Whether a prop, a camp or an NPC stands in this stage of its region. */
export function isThere(
  { stages }: { readonly stages?: readonly RegionStage[] | undefined },
  stage: RegionStage,
): boolean {
  return stages?.includes(stage) ?? true;
}

/** Stages that hold the same things share one record, and so share the paths that have been found over it. */
const staged = new WeakMap<LevelRecord, Map<string, LevelRecord>>();

/** The level with only what stands in this stage of its region. */
export function levelInStage(record: LevelRecord, stage: RegionStage): LevelRecord {
  const { props, platforms, ladders, structures } = record;
  const key = [...props, ...platforms, ...ladders, ...structures]
    .map((thing) => Number(isThere(thing, stage)))
    .join("");
  const known = staged.get(record) ?? new Map<string, LevelRecord>();
  const there = <T extends Parameters<typeof isThere>[0]>(things: T[]): T[] =>
    things.filter((each) => isThere(each, stage));
  const level = known.get(key) ?? {
    ...record,
    props: there(props),
    platforms: there(platforms),
    ladders: there(ladders),
    structures: there(structures),
  };
  staged.set(record, known.set(key, level));
  return level;
}

/** The themes that have a natural edge in place of a wall. */
export type OutdoorTheme = Exclude<LevelRecord["theme"], "castle">;

/** The theme that a level has where it is shown as open country. A castle's is then that of the old keep. */
export function outdoorThemeOf({ theme }: LevelRecord): OutdoorTheme {
  return theme === "castle" ? "keep" : theme;
}
