// A pack is a designer's changes to the content, as one file. Start here for its format, and in changes.ts for how it
// is laid over the shipped records.
import * as z from "zod/mini";
import { COLLECTIONS, TABLES } from "../kinds.ts";
import { valueAt } from "../lookup.ts";
import { checkDocument, problemAt } from "../read/check.ts";
import type { Document } from "../read/document.ts";
import type { Outcome } from "../read/problem.ts";
import { id, option, refined, whole, type Text } from "../schemas/fields.ts";
import type { Change } from "./changes.ts";
import { isTable, keyOf, type Sheet } from "./records.ts";

const FORMAT = "castle-war-drafts";
const VERSION = 2;
const MAX_CHANGES = 2000;

const TEXTS = {
  foreign: {
    ar: "هذا الملف ليس حزمة مسوّدات. اختر ملفًا صدّره المرسم.",
    en: "This file is not a pack of drafts. Choose a file that the studio exported.",
  },
  newer: {
    ar: "هذه الحزمة من إصدار أحدث من اللعبة. حدّث اللعبة ثم أعد المحاولة.",
    en: "This pack comes from a newer version of the game. Update the game, and try again.",
  },
  twice: {
    ar: "تغيّر الحزمة هذا السجل مرتين. أبقِ أحد التغييرين.",
    en: "The pack changes this record twice. Keep one of the two.",
  },
  table: {
    ar: "معرّف الجدول هو نوعه، ولا يُحذف الجدول.",
    en: "A table's id is its kind, and a table cannot be deleted.",
  },
} satisfies Record<string, Text>;

export interface DraftPack {
  format: typeof FORMAT;
  version: number;
  changes: Change[];
}

function packSchema(version: number, kinds: readonly string[]): z.ZodMiniType<DraftPack> {
  const change = z.strictObject({
    kind: option(kinds),
    id,
    syntax: option(["json", "yaml"]),
    text: z.nullable(z.string()),
    base: z.nullable(z.string()),
  });
  return refined(
    z.strictObject({
      format: z.literal(FORMAT),
      version: whole(version, version),
      changes: z.array(change).check(z.maxLength(MAX_CHANGES)),
    }),
    ({ changes }, report) => {
      const seen = new Set<string>();
      for (const [i, one] of changes.entries()) {
        if (seen.has(keyOf(one))) report(["changes", i, "id"], TEXTS.twice);
        if (isTable(one.kind) && (one.id !== one.kind || one.text === null)) report(["changes", i], TEXTS.table);
        seen.add(keyOf(one));
      }
    },
  );
}

const KINDS = Object.keys({ ...COLLECTIONS, ...TABLES });
export const draftPack = packSchema(VERSION, KINDS);
/** Version 1 had arenas and lands in place of levels. */
export const draftPackV1 = packSchema(1, [...KINDS.filter((kind) => kind !== "levels"), "arenas", "lands"]);

export function packOf(changes: Iterable<Change>): DraftPack {
  return { format: FORMAT, version: VERSION, changes: [...changes] };
}

export function isDraftPack(value: unknown): boolean {
  return valueAt(value, ["format"]) === FORMAT;
}

/** The changes in a pack's file, as drafts on top of `shipped`. Whether they compile is for `checkChanges` to say. */
export async function readDraftPack(document: Document, shipped: () => readonly Sheet[]): Promise<Outcome<Change[]>> {
  const { value } = document;
  if (value !== undefined && !isDraftPack(value))
    return { ok: false, problems: [problemAt(document, [], TEXTS.foreign)] };
  const version = valueAt(value, ["version"]);
  if (typeof version === "number" && version > VERSION) {
    return { ok: false, problems: [problemAt(document, ["version"], TEXTS.newer)] };
  }
  const isOld = whole(1, 1).safeParse(version).success;
  const pack = checkDocument(document, isOld ? draftPackV1 : draftPack);
  if (!pack.ok) return pack;
  if (!isOld) return { ...pack, value: pack.value.changes };
  const { upgradeDraftsV1 } = await import("../migrations/drafts-v1.ts");
  return { ...pack, value: upgradeDraftsV1(pack.value.changes, shipped()) };
}
