import type { Letter } from "../../../net/api/mail.ts";
import type { Company } from "./company.ts";

/** The unclaimed letter that pays for the hero's latest match or raid, once the realm has judged it. */
export function prizeOf({ arena, guild, mail }: Company, contest: "match" | "raid"): Letter | undefined {
  const [kind, calledAt] =
    contest === "raid"
      ? ["raid", guild.value?.raids[0]?.calledAt]
      : ["arena", arena.value?.entry === null ? arena.value.matches[0]?.at : undefined];
  return mail.value?.find((letter) => letter.kind === kind && !letter.claimed && letter.at >= (calledAt ?? Infinity));
}
