import { valueAt } from "../lookup.ts";
import { withValue, write } from "../pack/edit-text.ts";
import { keyOf, sheetFile, valueOf, type Sheet } from "../pack/records.ts";
import type { Source } from "../read/document.ts";
import { bossPositionV1, LevelNames } from "./levels-v1.ts";
import { contentFilesOf, holdsVersion1Records, type ContentFile } from "./outdated.ts";
import { idsUnder, isGeometryKind, isVersion1, recordsAt, upgradeTextV1 } from "./text-v1.ts";

/** A file to write. Files are named from the content folder. */
export interface UpgradedFile {
  readonly file: string;
  readonly text: string;
  /** The file that it is made from, which goes if its name is another. */
  readonly from?: string;
}

function levelsIn(files: readonly ContentFile[]): Map<string, Sheet> {
  const levels = files
    .filter(({ kind }) => kind === "levels")
    .flatMap((file) => recordsAt(valueOf(file)))
    .map(([, level]): Sheet => {
      return {
        kind: "levels",
        id: String(valueAt(level, ["id"])).trim(),
        syntax: "json",
        text: write("json", level ?? null),
      };
    });
  return new Map(levels.map((level) => [keyOf(level), level]));
}

/** The game's events, where today's files place their bosses in a region that has gone back to its old geometry. */
function movedBosses(files: readonly ContentFile[], oldRegions: readonly unknown[]): UpgradedFile[] {
  return files
    .filter(({ kind }) => kind === "events")
    .flatMap((written) => {
      const text = recordsAt(valueOf(written)).reduce((edited, [path, event]) => {
        const isOld = oldRegions.includes(valueAt(event, ["boss", "region"]));
        const at = isOld ? bossPositionV1(event) : undefined;
        return at === undefined ? edited : withValue({ ...written, text: edited }, [...path, "boss", "at"], at);
      }, written.text);
      return text === written.text ? [] : [{ file: written.file, from: written.file, text }];
    });
}

/**
 * The files that bring a content folder up to date: it may be version 1 as a whole, or today's with a designer's old
 * files in it. What stood on one of the game's old levels that the folder no longer holds gets a copy of it.
 */
export function upgradeFolderV1(sources: readonly Source[]): UpgradedFile[] {
  const files = contentFilesOf(sources);
  const outdated = files.filter(holdsVersion1Records);
  const names = new LevelNames(
    outdated.flatMap(({ kind, ...file }) =>
      isGeometryKind(kind) ? idsUnder({ kind, ...file }, "id").map((id) => [kind, id] as const) : [],
    ),
    levelsIn(files),
  );
  const taken = new Set(sources.map(({ file }) => file.toLowerCase()));
  const freeName = (wanted: string): string => {
    let file = wanted;
    for (let n = 2; taken.has(file.toLowerCase()); n++) file = wanted.replace(/\.\w+$/, `-${n}$&`);
    taken.add(file.toLowerCase());
    return file;
  };
  const rewritten = outdated.map((written) => ({
    from: written.file,
    file: isGeometryKind(written.kind) ? freeName(written.file.replace(written.kind, "levels")) : written.file,
    text: upgradeTextV1(written, names.nameLevel),
  }));
  const copied = new Set(names.copies.map(({ id }) => id));
  const regionsOnCopies = outdated
    .filter(({ kind }) => kind === "regions")
    .flatMap((file) => recordsAt(valueOf(file)).map(([, region]) => region))
    .filter((region) => isVersion1("regions", region))
    .filter((region) => copied.has(names.nameLevel("lands", String(valueAt(region, ["land"])).trim())));
  return [
    ...rewritten,
    ...movedBosses(
      files,
      regionsOnCopies.map((region) => valueAt(region, ["id"])),
    ),
    ...names.copies.map((copy) => ({ file: freeName(sheetFile(copy)), text: copy.text })),
  ];
}
