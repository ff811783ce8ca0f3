import { Refused } from "../../../session/realm/api/endpoint.ts";

/** Controls, halves of characters, and what would turn the direction of the text around it. */
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** What a player typed, as one line. It is empty if nothing of it can be seen. */
export function plainLine(typed: string, most = Infinity): string {
  const line = typed.replace(/\s/g, " ").replace(UNSAFE, "").replace(PILED_MARKS, "$1").replace(/ +/g, " ").trim();
  if (Array.from(line).length > most) throw new Refused("text_too_long", { most });
  return VISIBLE.test(line) ? line : "";
}
