import { say } from "../data/read/messages.ts";
import type { Text } from "../data/schemas/fields.ts";
import { foldOption } from "../data/typed-text.ts";

/** The same for names that differ only by what a keyboard adds by itself, such as a capital or a full stop. */
export function foldCardName(name: string): string {
  return foldOption(name).replace(/[.,;،]+$/, "");
}

/**
 * A file's `Archer` does not shadow the built-in `archer`, which would then fight in its place unnoticed. Given the
 * ids that a file defines, this gives the warning, if any, for an id that is used in it.
 */
export function lookalikeWarner(ownIds: Iterable<string>): (id: string) => Text | undefined {
  const own = new Set(ownIds);
  const byFold = new Map(Array.from(own, (id) => [foldCardName(id), id]));
  return (id) => {
    const meant = own.has(id) ? undefined : byFold.get(foldCardName(id));
    return meant === undefined ? undefined : say("built_in_lookalike", { id, meant });
  };
}
