import { BASE_BUNDLE } from "../context.ts";
import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import { fileProblem } from "../read/problem.ts";
import type { Bundle } from "../schemas/variant.ts";
import type { Draft, DraftRecord } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";
import { referToSymbol } from "./symbols.ts";

/** The roles that the encounter fills, with no roster. */
const STANDING_ROLES = ["boss", "hero", "enemy"];

function checkRules({ value, report }: DraftRecord<Bundle>): void {
  const roles = [...new Set([...value.roster.map(({ role }) => role), ...STANDING_ROLES])];
  value.rules.forEach(({ role }, i) => {
    if (!roles.includes(role))
      report(["rules", i, "role"], sentences(say("unknown_role", { role }), suggest(role, roles)));
  });
}

export function checkBundles(draft: Draft, root: string): void {
  const { entries, places, incomplete } = draft.shelves.bundles;
  if (!places.has(BASE_BUNDLE) && !incomplete) {
    draft.problems.push(fileProblem(`${root}bundles/${BASE_BUNDLE}.json`, say("needs_base", { id: BASE_BUNDLE })));
  }
  for (const { value, report } of draft.shelves.rewards.entries.values())
    referToSymbol(draft, report, ["icon"], value.icon);
  for (const bundle of entries.values()) {
    const { value, report } = bundle;
    refer(draft, report, ["look"], "looks", value.look);
    referToSymbol(draft, report, ["cues", "symbol"], value.cues.symbol);
    refer(draft, report, ["cues", "sound"], "sounds", value.cues.sound);
    value.rewards.forEach(({ reward }, i) => refer(draft, report, ["rewards", i, "reward"], "rewards", reward));
    value.roster.forEach(({ card }, i) => referToFighter(draft, report, ["roster", i, "card"], card));
    checkRules(bundle);
  }
}
