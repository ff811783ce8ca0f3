import unhomoglyph from "unhomoglyph";
import { foldLetters, foldName } from "../../../net/api/names.ts";
import type { Db } from "../db/tables.ts";

export type NamedTable = "accounts" | "heroes" | "guilds";

/** How a name is stored. A new name must differ from every other in its key, and in its skeleton. */
export interface NameColumns {
  name: string;
  /** `foldName` of the name, by which it is looked up. */
  name_key: string;
  /** `skeletonOf` the name. */
  name_skeleton: string;
  /** It is 0, except that it numbers the names that shared a skeleton before skeletons were compared. */
  name_twin: number;
}

/** Unicode takes ٠ for a dot and ٥ for an o, which would make ١٠, ١٥ and ١٠٠ alike. A number keeps its value. */
const DIGIT_OF_A_NUMBER = /[٠-٩۰-۹](?!\p{L})/gu;
/** Unicode writes ł as an l with a mark, and Ɗ as 'D. Its marks on Arabic letters stay: they tell ش from س. */
const ORNAMENTS = /(?<=\p{sc=Latin})\p{M}+|[\s'_.-]/gu;

/**
 * A name with each letter replaced by the one that it is mistaken for, after Unicode's table of confusables (UTS #39).
 * The table is consulted again in lower case, since it has m for rn but not M.
 */
export function skeletonOf(name: string): string {
  const bare = name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\u0640]/gu, "")
    .replace(DIGIT_OF_A_NUMBER, foldLetters);
  const fold = (text: string): string => foldLetters(unhomoglyph(text));
  return fold(fold(bare)).normalize("NFD").replace(ORNAMENTS, "");
}

export function nameColumns(name: string): NameColumns {
  return { name, name_key: foldName(name), name_skeleton: skeletonOf(name), name_twin: 0 };
}

/** Whether a row, other than the one with `ownId`, has a name that could be taken for this one. */
export async function isNameTaken(db: Db, table: NamedTable, name: string, ownId = ""): Promise<boolean> {
  const { name_key, name_skeleton } = nameColumns(name);
  const holder = await db
    .selectFrom(table)
    .select("id")
    .where((eb) => eb.or({ name_key, name_skeleton }))
    .where("id", "!=", ownId)
    .executeTakeFirst();
  return holder !== undefined;
}
