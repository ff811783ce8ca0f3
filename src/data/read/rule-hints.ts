import { isHolder } from "../lookup.ts";
import { triggerOfRuleV1 } from "../migrations/rules-v1.ts";
import type { Text } from "../schemas/fields.ts";
import { visible } from "./problem.ts";

const LONGEST_EXAMPLE = 600;

function written(trigger: object): string {
  return `\`${visible(JSON.stringify(trigger).slice(0, LONGEST_EXAMPLE)).replaceAll("`", "'")}\``;
}

/** A zone on a timer, with those of the rule's own numbers that fit it. */
function exampleFor(rule: unknown): object {
  const { every_s = 20, role = "hero", speed_factor, hp_share_per_s } = isHolder(rule) ? rule : {};
  const does =
    (speed_factor ?? hp_share_per_s) === undefined ? { speed_factor: 0.5 } : { speed_factor, hp_share_per_s };
  const zone = { kind: "zone", area: { at: { x: 0, z: 0 }, radius_m: 4 }, who: role, for_s: 8, ...does };
  return { when: { kind: "timer", every_s }, then: [zone] };
}

/** For a bundle's rule of version 1 that is a trigger now: what to write in its place. */
export function movedRuleMessage(rule: unknown): Text | undefined {
  const trigger = triggerOfRuleV1(rule);
  return (
    trigger && {
      ar: `صارت هذه القاعدة تُكتب مُطلِقًا. احذفها من \`rules\` وأضف هذا إلى \`triggers\`: ${written(trigger)}`,
      en: `This rule is now written as a trigger. Remove it from \`rules\`, and add this to \`triggers\`: ${written(trigger)}`,
    }
  );
}

/** For a bundle's rule of a kind that the game never had. */
export function ownRuleHint(rule: unknown): Text {
  const example = written(exampleFor(rule));
  return {
    ar: `أمّا قاعدتك الخاصة فتُكتب في \`triggers\` لا في \`rules\`، مثل: ${example}. انظر \`docs/content/triggers.md\`.`,
    en: `A rule of your own goes in \`triggers\`, not in \`rules\`, such as: ${example}. See \`docs/content/triggers.md\`.`,
  };
}
