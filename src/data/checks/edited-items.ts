import { COLLECTIONS, type AdventureContent, type EffectContent, type SoundContent } from "../kinds.ts";
import { find } from "../lookup.ts";
import { checkDocument } from "../read/check.ts";
import { readDocument } from "../read/document.ts";
import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import { fieldName, hasErrors, type Outcome, type Problem } from "../read/problem.ts";
import type { ReportProblem } from "../schemas/fields.ts";
import { item as itemSchema, type Item } from "../schemas/item.ts";
import type { Draft, Kind } from "./draft.ts";
import { checkItems } from "./items.ts";

/** Without its sounds or its effects, any name of one passes. */
export type CompiledContent = AdventureContent & Partial<SoundContent & EffectContent>;

/** Compiled content as the checks take it. Nothing is written anywhere, so no record has a place but its id. */
function draftOf(content: CompiledContent, reportFor: (record: string) => ReportProblem): Draft {
  const shelves = (Object.keys(COLLECTIONS) as Kind[]).map((kind) => {
    const records = Object.entries<unknown>(content[kind] ?? {});
    const entries = new Map(records.map(([id, value]) => [id, { value, report: reportFor(`${kind}/${id}`) }]));
    return [kind, { entries, places: entries, incomplete: content[kind] === undefined }];
  });
  return {
    shelves: Object.fromEntries(shelves) as Draft["shelves"],
    tables: { adventure: { value: content.adventure, report: reportFor("adventure") } },
    problems: [],
    referrals: [],
  };
}

/** The icons that a built game can draw for an item. */
export function iconsIn({ items, outfits, events }: AdventureContent): string[] {
  const named = [items, outfits, events].flatMap((records) => Object.values<{ icon: string }>(records));
  return [...new Set(named.map(({ icon }) => icon))].sort();
}

/**
 * The item `id` as the JSON `text` would have it, beside the other `edited` items of a running game. Besides the
 * content's own checks, it keeps what heroes and the built game rely on.
 */
export function checkEditedItem(
  shipped: CompiledContent,
  edited: Readonly<Record<string, Item>>,
  id: string,
  text: string,
): Outcome<Item> {
  const file = `${id}.json`;
  const checked = checkDocument(readDocument({ file, data: text }), itemSchema);
  if (!checked.ok) return checked;
  const { value } = checked;
  const problems: Problem[] = [...checked.problems];
  const report: ReportProblem = (path, message, severity = "error") => {
    problems.push({ severity, file, line: 1, column: 1, field: fieldName(path), message });
  };
  const reportElsewhere =
    (record: string): ReportProblem =>
    (path, message, severity = "error") => {
      const place = `${record}: ${fieldName(path)}`;
      if (severity === "error") report([], sentences(say("edit_breaks", { place }), message));
    };

  const original = find(shipped.items, id);
  const slot = original?.wear?.slot;
  const icons = iconsIn(shipped);
  if (!original) report([], say("unknown_id", { id, folder: "items/" }));
  if (value.id !== id) report(["id"], say("edit_keeps_id", { id }));
  if (slot && value.wear?.slot !== slot) report(value.wear ? ["wear", "slot"] : [], say("edit_keeps_slot", { slot }));
  if (!icons.includes(value.icon)) report(["icon"], sentences(say("edit_icon"), suggest(value.icon, icons)));
  const content = { ...shipped, items: { ...shipped.items, ...edited, [id]: value } };
  checkItems(draftOf(content, (record) => (record === `items/${id}` ? report : reportElsewhere(record))));
  return hasErrors(problems) ? { ok: false, problems } : { ok: true, value, problems };
}
