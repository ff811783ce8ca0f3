import type { JSX } from "preact";
import type { Content } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import type { Grant } from "../../progress/progress.ts";
import { inLanguage } from "../i18n.ts";
import { Icon } from "../widgets/icon.tsx";
import { iconOfSymbol } from "./symbols.ts";

interface GrantsProps {
  readonly content: Content;
  readonly grants: readonly Grant[];
  readonly label: string;
}

export function Grants({ content, grants, label }: GrantsProps): JSX.Element {
  return (
    <ul class="grants" aria-label={label}>
      {grants.map(({ reward: id, amount }) => {
        // A save may hold a reward that this content lacks. It is kept, and shown by its id.
        const reward = find(content.rewards, id);
        const name = reward ? inLanguage(reward.name) : id;
        return (
          <li key={id} title={name} style={{ "--tint": reward?.colour }}>
            {reward && <Icon shape={iconOfSymbol(content, reward.icon)} />}
            <span>{name}</span>
            <bdi dir="ltr">×{amount}</bdi>
          </li>
        );
      })}
    </ul>
  );
}
