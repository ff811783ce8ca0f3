import { COLLECTIONS } from "../../data/kinds.ts";
import { find, valueAt } from "../../data/lookup.ts";
import type { Path } from "../../data/read/problem.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { patternOf, type Hints } from "../forms/blank.ts";
import { ownName } from "../forms/labels.ts";
import { recordNameOf, readSheet, sheetsOf } from "./catalogue.ts";
import starters from "./starters.json";

type Choices = ReturnType<Hints["choicesAt"]>;

/** Fields that name something in their own record: the list that holds it, its key there, and ids that always exist. */
const WITHIN: readonly (readonly [kind: string, pattern: RegExp, list: string, key: string, always?: string[]])[] = [
  ["cards", /^(phases\[\]\.(opening_move|moves\[\])|kit\..+)$/, "moves", "id"],
  ["cards", /^moves\[\]\.ability$/, "abilities", "id"],
  ["bundles", /^rules\[\]\.role$/, "roster", "role", ["hero", "boss", "enemy"]],
];

/** A quest's goals name what lies in any region: the field, and the list of the region that holds it. */
const IN_REGIONS: Readonly<Record<string, string>> = { "goals[].place": "places", "goals[].set_piece": "set_pieces" };

function choice(id: string, name: string | undefined): readonly [string, string] {
  return [id, name && name !== id ? `${name} · ${id}` : id];
}

function choicesIn(record: unknown, list: string, key: string): NonNullable<Choices> {
  const items = valueAt(record, [list]);
  return (Array.isArray(items) ? items : []).flatMap((item) => {
    const id = valueAt(item, [key]);
    return typeof id === "string" ? [choice(id, ownName(item))] : [];
  });
}

/**
 * The kind that a field names. The content's own checks say so for every field that they follow, so a new kind of
 * content gets its pickers with no code here. A field that no record has used yet is known by its key.
 */
function kindNamedAt(workspace: Workspace, kind: string, path: Path): string | undefined {
  const pattern = patternOf(path);
  const followed = workspace.references.value.find((one) => one.from.kind === kind && patternOf(one.path) === pattern);
  const key = path.findLast((step) => typeof step === "string");
  return followed?.kind ?? Object.keys(COLLECTIONS).find((name) => name === key || name === `${key ?? ""}s`);
}

export function hintsFor(workspace: Workspace, kind: string, record: unknown): Hints {
  const choicesAt = (path: Path): Choices => {
    const within = WITHIN.find(([owner, pattern]) => owner === kind && pattern.test(patternOf(path)));
    if (within) {
      const [, , list, key, always = []] = within;
      return [...new Map([...choicesIn(record, list, key), ...always.map((id) => choice(id, undefined))])];
    }
    const list = kind === "quests" ? find(IN_REGIONS, patternOf(path)) : undefined;
    if (list) return sheetsOf(workspace, "regions").flatMap((region) => choicesIn(readSheet(region), list, "id"));
    if (path.at(-1) === "model") return workspace.models.map((model) => choice(model, undefined));
    const named = kindNamedAt(workspace, kind, path);
    return named
      ? sheetsOf(workspace, named).map((sheet) => choice(sheet.id, recordNameOf(workspace, sheet)))
      : undefined;
  };
  return { choicesAt, starterAt: (path) => valueAt(starters.parts, [kind, patternOf(path)]) };
}

/** What a new record of this kind can start as. */
export function templatesOf(kind: string): readonly object[] {
  return (valueAt(starters.records, [kind]) as object[] | undefined) ?? [];
}

/** A template goes by its record's name. Those of a kind that has no names are named apart. */
export function templateName(kind: string, index: number): string | undefined {
  return ownName(valueAt(starters.names, [kind, index]) ?? templatesOf(kind)[index]);
}
