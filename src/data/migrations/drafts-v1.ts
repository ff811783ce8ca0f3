// This folder turns what version 1 stored into today's shapes, so that no other code needs to know the old ones.
// Start here for drafts, in folder-v1.ts for a content folder, and in setup-v1.ts for a replay. This file and
// folder-v1.ts bring in version 1's geometry, so a page loads them only when it meets old data.
import { find, valueAt } from "../lookup.ts";
import { applyChanges, changesNothing, isStale, type Change } from "../pack/changes.ts";
import { withValue } from "../pack/edit-text.ts";
import { keyOf, valueOf, type Sheet } from "../pack/records.ts";
import { bossPositionV1, LevelNames, releasedRecords, releasedText } from "./levels-v1.ts";
import { idsUnder, isGeometryKind, LEVEL_USERS, upgradeTextV1, type LevelNamer } from "./text-v1.ts";

type Sheets = ReadonlyMap<string, Sheet>;

const SAME_ID: LevelNamer = (_, id) => id;

function bossRegionOf(event: unknown): string | undefined {
  const region = valueAt(event, ["boss", "region"]);
  return typeof region === "string" ? region.trim() : undefined;
}

function valueOfDraft({ syntax, text }: Change): unknown {
  return text === null ? undefined : valueOf({ syntax, text });
}

/** None for a deleted arena or land: today's level of that id is another, and other records stand on it. */
function upgradeDraft(draft: Change, nameLevel: LevelNamer, today: Sheets): Change[] {
  const { kind, id, text, base } = draft;
  const upgraded = (old: string, namer: LevelNamer): string => upgradeTextV1({ ...draft, text: old }, namer);
  if (isGeometryKind(kind)) {
    if (text === null) return [];
    return [{ ...draft, kind: "levels", id: nameLevel(kind, id), text: upgraded(text, nameLevel), base: null }];
  }
  const plain = {
    ...draft,
    text: text === null ? null : upgraded(text, nameLevel),
    base: base === null ? null : upgraded(base, SAME_ID),
  };
  if (text === null || base === null || !isStale(plain, today.get(keyOf(draft)))) return [plain];
  // The old level is no change of the designer's, so a merge with today's record must not bring it along.
  const used = idsUnder({ ...draft, text }, find(LEVEL_USERS, kind)?.key ?? "id");
  return [{ ...plain, base: upgraded(base, (of, old) => (used.includes(old) ? nameLevel(of, old) : old)) }];
}

/** The game's records as version 1 had them, where they stood on geometry that the designer changed or built on. */
function restoredUsers(drafts: readonly Change[], nameLevel: LevelNamer, today: Sheets): Change[] {
  const drafted = new Set(drafts.map(keyOf));
  const edited = new Set(drafts.filter(({ text }) => text !== null).map(keyOf));
  for (const event of drafts.filter(({ kind }) => kind === "events"))
    edited.add(keyOf({ kind: "regions", id: bossRegionOf(valueOfDraft(event)) ?? "" }));
  return Object.entries(LEVEL_USERS).flatMap(([kind, geometry]) =>
    Object.entries(releasedRecords(kind)).flatMap(([id, record]): Change[] => {
      const key = keyOf({ kind, id });
      const stoodOn = keyOf({ kind: geometry.kind, id: String(valueAt(record, [geometry.key])) });
      if (drafted.has(key) || !(edited.has(stoodOn) || edited.has(key))) return [];
      const text = releasedText(kind, id, nameLevel) ?? null;
      return [{ kind, id, syntax: "json", text, base: today.get(key)?.text ?? null }];
    }),
  );
}

/** The game's events whose bosses stand in a region that is now a draft on its old geometry. */
function movedBosses(upgraded: readonly Change[], today: Sheets): Change[] {
  const drafts = Object.fromEntries(upgraded.map((draft) => [keyOf(draft), draft]));
  if (!upgraded.some(({ kind }) => kind === "regions")) return [];
  return [...today.values()].flatMap((sheet): Change[] => {
    if (sheet.kind !== "events" || find(drafts, keyOf(sheet))) return [];
    const event = valueOf(sheet);
    const region = find(drafts, keyOf({ kind: "regions", id: bossRegionOf(event) ?? "" }));
    const at = region && (bossPositionV1(event) ?? valueAt(valueOfDraft(region), ["hero_at"]));
    const { kind, id, syntax, text } = sheet;
    return at === undefined ? [] : [{ kind, id, syntax, text: withValue(sheet, ["boss", "at"], at), base: text }];
  });
}

/**
 * Version 1 drafts as drafts on top of today's content, with which the designer's world plays as it did. The game's
 * levels stay as they are. What stood on an old one gets a copy of it, and an edited one becomes a level of its own.
 * The designer's drafts come first, in their order, and then those that they need.
 */
export function upgradeDraftsV1(drafts: readonly Change[], shipped: readonly Sheet[]): Change[] {
  const today = applyChanges(shipped, []);
  const names = new LevelNames(
    drafts.flatMap(({ kind, id, text }) => (isGeometryKind(kind) && text !== null ? [[kind, id] as const] : [])),
    today,
  );
  const changesSomething = (change: Change): boolean => !changesNothing(change, today.get(keyOf(change)));
  const upgraded = [
    ...drafts.flatMap((draft) => upgradeDraft(draft, names.nameLevel, today)),
    ...restoredUsers(drafts, names.nameLevel, today).filter(changesSomething),
  ];
  return [
    ...upgraded,
    ...movedBosses(upgraded, today).filter(changesSomething),
    ...names.copies.map((copy) => ({ ...copy, base: null })),
  ];
}
