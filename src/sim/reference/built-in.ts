import { readDocument, type Document } from "../../data/read/document.ts";
import type { Outcome } from "../../data/read/problem.ts";
import { ScenarioError } from "../errors.ts";
import type { BuiltIns } from "../read-scenario.ts";
import written from "./pack.json" with { type: "json" };
import { checkPack, type Pack } from "./read-pack.ts";

export const NO_TESTS = {
  ar: "لا اختبار في هذه الحزمة. أضف واحدًا إلى `tests`.",
  en: "This pack holds no test. Add one to `tests`.",
};

/** The reference pack. It holds its own cards and configs, so that tuning the game cannot break it. */
export function builtInPack(): Pack {
  const pack = checkPack([readDocument({ file: "pack.json", data: JSON.stringify(written) })], {
    cards: {},
    configs: {},
  });
  if (!pack.ok) throw new ScenarioError(pack.problems);
  return pack.value;
}

/** What a user's pack does not hold is looked for in the game's content, then in the built-in pack. */
export function checkUsersPack(documents: readonly Document[], content: BuiltIns): Outcome<Pack> {
  const reference = builtInPack();
  const cards = { ...reference.cards, ...content.cards };
  return checkPack(documents, { cards, configs: { ...reference.configs, ...content.configs } });
}
