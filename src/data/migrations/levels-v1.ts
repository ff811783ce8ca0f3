// What becomes of version 1's arenas and lands: the designer's own, and the game's, which have been rebuilt since.
import { find, valueAt } from "../lookup.ts";
import { write } from "../pack/edit-text.ts";
import { keyOf, valueOf, type Sheet } from "../pack/records.ts";
import { sameValue } from "../same-value.ts";
import release from "./release-v1.json" with { type: "json" };
import { upgradeTextV1, type GeometryKind, type LevelNamer } from "./text-v1.ts";

/** Version 1's geometry and what stood on it, by kind and id. Of an event there is only its boss's position. */
const RELEASE: Readonly<Record<string, Readonly<Record<string, unknown>>>> = release;
const LONGEST_STEM = 52;

export function releasedRecords(kind: string): Readonly<Record<string, unknown>> {
  return find(RELEASE, kind) ?? {};
}

/** A record that version 1 shipped, as a text in today's shape. */
export function releasedText(kind: string, id: string, nameLevel: LevelNamer): string | undefined {
  const record = find(releasedRecords(kind), id);
  return record === undefined
    ? undefined
    : upgradeTextV1({ kind, syntax: "json", text: write("json", record) }, nameLevel);
}

/** Where the boss of one of the game's events stood in version 1, if it was in the same region. */
export function bossPositionV1(event: unknown): unknown {
  const boss = valueAt(releasedRecords("events"), [String(valueAt(event, ["id"])), "boss"]);
  const stoodHere = boss !== undefined && valueAt(boss, ["region"]) === valueAt(event, ["boss", "region"]);
  return stoodHere ? valueAt(boss, ["at"]) : undefined;
}

/**
 * Gives each arena and land the id of a level. The designer's own keep their ids where those are free. One of the
 * game's that is no longer as it was becomes a copy named `<id>_v1`.
 */
export class LevelNames {
  /** The copies of the game's old geometry that `nameLevel` has been asked for so far. */
  readonly copies: Sheet[] = [];
  readonly #today: ReadonlyMap<string, Sheet>;
  readonly #names = new Map<string, string>();
  readonly #taken = new Set<string>();

  /** `today` holds the levels that exist already, by their keys. */
  constructor(own: readonly (readonly [GeometryKind, string])[], today: ReadonlyMap<string, Sheet>) {
    this.#today = today;
    // Arenas first, so that the names do not depend on the order of the records.
    const sorted = [...own.filter(([kind]) => kind === "arenas"), ...own.filter(([kind]) => kind === "lands")];
    for (const [kind, id] of sorted) if (this.#isFree(id)) this.#claim(kind, id, id);
    for (const [kind, id] of sorted) {
      if (this.#names.has(keyOf({ kind, id }))) continue;
      this.#claim(kind, id, this.#freeName(id, this.#taken.has(id) ? "land" : "custom"));
    }
  }

  readonly nameLevel: LevelNamer = (kind, id) => {
    const known = this.#names.get(keyOf({ kind, id }));
    if (known !== undefined) return known;
    const old = releasedText(kind, id, () => id);
    if (old === undefined || this.#holds(id, old)) return this.#claim(kind, id, id);
    const textNamed = (name: string): string => releasedText(kind, id, () => name) ?? old;
    // An earlier upgrade may have made the copy already.
    if (this.#holds(`${id}_v1`, textNamed(`${id}_v1`))) return this.#claim(kind, id, `${id}_v1`);
    const name = this.#claim(kind, id, this.#freeName(id, "v1"));
    this.copies.push({ kind: "levels", id: name, syntax: "json", text: textNamed(name) });
    return name;
  };

  #holds(id: string, text: string): boolean {
    const level = this.#today.get(keyOf({ kind: "levels", id }));
    return level !== undefined && sameValue(valueOf(level), valueOf({ syntax: "json", text }));
  }

  #isFree(id: string): boolean {
    return !this.#taken.has(id) && !this.#today.has(keyOf({ kind: "levels", id }));
  }

  #freeName(id: string, suffix: string): string {
    const stem = `${id.slice(0, LONGEST_STEM)}_${suffix}`;
    let name = stem;
    for (let n = 2; !this.#isFree(name); n++) name = `${stem}_${n}`;
    return name;
  }

  #claim(kind: GeometryKind, id: string, name: string): string {
    this.#names.set(keyOf({ kind, id }), name);
    this.#taken.add(name);
    return name;
  }
}
