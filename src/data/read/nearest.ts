import type { Text } from "../schemas/fields.ts";
import { foldOption } from "../typed-text.ts";
import { listOf, say } from "./messages.ts";

/** A file may define a hundred thousand names, and miss as many. */
const MOST_COMPARED = 1000;

/** Edits from `a` to `b`, where swapping two neighbours counts as one. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (above[j] ?? Infinity) + 1,
        (row[j - 1] ?? Infinity) + 1,
        (above[j - 1] ?? Infinity) + Number(a[i - 1] !== b[j - 1]),
        swapped ? (older[j - 2] ?? Infinity) + 1 : Infinity,
      );
    }
    [older, above] = [above, row];
  }
  return above[b.length] ?? Infinity;
}

/** Lower is nearer; infinite when `typed` is too far to be a slip for `name`. */
function remoteness(typed: string, name: string): number {
  // A unit or another last word that was left off or added: `windup` for `windup_s`.
  if (name.startsWith(`${typed}_`) || typed.startsWith(`${name}_`)) return 1.5;
  const allowed = Math.max(typed.length, name.length) / 3;
  if (Math.abs(typed.length - name.length) > allowed) return Infinity;
  const edits = distance(typed, name);
  return edits <= allowed ? edits : Infinity;
}

/** The name that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, names: Iterable<string>): string | undefined {
  const folded = foldOption(typed);
  let best: string | undefined;
  let least = Infinity;
  let left = MOST_COMPARED;
  for (const name of names) {
    if (left-- === 0) break;
    const score = remoteness(folded, foldOption(name));
    if (score < least) [best, least] = [name, score];
  }
  return best;
}

/** The mend for a name that is not among `names`: the nearest one, or else all of them. */
export function suggest(typed: string, names: readonly string[]): Text {
  const meant = nearest(typed, names);
  if (meant !== undefined) return say("did_you_mean", { meant });
  return names.length ? say("choose_from", { names: listOf(names) }) : say("none_defined");
}
