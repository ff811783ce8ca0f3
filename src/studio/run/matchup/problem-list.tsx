import type { JSX } from "preact";
import { visible, type Problem } from "../../../data/read/problem.ts";
import { inLanguage } from "../../../ui/i18n.ts";

const MOST_SHOWN = 5;

interface ProblemListProps {
  readonly problems: readonly Problem[];
  /** Whether they are in a file of the user's, whose name and lines mean something. */
  readonly located?: boolean;
}

export function ScenarioProblems({ problems, located = false }: ProblemListProps): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <div class="stack scenario-problems" role="alert">
      {problems.slice(0, MOST_SHOWN).map(({ severity, file, line, field, message }, index) => (
        <p key={index} class={`note ${severity}`}>
          {located && <code>{`${visible(file)}:${line}`}</code>}
          {field && <code>{field}</code>}
          <span>
            {inLanguage(message)
              .split("`")
              .map((part, place) => (place % 2 ? <code key={place}>{part}</code> : part))}
          </span>
        </p>
      ))}
    </div>
  );
}
