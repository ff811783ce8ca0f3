import type { Label } from "../../replay/input-log.ts";
import { inLanguage } from "../i18n.ts";

/** The names come from the file, so each is kept from turning the direction of the line. */
export function titleOf({ encounter, bundle }: Label): string {
  return [encounter, bundle]
    .map((name) => `\u2068${inLanguage(name).replace(/\p{Bidi_Control}/gu, "")}\u2069`)
    .join(" · ");
}
